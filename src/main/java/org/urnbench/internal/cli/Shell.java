package org.urnbench.internal.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The user's side of one command: stdout and stderr, in UTF-8 under any locale, and the wish to stop. */
final class Shell {
    private static final long GRACE_SECONDS = 30;

    private final OutputStream out;
    private final OutputStream err;
    private final CountDownLatch done = new CountDownLatch(1);
    private volatile boolean stopWanted;
    private volatile boolean stopsGracefully;

    Shell(OutputStream out, OutputStream err) {
        this.out = out;
        this.err = err;
    }

    /** Writes data. A reader that has left, as {@code head} does, is no error. */
    void print(String text) {
        try {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            if (!isPipe()) {
                throw new UncheckedIOException("cannot write to stdout", e);
            }
        }
    }

    /** The system's message is in the user's language, so a pipe is told from a full disk by having no position. */
    private boolean isPipe() {
        try {
            return out instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException cannotSeek) {
            return true;
        }
    }

    /** Writes to stderr as it stands. */
    void tell(String text) {
        try {
            err.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException ignored) {
            // There is nowhere left to say so.
        }
    }

    void note(String line) {
        tell(line + "\n");
    }

    void warn(String warning) {
        note("warning: " + warning);
    }

    boolean isOfThisProcess() {
        return err instanceof FileOutputStream;
    }

    /** From now on the command looks at {@link #stopWanted()}, and a signal leaves it time to write what it has. */
    void stopGracefully() {
        stopsGracefully = true;
    }

    boolean stopWanted() {
        return stopWanted;
    }

    /** The shutdown hook. When it returns, the JVM exits with 128 plus the signal's number. */
    void askToStop() {
        stopWanted = true;
        try {
            if (stopsGracefully && !done.await(GRACE_SECONDS, TimeUnit.SECONDS)) {
                note("urnbench: stopped before the result was written");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void commandEnded() {
        done.countDown();
    }
}
