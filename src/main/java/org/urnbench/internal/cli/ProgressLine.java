package org.urnbench.internal.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * One line of progress on stderr: a bar on a terminal, and in a log a line now and then under {@code --verbose}. Work of
 * under a second shows nothing, and so never loads the bar's classes.
 */
final class ProgressLine implements AutoCloseable {
    private static final long SECOND = 1_000_000_000L;
    private static final long REDRAW_NANOS = SECOND / 4;
    private static final long LOG_NANOS = 5 * SECOND;
    private static final int USUAL_COLUMNS = 80;

    private final Shell shell;
    private final boolean verbose;
    private long dueAt = System.nanoTime() + SECOND;
    private int columns = -1;
    private @Nullable Bar bar;

    ProgressLine(Shell shell, boolean verbose) {
        this.shell = shell;
        this.verbose = verbose;
    }

    boolean isDue() {
        if (System.nanoTime() - dueAt < 0) {
            return false;
        }
        if (columns < 0) {
            columns = shell.isOfThisProcess() ? columnsOfStderr() : 0;
        }
        return columns > 0 || verbose;
    }

    /** Call it only when {@link #isDue()}. */
    void show(double share, String text) {
        dueAt = System.nanoTime() + (columns > 0 ? REDRAW_NANOS : LOG_NANOS);
        int percent = (int) Math.min(100, 100 * share);
        if (columns == 0) {
            shell.note(percent + "% " + text);
            return;
        }
        if (bar == null) {
            bar = new Bar(shell, columns - 1);
        }
        bar.show(percent, text);
    }

    /** Takes the bar away, for a message or for good; the next {@link #show} brings it back. */
    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }

    /** 0 when it is no terminal. Java's own console speaks only of stdin and stdout, which are often redirected. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
    private static int columnsOfStderr() {
        try {
            Process probe = new ProcessBuilder("sh", "-c", "test -t 2 && { stty size <&2 2>/dev/null || true; }")
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String size = new String(probe.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            if (probe.waitFor() != 0) {
                return 0;
            }
            return size.matches("[0-9]+ [1-9][0-9]{1,3}") ? Integer.parseInt(size.split(" ", -1)[1]) : USUAL_COLUMNS;
        } catch (IOException noShell) {
            return System.console() == null ? 0 : USUAL_COLUMNS;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return 0;
        }
    }

    /** The library's bar, with our own text in place of its counts and clock. */
    private static final class Bar {
        private static final int BAR_COLUMNS = 17;
        private static final int DRAWN_COLUMNS = 40;

        private final Shell shell;
        private final int columns;
        private final ProgressBar bar;
        private String text = "";
        private boolean closed;

        Bar(Shell shell, int columns) {
            this.shell = shell;
            this.columns = columns;
            bar = new ProgressBarBuilder()
                    .setInitialMax(100)
                    .setStyle(ProgressBarStyle.ASCII)
                    .hideEta()
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, DRAWN_COLUMNS))
                    .build();
        }

        void show(int percent, String newText) {
            synchronized (this) {
                text = newText;
            }
            bar.stepTo(percent).refresh();
        }

        private synchronized void draw(String drawn) {
            if (!closed) {
                int barEnd = drawn.indexOf(']') + 1;
                String line =
                        drawn.substring(0, barEnd > 0 ? barEnd : BAR_COLUMNS).strip() + " " + text;
                line = line.replaceAll("\\p{Cc}", " ") + " ".repeat(columns);
                shell.tell("\r" + line.substring(0, columns));
            }
        }

        void close() {
            synchronized (this) {
                closed = true;
                shell.tell("\r" + " ".repeat(columns) + "\r");
            }
            bar.close();
        }
    }
}
