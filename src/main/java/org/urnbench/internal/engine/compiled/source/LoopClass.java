package org.urnbench.internal.engine.compiled.source;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.janino.SimpleCompiler;
import org.codehaus.janino.util.ClassFile;
import org.urnbench.internal.core.Declined;

/** One generated class, compiled by Janino, in a loader of its own so that it can be unloaded. */
public final class LoopClass extends ClassLoader {
    static final String NAME = "GeneratedTrialLoop";

    /** HotSpot never compiles a method of more bytes, and runs it tens of times slower. */
    private static final int JIT_LIMIT = 8000;

    /** A character of source gives under a byte of code, and the JIT needs room to inline the generator. */
    private static final int SPLIT_CHARACTERS = 4000;

    final List<Object> constants;
    private final List<TrialLoop.Raised> faults;
    private final Class<? extends TrialLoop> loop;
    private int longestMethod;

    /** The limit is in characters. Throws {@link Declined} when the code passes the JVM's limits on a class. */
    public LoopClass(Code code, int longestSource) {
        super(TrialLoop.class.getClassLoader());
        constants = code.constants;
        faults = code.faults;
        SimpleCompiler compiler = new SimpleCompiler();
        compiler.setParentClassLoader(getParent());
        try {
            compiler.cook(new StringReader(code.source(longestSource)));
        } catch (CompileException | InternalCompilerException | ClassFile.ClassFileException | IOException failure) {
            // Janino tells its limits from other failures only in words.
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                String message = String.valueOf(cause.getMessage());
                if (message.contains("beyond 64 KB") || message.contains("past JVM limit")) {
                    throw Declined.unsupported("its code does not fit in a Java class");
                }
            }
            throw new IllegalStateException("The generated kernel does not compile: " + failure.getMessage(), failure);
        }
        for (ClassFile.MethodInfo method : compiler.getClassFiles()[0].methodInfos) {
            for (ClassFile.AttributeInfo attribute : method.getAttributes()) {
                if (attribute instanceof ClassFile.CodeAttribute body
                        && !method.getName().equals("<clinit>")) {
                    longestMethod = Math.max(longestMethod, body.code.length);
                }
            }
        }
        byte[] bytes = Objects.requireNonNull(compiler.getBytecodes().get(NAME));
        loop = defineClass(NAME, bytes, 0, bytes.length).asSubclass(TrialLoop.class);
    }

    /** In one method where the JIT will compile that, and otherwise in several. */
    public static LoopClass of(Code code) {
        if (code.length() < 3 * JIT_LIMIT) {
            LoopClass whole = new LoopClass(code, Integer.MAX_VALUE);
            if (whole.longestMethod <= JIT_LIMIT) {
                return whole;
            }
        }
        return new LoopClass(code, SPLIT_CHARACTERS);
    }

    /** In bytes, of the methods that run more than once. */
    public int longestMethod() {
        return longestMethod;
    }

    public TrialLoop newLoop() {
        try {
            TrialLoop made = loop.getConstructor().newInstance();
            made.faults = faults;
            return made;
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("The generated kernel does not load", failure);
        }
    }
}
