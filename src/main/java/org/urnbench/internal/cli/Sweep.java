package org.urnbench.internal.cli;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.urnbench.internal.BadInput;

/** The values that {@code --set} gives each param. */
final class Sweep {
    /** A sweep's models and rows are all in memory, and this many small ones fit in 256 MB. */
    private static final int MAX_POINTS = 25_000;

    private final Map<String, Set<Long>> values = new LinkedHashMap<>();

    Sweep(List<String> settings) {
        long points = 1;
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            String name = setting.substring(0, Math.max(0, equals)).strip();
            if (name.isEmpty()) {
                throw malformed(setting);
            }
            Set<Long> list = valuesOf(setting, setting.substring(equals + 1));
            if (values.put(name, list) != null) {
                throw new BadInput("--set names '" + name + "' twice; list its values once, as in " + name + "=1,3");
            }
            points = checkSize(points * list.size());
        }
    }

    private static Set<Long> valuesOf(String setting, String list) {
        Set<Long> values = new LinkedHashSet<>();
        for (String item : list.split(",", -1)) {
            if (item.length() == 3 && item.startsWith("0") && !values.isEmpty()) {
                throw new BadInput("--set " + setting + ": a comma separates values, so write a thousand as 1000");
            }
            int dots = item.indexOf("..");
            long first = value(setting, dots < 0 ? item : item.substring(0, dots));
            long last = dots < 0 ? first : value(setting, item.substring(dots + 2));
            if (last < first) {
                throw new BadInput("--set " + setting + ": the range " + item + " is empty; put the lower end first");
            }
            long span = last - first;
            checkSize(span < 0 ? Long.MAX_VALUE : span);
            for (long offset = 0; offset <= span; offset++) {
                values.add(first + offset);
            }
            checkSize(values.size());
        }
        return values;
    }

    private static long value(String setting, String text) {
        BigInteger value = Arguments.integer(text);
        if (value == null || value.bitLength() >= Long.SIZE) {
            throw malformed(setting);
        }
        return value.longValue();
    }

    private static BadInput malformed(String setting) {
        return Flag.SET.refuse(setting, "a param and 64-bit integers, as in k=5, k=1..9 or k=1,3");
    }

    static long checkSize(long points) {
        if (points > MAX_POINTS) {
            throw new BadInput("--set makes a sweep past the limit of " + MAX_POINTS + " points; split it up");
        }
        return points;
    }

    Set<String> names() {
        return values.keySet();
    }

    /** Every combination for those of the params that are set; the one set last changes fastest. */
    List<Map<String, Long>> grid(Collection<String> params) {
        List<Map<String, Long>> grid = List.of(Map.of());
        for (Map.Entry<String, Set<Long>> param : values.entrySet()) {
            if (params.contains(param.getKey())) {
                grid = extend(grid, param.getKey(), param.getValue());
            }
        }
        return grid;
    }

    private static List<Map<String, Long>> extend(List<Map<String, Long>> grid, String name, Set<Long> values) {
        List<Map<String, Long>> wider = new ArrayList<>();
        for (Map<String, Long> point : grid) {
            for (long value : values) {
                Map<String, Long> extended = new LinkedHashMap<>(point);
                extended.put(name, value);
                wider.add(extended);
            }
        }
        return wider;
    }
}
