package org.urnbench.internal.yaml;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.model.Expr;
import org.urnbench.internal.model.Labels;
import org.urnbench.internal.yaml.Node.Scalar;

/** Warns of what is valid in a model, but may well be meant otherwise. */
final class Doubts {
    /** As in {@code 3 red}, {@code 3x red}, {@code 3*red}, {@code red x3}, {@code red * 3} and {@code red (3)}. */
    private static final Pattern COUNT_IN_LABEL =
            Pattern.compile("^[0-9]++([x\\u00D7]? |[*\\u00D7])|( x|[*\\u00D7]) ?[0-9]++$| [0-9]++x$|\\([0-9]++x?\\)$");

    /** As in {@code H T}, {@code H/T} and {@code 1-6}. */
    private static final Pattern SEVERAL_IN_ONE = Pattern.compile("[ /|]|[0-9][-\\u2013][0-9]");

    private final Collection<String> warnings;
    private final Set<String> wordsWarnedOf = new HashSet<>();

    Doubts(Collection<String> warnings) {
        this.warnings = warnings;
    }

    /** For a term such as {@code n} that is also a label. Only its first use gets a warning. */
    void termHidesLabel(@Nullable Token prefix, Token term) {
        if (wordsWarnedOf.add(term.text())) {
            warnings.add(term.place() + ": " + term.describe() + " is read as the term, not as the label of that name;"
                    + " to count the label write " + (prefix == null ? "" : prefix.text() + ".") + "count("
                    + term.text() + ")");
        }
    }

    /** For a label such as {@code $k} where k is a param. Only its first use gets a warning. */
    void paramAsLabel(Scalar label) {
        if (wordsWarnedOf.add(label.text())) {
            warnings.add(label.place() + ": " + Messages.quote(label.text()) + " is a label as it stands, since params"
                    + " are not filled into labels (if that is meant, put quotes around it)");
        }
    }

    /** For a comparison such as {@code 6 >= 1}, written by analogy with {@code red >= 1}. */
    void numbersOnly(Expr expr, Scalar written) {
        if (!written.value().contains("$") && comparesOnlyNumbers(expr)) {
            warnings.add(written.place() + ": this compares plain numbers, whatever is drawn;"
                    + " the number of sixes, for one, is count(6)");
        }
    }

    private static boolean comparesOnlyNumbers(Expr expr) {
        boolean compares = expr instanceof Expr.Comparison || expr instanceof Expr.Within;
        if (compares && expr.operands().stream().allMatch(Expr.Constant.class::isInstance)) {
            return true;
        }
        for (Expr operand : expr.operands()) {
            if (comparesOnlyNumbers(operand)) {
                return true;
            }
        }
        return false;
    }

    /** Warns of the first item of a list of labels that may be meant as several, or as half of one. */
    void listOfLabels(List<Scalar> items) {
        if (hasDecimalCommas(items)) {
            warnings.add(items.get(0).place() + ": each comma parts two labels, and is no decimal comma;"
                    + " labels to calculate with are whole numbers (a space after each comma ends this warning)");
            return;
        }
        for (Scalar item : items) {
            String advice = COUNT_IN_LABEL.matcher(item.value()).find()
                    ? "counts are written as in {red: 3, blue: 2}"
                    : items.size() == 1 && SEVERAL_IN_ONE.matcher(item.value()).find()
                            ? "list each label, with commas between"
                            : "";
            if (item.plain() && !advice.isEmpty()) {
                warnings.add(item.place() + ": " + Messages.quote(item.value()) + " is one label, listed once; "
                        + advice + " (if it is one label, put quotes around it)");
                return;
            }
        }
    }

    /** As in {@code [0,5, 1, 1,5]}: some commas touch digits on both sides, but never two in a row. */
    private static boolean hasDecimalCommas(List<Scalar> items) {
        boolean found = false;
        boolean touchedBefore = false;
        for (int i = 1; i < items.size(); i++) {
            Scalar left = items.get(i - 1);
            Scalar right = items.get(i);
            boolean touches = YamlSlips.touches(left, right)
                    && Labels.integerValue(left.written()).isPresent()
                    && Words.isDigits(right.written());
            if (touches && touchedBefore) {
                return false;
            }
            found |= touches && !left.value().equals(right.value());
            touchedBefore = touches;
        }
        return found && items.size() > 2;
    }
}
