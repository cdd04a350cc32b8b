package org.urnbench.internal.usercode;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.results.Kind;

/** Runs javac in this JVM, and keeps the classes in memory. Only this class and its helper need the JDK's compiler. */
final class SourceCompiler {
    private static final int MOST_ERRORS_SHOWN = 10;

    private final String file;
    private final JavaFileObject source;
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Map<String, byte[]> classes = new HashMap<>();
    private final Set<FileObject> compiled = new LinkedHashSet<>();

    private SourceCompiler(String file, String text) {
        this.file = file;
        source = new SimpleJavaFileObject(Path.of(file).toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            // As for "java File.java", the file need not be named after its class.
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.equals("module-info") && !simpleName.equals("package-info");
            }
        };
        compiled.add(source);
    }

    static CompiledSource compile(String file, String text, @Nullable Path folder) {
        SourceCompiler compiler = new SourceCompiler(file, text);
        try (StandardJavaFileManager files =
                compiler.javac.getStandardFileManager(compiler.diagnostics, Locale.ROOT, StandardCharsets.UTF_8)) {
            return compiler.compile(files, folder);
        } catch (IOException e) {
            throw BadInput.at(file, 0, 0, "cannot compile it: " + e.getMessage(), e);
        }
    }

    private CompiledSource compile(StandardJavaFileManager files, @Nullable Path folder) throws IOException {
        JavacTask parser = task(files);
        CompilationUnitTree unit = parser.parse().iterator().next();
        refuseErrors();
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        List<String> topLevel = unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(type -> ((ClassTree) type).getSimpleName().toString())
                .sorted(Comparator.comparing(name -> !Path.of(file).endsWith(name + ".java")))
                .map(name -> prefix + name)
                .toList();
        if (topLevel.isEmpty()) {
            throw BadInput.in(file, "it declares no class");
        }
        files.setLocationFromPaths(
                StandardLocation.SOURCE_PATH, folder == null ? List.of() : List.of(rootOf(folder, prefix)));
        task(new ToMemory(files)).call();
        refuseErrors();
        List<String> texts = new ArrayList<>();
        for (FileObject each : compiled) {
            texts.add(each.getCharContent(true).toString());
        }
        return new CompiledSource(
                file,
                texts,
                topLevel,
                classes,
                ConstructionReads.in(unit, Trees.instance(parser).getSourcePositions()));
    }

    /** Above the package's folders, where the file lies in those. */
    private static Path rootOf(Path folder, String packagePrefix) {
        Path packages = Path.of("", packagePrefix.split("\\.", -1));
        Path normal = folder.normalize();
        return normal.endsWith(packages)
                ? normal.resolve("../".repeat(packages.getNameCount())).normalize()
                : normal;
    }

    private JavacTask task(JavaFileManager files) {
        List<String> options = List.of("-proc:none", "-g", "-Xprefer:source", "-classpath", UserClassPath.text());
        return (JavacTask) javac.getTask(Writer.nullWriter(), files, diagnostics, options, null, List.of(source));
    }

    private void refuseErrors() throws IOException {
        List<BadInput> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(worded(found));
            }
        }
        if (!errors.isEmpty()) {
            throw errors.get(0)
                    .followedBy(errors.stream()
                                    .limit(MOST_ERRORS_SHOWN)
                                    .skip(1)
                                    .map(error -> "\n" + error.getMessage())
                                    .collect(Collectors.joining())
                            + (errors.size() > MOST_ERRORS_SHOWN
                                    ? "\nand " + (errors.size() - MOST_ERRORS_SHOWN) + " more errors"
                                    : ""));
        }
    }

    private BadInput worded(Diagnostic<? extends JavaFileObject> error) throws IOException {
        JavaFileObject where = error.getSource();
        String message = error.getMessage(Locale.ROOT);
        if (where == null || error.getLineNumber() < 1) {
            return BadInput.in(file, message);
        }
        String text = where.getCharContent(true).toString();
        int at = (int) Math.min(error.getPosition(), text.length());
        String before =
                text.substring(1 + Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)), at);
        String line = before + text.substring(at).lines().findFirst().orElse("");
        return BadInput.at(
                where.equals(source) ? file : where.getName(),
                (int) error.getLineNumber(),
                before.length() + 1,
                message + "\n" + line + "\n" + before.replaceAll("[^\t]", " ") + "^",
                null);
    }

    private final class ToMemory extends ForwardingJavaFileManager<StandardJavaFileManager> {
        ToMemory(StandardJavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject from) {
            compiled.add(from);
            return new SimpleJavaFileObject(from.toUri(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
