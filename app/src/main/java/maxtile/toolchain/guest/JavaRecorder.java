package maxtile.toolchain.guest;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies a Java program's grids and lines as it runs, in the format that {@code maxtile.watch.Recorder} gives. */
public final class JavaRecorder {
    /** A call, and what was last stored in each of its variables. */
    private record Frame(String function, Map<String, @Nullable Object> variables) {}

    private static final int MOST_STACKED = 12;
    private static final int DEEPEST_FIELD = 2;
    private static final int MOST_CHARACTERS = 24 << 20;
    private static final int SIZE = Integer.parseInt(System.getenv("MAXTILE_SIZE"));
    private static final int SIDE = SIZE + 2;

    private static final StringBuilder RECORDS = new StringBuilder();
    private static final Deque<Frame> FRAMES = new ArrayDeque<>(List.of(new Frame("", new HashMap<>())));
    private static final Map<String, @Nullable Object> STATICS = new LinkedHashMap<>();
    private static final Map<String, String> LAST_GRIDS = new HashMap<>();
    private static final Map<String, int[][]> COPIES = new HashMap<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static int eventsLeft = Integer.parseInt(System.getenv("MAXTILE_EVENTS"));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> save("e\n")));
    }

    private JavaRecorder() {}

    /** The arguments are in the order of the names, which are parted by spaces. */
    public static synchronized void enter(
            String function, String names, @Nullable Object[] arguments, @Nullable Object self) {
        Frame frame = new Frame(function, new LinkedHashMap<>());
        FRAMES.push(frame);
        frame.variables().put("this", self);
        String[] variables = names.split(" ", -1);
        for (int i = 0; i < arguments.length; i++) {
            frame.variables().put(variables[i], arguments[i]);
        }
        add("c " + function);
    }

    public static synchronized void store(@Nullable Object value, String variable) {
        FRAMES.element().variables().put(variable, value);
    }

    public static synchronized void storeStatic(@Nullable Object value, String field) {
        STATICS.put(field, value);
    }

    public static synchronized void line(int line) {
        add("l " + line);
    }

    public static synchronized void leave(@Nullable Object result) {
        look("return", result, 0);
        add("r");
        FRAMES.pop();
    }

    private static void add(String event) {
        Frame frame = FRAMES.element();
        frame.variables().forEach((name, value) -> look(frame.function() + ":" + name, value, 0));
        STATICS.forEach((name, value) -> look(name, value, 0));
        RECORDS.append(event).append('\n');
        if (--eventsLeft <= 0 || RECORDS.length() > MOST_CHARACTERS) {
            save("");
            Runtime.getRuntime().halt(0);
        }
    }

    private static void save(String ending) {
        try (Writer trace = new OutputStreamWriter(new FileOutputStream("maxtile.trace"), StandardCharsets.UTF_8)) {
            trace.write(RECORDS.append(ending).toString());
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    private static void look(String place, @Nullable Object value, int depth) {
        int length = length(value);
        if (value == null || length == 0) {
            return;
        }
        if (!(value instanceof int[][] rows)) {
            COPIES.remove(place);
        } else if (isUnchanged(place, rows)) {
            return;
        }
        if (length < 0) {
            lookAtFields(place, value, depth);
        } else if (item(value, 0) instanceof Number) {
            if (length >= SIZE * SIZE) {
                keep(place, cells(value, SIDE * SIDE, new StringBuilder()).toString());
            }
        } else if (length >= SIZE
                && IntStream.range(0, Math.min(length, SIDE)).allMatch(row -> isRow(item(value, row)))) {
            StringBuilder grid = new StringBuilder();
            for (int row = 0; row < Math.min(length, SIDE); row++) {
                cells(item(value, row), SIDE, grid.append(row == 0 ? "" : "/"));
            }
            keep(place, grid.toString());
        } else if (length <= MOST_STACKED && depth < DEEPEST_FIELD) {
            for (int i = 0; i < length; i++) {
                look(place + "[" + i + "]", item(value, i), depth + 1);
            }
        }
    }

    /** Most lines change no grid, and comparing is far quicker than writing one out. */
    private static boolean isUnchanged(String place, int[][] rows) {
        if (Arrays.deepEquals(rows, COPIES.get(place))) {
            return true;
        }
        int[][] copy = rows.clone();
        for (int row = 0; row < copy.length; row++) {
            copy[row] = rows[row] == null ? rows[row] : rows[row].clone();
        }
        COPIES.put(place, copy);
        return false;
    }

    private static void lookAtFields(String place, Object value, int depth) {
        for (Field field : depth < DEEPEST_FIELD ? fieldsOf(value.getClass()) : List.<Field>of()) {
            if (!field.getType().isPrimitive()) {
                look(place + "." + field.getName(), read(field, value), depth + 1);
            }
        }
    }

    /** Only the program's own classes are looked into. */
    private static List<Field> fieldsOf(Class<?> type) {
        return FIELDS.computeIfAbsent(
                type,
                own -> Arrays.stream(
                                own.getName().startsWith("java.") || own.isEnum()
                                        ? new Field[0]
                                        : own.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                        .toList());
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException madeAccessibleAbove) {
            throw new IllegalStateException(madeAccessibleAbove);
        }
    }

    /** Gives -1 for what is neither an array nor a list. */
    private static int length(@Nullable Object value) {
        return value instanceof List<?> list
                ? list.size()
                : value != null && value.getClass().isArray() ? Array.getLength(value) : -1;
    }

    private static @Nullable Object item(@Nullable Object sequence, int index) {
        return sequence instanceof List<?> list ? list.get(index) : Array.get(sequence, index);
    }

    private static boolean isRow(@Nullable Object row) {
        return length(row) == 0 || (length(row) > 0 && (item(row, 0) == null || number(item(row, 0)) != null));
    }

    /** A cell that is an object stands for its first field, if that is a number. */
    private static @Nullable Number number(@Nullable Object cell) {
        List<Field> fields = cell == null || cell instanceof Number ? List.of() : fieldsOf(cell.getClass());
        Object value = cell == null || fields.isEmpty() ? cell : read(fields.get(0), cell);
        return value instanceof Number number ? number : null;
    }

    private static StringBuilder cells(@Nullable Object row, int most, StringBuilder text) {
        for (int i = 0; i < Math.min(length(row), most); i++) {
            Number cell = row instanceof int[] numbers ? (Number) numbers[i] : number(item(row, i));
            text.append(cell == null ? 0 : cell.longValue()).append(' ');
        }
        return text;
    }

    private static void keep(String place, String grid) {
        if (!grid.equals(LAST_GRIDS.put(place, grid))) {
            RECORDS.append("g ").append(place).append(' ').append(grid).append('\n');
        }
    }
}
