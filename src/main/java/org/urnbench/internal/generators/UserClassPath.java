package org.urnbench.internal.generators;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.urnbench.internal.BadInput;

/** Where a user's classes are looked for. {@code java -jar} ignores CLASSPATH, so it is read here. */
final class UserClassPath {
    private UserClassPath() {}

    /** The thread's loader comes first: on a Spark executor only that one sees the jars of {@code --jars}. */
    static ClassLoader loader() {
        ClassLoader parent = Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), UserClassPath.class.getClassLoader());
        URL[] urls = entries().stream().map(UserClassPath::url).toArray(URL[]::new);
        // Never closed: a generator may load further classes for as long as it runs.
        return urls.length == 0 ? parent : new URLClassLoader(urls, parent);
    }

    /** A remark to end an error with; empty when every entry exists. */
    static String missingEntries() {
        String missing = entries().stream()
                .filter(entry -> !entry.exists())
                .map(File::getPath)
                .collect(Collectors.joining(", "));
        return missing.isEmpty() ? "" : " (it now names " + missing + ", which does not exist)";
    }

    private static List<File> entries() {
        String path = Objects.requireNonNullElse(System.getenv(Generators.CLASS_PATH_VARIABLE), "");
        return Arrays.stream(path.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty() && !entry.endsWith("*"))
                .map(File::new)
                .toList();
    }

    private static URL url(File entry) {
        try {
            return entry.toURI().toURL();
        } catch (MalformedURLException e) {
            throw new BadInput(Generators.CLASS_PATH_VARIABLE + " names " + entry + ", which is not a path", e);
        }
    }
}
