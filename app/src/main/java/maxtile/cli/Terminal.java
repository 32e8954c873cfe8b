package maxtile.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import maxtile.messages.Message;
import maxtile.messages.Messages;

/** The three standard streams: results go to one, and everything else, in the user's language, to the other. */
final class Terminal {
    private static final int STDIN = 0;
    private static final int STDOUT = 1;
    private static final int STDERR = 2;
    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;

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

    void print(String result) {
        clearLiveLine();
        write(out, "sun.stdout.encoding", result);
    }

    void println(String result) {
        print(result + "\n");
    }

    /** The key and values are as for {@link Messages#get}. */
    void warn(String key, Object... values) {
        clearLiveLine();
        writeError("maxtile: " + messages.get(key, values) + "\n");
    }

    void warn(Message message) {
        warn("text", message.in(messages));
    }

    /** Shows a line that the next output overwrites. It shows nothing if stderr is redirected. */
    void showLiveLine(String text) {
        if (isTerminal(STDERR)) {
            clearLiveLine();
            writeError(text);
            // Hangul is two columns wide.
            liveLineWidth = text.length() + text.replaceAll("[^가-힣]", "").length();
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

    boolean wantsColour() {
        Map<String, String> environment = System.getenv();
        boolean knowsEscapes =
                !environment.getOrDefault("TERM", "dumb").equals("dumb") || environment.containsKey("WT_SESSION");
        return knowsEscapes && environment.getOrDefault("NO_COLOR", "").isEmpty() && isTerminal(STDOUT);
    }

    /** Java 17 can only say whether stdin and stdout are both a terminal, so the system is asked where it can be. */
    private boolean isTerminal(int descriptor) {
        File stream = new File("/dev/fd/" + descriptor);
        if (!isSystem || stream.isFile()) {
            return false;
        }
        try {
            Map<String, Object> facts = Files.readAttributes(stream.toPath(), "unix:mode,rdev");
            return facts.get("mode") instanceof Integer mode
                    && (mode & FILE_TYPE_BITS) == CHARACTER_DEVICE
                    && !Files.getAttribute(Path.of("/dev/null"), "unix:rdev").equals(facts.get("rdev"));
        } catch (IOException | UnsupportedOperationException notUnix) {
            return descriptor == STDERR ? System.getProperty("sun.stderr.encoding") != null : hasConsole();
        }
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private static boolean hasConsole() {
        return System.console() != null;
    }

    private void writeError(String text) {
        try {
            write(err, "sun.stderr.encoding", text);
        } catch (UncheckedIOException nowhereToSaySo) {
            liveLineWidth = 0;
        }
    }

    /** UTF-8, unless this is a console with an encoding of its own that has Hangul, as on Korean Windows. */
    private static void write(OutputStream stream, String encodingProperty, String text) {
        String console = System.getProperty(encodingProperty, "");
        boolean legacy = console.endsWith("949") || console.equalsIgnoreCase("EUC-KR");
        try {
            stream.write(text.getBytes(legacy ? Charset.forName("MS949") : StandardCharsets.UTF_8));
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }
}
