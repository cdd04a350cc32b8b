package org.urnbench.internal.engine.compiled;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.janino.SimpleCompiler;

/** One generated class, compiled by Janino, in a loader of its own so that it can be unloaded. */
final class LoopClass extends ClassLoader {
    static final String NAME = "GeneratedTrialLoop";

    private final List<Object> tables;
    private final Class<? extends TrialLoop> loop;

    LoopClass(String source, List<Object> tables) {
        super(TrialLoop.class.getClassLoader());
        this.tables = tables;
        SimpleCompiler compiler = new SimpleCompiler();
        compiler.setParentClassLoader(getParent());
        try {
            compiler.cook(new StringReader(source));
        } catch (CompileException | InternalCompilerException | IOException failure) {
            throw new IllegalStateException("The generated kernel does not compile: " + failure.getMessage(), failure);
        }
        byte[] bytes = Objects.requireNonNull(compiler.getBytecodes().get(NAME));
        loop = defineClass(NAME, bytes, 0, bytes.length).asSubclass(TrialLoop.class);
    }

    Object table(int index) {
        return tables.get(index);
    }

    TrialLoop newLoop() {
        try {
            return loop.getConstructor().newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("The generated kernel does not load", failure);
        }
    }
}
