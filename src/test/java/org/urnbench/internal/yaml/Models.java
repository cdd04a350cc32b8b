package org.urnbench.internal.yaml;

import java.util.Map;
import org.urnbench.internal.model.Model;

/** Models for tests. */
public final class Models {
    private Models() {}

    /** The model is named {@code test}, as is its file in messages. */
    public static Model parse(String yaml) {
        return ModelFile.parse("test", yaml).model(Map.of());
    }

    public static Model builtIn(String name) {
        return ModelFile.load(name).model(Map.of());
    }
}
