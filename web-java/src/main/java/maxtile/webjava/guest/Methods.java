package maxtile.webjava.guest;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.reflect.Field;
import java.util.NoSuchElementException;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Each public method replaces the JDK's of the same name. An object comes before its method's arguments. */
public final class Methods {
    /** System.in. */
    public static InputStream in = new ByteArrayInputStream(Host.board());

    private Methods() {}

    public static void setIn(InputStream other) {
        in = other;
    }

    public static void exit(int code) {
        Guest.exit(code, 0);
    }

    public static void halt(Runtime runtime, int code) {
        Host.halt(code, 0);
    }

    public static void addShutdownHook(Runtime runtime, InlineThread hook) {
        Guest.AT_EXIT.add(hook);
    }

    public static long nanoTime() {
        return System.currentTimeMillis() * 1_000_000;
    }

    public static @Nullable String getenv(String name) {
        Host.Channel.SETTING.say(name);
        int value = Host.setting();
        return value < 0 ? null : Integer.toString(value);
    }

    public static @Nullable String getProperty(String name) {
        return name.equals("line.separator") ? "\n" : name.equals("ONLINE_JUDGE") || name.equals("BOJ") ? "1" : null;
    }

    public static boolean trySetAccessible(Field field) {
        return true;
    }

    /** With no stack trace, only its message can tell a lack of input from an empty list. */
    public static String nextToken(StringTokenizer tokens) {
        requireInput(tokens.hasMoreTokens());
        return tokens.nextToken();
    }

    static void requireInput(boolean hasMore) {
        if (!hasMore) {
            throw new NoSuchElementException("no more input");
        }
    }

    public static String format(String format, @Nullable Object[] values) {
        return Formats.format(format, values);
    }

    public static PrintStream format(PrintStream out, String format, @Nullable Object[] values) {
        return printf(out, format, values);
    }

    public static String formatted(String format, @Nullable Object[] values) {
        return Formats.format(format, values);
    }

    public static PrintStream printf(PrintStream out, String format, @Nullable Object[] values) {
        out.print(Formats.format(format, values));
        return out;
    }

    public static PrintWriter printf(PrintWriter out, String format, @Nullable Object[] values) {
        out.print(Formats.format(format, values));
        return out;
    }

    public static void print(PrintStream out, boolean value) {
        out.print(String.valueOf(value));
    }

    public static void println(PrintStream out, char[] text) {
        out.println(String.valueOf(text));
    }
}
