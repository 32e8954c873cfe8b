package maxtile.cli;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.replay.Columns;

/** The three standard streams: results go to one, and everything else, in the user's language, to the other. */
final class Terminal {
    private static final char STDIN = '0';
    private static final char STDOUT = '1';
    private static final char STDERR = '2';

    final InputStream in;
    Messages messages;
    volatile boolean awaitingInput;

    private final OutputStream out;
    private final OutputStream err;
    private final boolean isSystem;
    private int liveLineWidth;

    Terminal(InputStream in, OutputStream out, OutputStream err, Messages messages) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.messages = messages;
        isSystem = out instanceof FileOutputStream;
    }

    static Terminal system(Messages messages) {
        return new Terminal(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                messages);
    }

    synchronized void print(String result) {
        clearLiveLine();
        write(out, STDOUT, result);
    }

    void println(String result) {
        print(result + "\n");
    }

    /** The key and values are as for {@link Messages#get}. */
    synchronized void warn(String key, Object... values) {
        clearLiveLine();
        writeError("maxtile: " + messages.get(key, values) + "\n");
    }

    synchronized void warn(Message message) {
        warn("text", message.in(messages));
    }

    /** Shows a line that the next output overwrites. It shows nothing if stderr is redirected. */
    synchronized void showLiveLine(String text) {
        if (isTerminal(STDERR)) {
            clearLiveLine();
            writeError(text);
            liveLineWidth = Columns.width(text);
        }
    }

    private void clearLiveLine() {
        if (liveLineWidth > 0) {
            // Spaces work on consoles that know no escapes. The two more cover an echoed ^C.
            writeError("\r" + " ".repeat(liveLineWidth + 2) + "\r");
            liveLineWidth = 0;
        }
    }

    boolean isTyped() {
        return isTerminal(STDIN);
    }

    boolean isWatched() {
        return isTerminal(STDOUT);
    }

    boolean wantsColour() {
        boolean knowsEscapes =
                !Objects.requireNonNullElse(System.getenv("TERM"), "dumb").equals("dumb")
                        || System.getenv("WT_SESSION") != null;
        return knowsEscapes
                && Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
                && isTerminal(STDOUT);
    }

    /** Java can only say whether stdin and stdout are both a terminal, so the shell launcher lists those that are. */
    private boolean isTerminal(char descriptor) {
        String listed = System.getProperty("maxtile.terminals");
        return isSystem && (listed == null ? hasTerminal() : listed.indexOf(descriptor) >= 0);
    }

    /** From Java 22 there is a console even for a file, and a method to tell. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }

    private void writeError(String text) {
        try {
            write(err, STDERR, text);
        } catch (UncheckedIOException nowhereToSaySo) {
            liveLineWidth = 0;
        }
    }

    private void write(OutputStream stream, char descriptor, String text) {
        try {
            stream.write(text.getBytes(charset(descriptor)));
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    /** The encoding that Java gives for the stream, as on a Korean Windows console, or UTF-8 if that has no Hangul. */
    private Charset charset(char descriptor) {
        String property = descriptor == STDOUT ? "stdout.encoding" : "stderr.encoding";
        String name = isSystem ? System.getProperty(property, System.getProperty("sun." + property)) : null;
        return name != null
                        && Charset.isSupported(name)
                        && Charset.forName(name).newEncoder().canEncode('가')
                ? Charset.forName(name)
                : StandardCharsets.UTF_8;
    }
}
