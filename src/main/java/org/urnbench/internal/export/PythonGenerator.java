package org.urnbench.internal.export;

import org.urnbench.internal.BadInput;
import org.urnbench.internal.generators.Generator;

/** How the script makes a generator, and draws an integer below {@code n} from it. */
record PythonGenerator(boolean needsNumpy, String constructor, String draw) {
    static PythonGenerator of(Generator generator) {
        return switch (generator.id()) {
            case "python" -> new PythonGenerator(false, "random.Random", "rng.randrange");
            case "numpy" -> new PythonGenerator(true, "np.random.default_rng", "lambda n: int(rng.integers(n))");
            // Its default type has 32 bits on Windows. The wider one draws the same.
            case "numpy-legacy" ->
                new PythonGenerator(true, "np.random.RandomState", "lambda n: int(rng.randint(n, dtype=np.int64))");
            default ->
                throw new BadInput("Python has no generator '" + generator.id()
                        + "'; export takes --rng python, numpy or numpy-legacy");
        };
    }

    /** The script's head, which ends with its other imports. */
    String withImport(String head) {
        return needsNumpy
                ? head + "import numpy as np\n\n"
                : head.replace("import sys\n", "import random\nimport sys\n");
    }

    String seededFunction() {
        return "def seeded() -> Callable[[int], int]:\n    rng = " + constructor + "(SEED)\n    return " + draw + "\n";
    }
}
