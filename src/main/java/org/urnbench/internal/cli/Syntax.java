package org.urnbench.internal.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.Nearest;

/** Sorts a command's words into flags and operands. Picocli would load 140 classes for this, and start-up has a target. */
final class Syntax {
    private final Command command;
    private final Map<String, Flag> flags = new LinkedHashMap<>();
    private final Map<String, List<String>> values = new HashMap<>();
    private final List<String> operands = new ArrayList<>();

    private Syntax(Command command) {
        this.command = command;
        for (Flag flag : command.flags()) {
            flags.put(flag.option(), flag);
        }
    }

    /** {@code typed} starts with the command's own words. */
    static Arguments parse(Command command, List<String> typed) {
        Syntax syntax = new Syntax(command);
        syntax.read(typed.subList(command.words().size(), typed.size()).iterator());
        syntax.checkOperands();
        return new Arguments(typed, syntax.operands, syntax.values);
    }

    private void read(Iterator<String> words) {
        while (words.hasNext()) {
            String word = words.next();
            if (word.equals("--")) {
                words.forEachRemaining(operands::add);
            } else if (word.startsWith("-") && !word.equals("-")) {
                readFlag(word, words);
            } else {
                operands.add(word);
            }
        }
    }

    private void readFlag(String word, Iterator<String> words) {
        int equals = word.indexOf('=');
        String option = equals < 0 ? word : word.substring(0, equals);
        Flag flag = flags.get(option);
        if (flag == null) {
            throw misuse("unknown option '" + option + "'" + Nearest.hint(option, flags.keySet()));
        }
        if (!values.containsKey(option)) {
            values.put(option, new ArrayList<>());
        } else if (!flag.repeats()) {
            throw misuse(option + " is given twice");
        }
        if (flag.label().isEmpty()) {
            if (equals >= 0) {
                throw misuse(option + " takes no value");
            }
            return;
        }
        String value = equals >= 0 ? word.substring(equals + 1) : words.hasNext() ? words.next() : null;
        if (value == null || (equals < 0 && value.startsWith("--"))) {
            throw misuse(option + " needs a value, as in " + option + " " + flag.label());
        }
        values.get(option).add(value);
    }

    private void checkOperands() {
        Command.Operands wanted = command.operands();
        if (operands.size() < wanted.fewest() || operands.size() > wanted.most()) {
            throw new BadInput("'" + String.join(" ", command.words()) + "' takes "
                    + (wanted.most() == 0 ? "no operand" : wanted.label()) + ", but got "
                    + (operands.isEmpty() ? "nothing" : "'" + String.join("' '", operands) + "'")
                    + "; for example: urnbench " + command.example());
        }
    }

    private BadInput misuse(String cause) {
        return new BadInput(cause + " (see 'urnbench " + String.join(" ", command.words()) + " --help')");
    }
}
