package org.urnbench.internal.usercode;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.urnbench.internal.BadInput;

/** Where a user's classes are looked for. {@code java -jar} ignores CLASSPATH, so it is read here. */
public final class UserClassPath {
    /** The environment variable that lists the jars and folders of a user's classes. Child JVMs inherit it. */
    public static final String VARIABLE = "CLASSPATH";

    private UserClassPath() {}

    /** The thread's loader comes first: on a Spark executor only that one sees the jars of {@code --jars}. */
    public static ClassLoader loader() {
        ClassLoader parent = Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), UserClassPath.class.getClassLoader());
        URL[] urls = entries().stream().map(UserClassPath::url).toArray(URL[]::new);
        // Never closed: a generator may load further classes for as long as it runs.
        return urls.length == 0 ? parent : new URLClassLoader(urls, parent);
    }

    /** Empty when there is no such class. It is not initialised, so none of its code runs. */
    public static Optional<Class<?>> find(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException absent) {
            // Source code writes Outer.Inner for the class Outer$Inner.
            int dot = name.lastIndexOf('.');
            return dot < 0 ? Optional.empty() : find(name.substring(0, dot) + '$' + name.substring(dot + 1), loader);
        }
    }

    /** This JVM's class path, and then what only the variable names. */
    public static String text() {
        Set<String> all = new LinkedHashSet<>(
                List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)));
        entries().forEach(entry -> all.add(entry.getPath()));
        return String.join(File.pathSeparator, all);
    }

    /** A remark to end an error with; empty when every entry exists. */
    public static String missingEntries() {
        String missing = entries().stream()
                .filter(entry -> !entry.exists())
                .map(File::getPath)
                .collect(Collectors.joining(", "));
        return missing.isEmpty() ? "" : " (it now names " + missing + ", which does not exist)";
    }

    private static List<File> entries() {
        String path = Objects.requireNonNullElse(System.getenv(VARIABLE), "");
        return Arrays.stream(path.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty() && !entry.endsWith("*"))
                .map(File::new)
                .toList();
    }

    private static URL url(File entry) {
        try {
            return entry.toURI().toURL();
        } catch (MalformedURLException e) {
            throw new BadInput(VARIABLE + " names " + entry + ", which is not a path", e);
        }
    }
}
