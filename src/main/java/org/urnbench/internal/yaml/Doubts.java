package org.urnbench.internal.yaml;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.yaml.Node.Scalar;

/** Warns of what is valid in a model, but may well be meant otherwise. */
final class Doubts {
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

    /** Warns of a list item such as {@code 3 red} or {@code 3x red}, and says whether it did. */
    boolean countInLabel(Scalar item) {
        String text = item.value();
        int space = text.indexOf(' ');
        if (!item.plain() || space < 1) {
            return false;
        }
        boolean times = text.charAt(space - 1) == 'x' || text.charAt(space - 1) == '\u00D7';
        if (!Words.isDigits(text.substring(0, times ? space - 1 : space))) {
            return false;
        }
        warnings.add(item.place() + ": " + Messages.quote(text) + " is one label, listed once; counts are written as in"
                + " {red: 3, blue: 2} (if it is one label, put quotes around it)");
        return true;
    }
}
