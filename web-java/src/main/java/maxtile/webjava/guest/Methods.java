package maxtile.webjava.guest;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each public method replaces the JDK's of the same name. An object comes before its method's arguments. */
public final class Methods {
    /** System.in. */
    public static InputStream in = new ByteArrayInputStream(Host.board());

    private static final int SHARED_LONGS = 128;

    /** As on a JVM, == holds between boxes of the same small value, and of no other. */
    private static final @Nullable Long[] SMALL_LONGS = new Long[2 * SHARED_LONGS];

    private Methods() {}

    public static Long valueOf(long value) {
        if (value < -SHARED_LONGS || value >= SHARED_LONGS) {
            return value;
        }
        Long shared = SMALL_LONGS[(int) value + SHARED_LONGS];
        shared = shared == null ? Long.valueOf(value) : shared;
        SMALL_LONGS[(int) value + SHARED_LONGS] = shared;
        return shared;
    }

    public static long round(double value) {
        double floor = Math.floor(value);
        return (long) (value - floor >= 0.5 ? floor + 1 : floor);
    }

    public static int round(float value) {
        return (int) (double) round((double) value);
    }

    public static String[] split(String text, String separator) {
        return split(text, separator, 0);
    }

    /** A match of nothing at the very start cuts off no empty piece. */
    public static String[] split(String text, String separator, int limit) {
        Pattern pattern = Pattern.compile(separator);
        Matcher first = pattern.matcher(text);
        int spare = !text.isEmpty() && first.lookingAt() && first.end() == 0 ? 1 : 0;
        String[] pieces = pattern.split(text, limit > 0 ? limit + spare : limit);
        return Arrays.copyOfRange(pieces, spare, pieces.length);
    }

    public static Stream<Object> distinct(Stream<Object> stream) {
        return stream.filter(new HashSet<Object>()::add);
    }

    public static StringBuilder insert(StringBuilder text, int at, int number) {
        return text.insert(at, Integer.toString(number));
    }

    public static boolean isBlank(String text) {
        return text.strip().isEmpty();
    }

    public static void rotate(List<?> list, int distance) {
        if (!list.isEmpty()) {
            Collections.rotate(list, distance);
        }
    }

    /** A JVM's room for a set that copies a collection, from TeaVM's, which is twice its size and at least 11. */
    public static int roomForCopy(int twice) {
        return Math.max(16, twice / 2 * 4 / 3 + 1);
    }

    /** What a JVM's HashMap picks a key's bin by. */
    public static int spreadHash(@Nullable Object key) {
        int hash = Objects.hashCode(key);
        return hash ^ (hash >>> 16);
    }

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
