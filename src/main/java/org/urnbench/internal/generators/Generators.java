package org.urnbench.internal.generators;

import java.util.List;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.Nearest;
import org.urnbench.internal.usercode.UserClassPath;

/** Finds generators by name. */
public final class Generators {
    public static final Generator PYTHON = BuiltIn.PYTHON;
    public static final Generator DEFAULT = BuiltIn.SPLITTABLE;

    private Generators() {}

    public static List<Generator> builtIn() {
        return List.of(BuiltIn.values());
    }

    /** A built-in generator or a user's class. Throws {@link BadInput} when there is none that can run here. */
    public static Generator named(String name) {
        for (Generator generator : BuiltIn.values()) {
            if (generator.id().equals(name)) {
                // A runtime that lacks the generator should say so before any work starts.
                generator.create(0);
                return generator;
            }
        }
        return UserClass.load(name, UserClassPath.loader()).orElseThrow(() -> unknown(name));
    }

    private static BadInput unknown(String name) {
        List<String> ids = builtIn().stream().map(Generator::id).toList();
        String hint = Nearest.hint(name, ids);
        String choices = "; choose from " + String.join(", ", ids)
                + ", or give the full name of your own RandomGenerator class and set " + UserClassPath.VARIABLE
                + " to its jar or folder" + UserClassPath.missingEntries();
        // A near name may be a user's class, such as MyRandom, so the choices are always given.
        return new BadInput("unknown generator '" + name + "'" + choices + hint);
    }
}
