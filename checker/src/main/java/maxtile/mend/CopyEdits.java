package maxtile.mend;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Tokens;

/** Edits of how a board is copied. */
final class CopyEdits {
    /** The ways to copy a list and not what is in it. The group is the list. */
    private static final Pattern SHALLOW = Pattern.compile("([\\w.\\[\\]]+?)(?:\\[:]|\\.(?:copy|clone|slice)\\(\\))"
            + "|(?:list|(?:copy\\.)?copy|Array\\.from)\\(([\\w.]+)\\)|\\[(?:\\.\\.\\.|\\*)([\\w.]+)]"
            + "|Arrays\\.copyOf\\(([\\w.]+),.*\\)");

    private CopyEdits() {}

    private static Optional<String> copied(String text) {
        Matcher shallow = SHALLOW.matcher(text);
        return shallow.matches()
                ? IntStream.rangeClosed(1, shallow.groupCount())
                        .mapToObj(shallow::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                : Optional.empty();
    }

    static void copyRows(Spot spot) {
        Tokens tokens = spot.tokens;
        if (!spot.code.runs(spot.at) || spot.dialect.isCOrCpp()) {
            return;
        }
        for (int at : spot.own) {
            Range operand = tokens.operand(at);
            boolean isValue = tokens.is(at - 1, "=", "(", ",", "return")
                    && (tokens.is(operand.last() + 1, ")", ",", ";") || operand.last() == spot.at.last());
            if (!isValue) {
                continue;
            }
            String text = tokens.text(operand);
            Optional<String> shallow = copied(text);
            shallow.ifPresent(board -> spot.replace(operand, deepCopy(spot.dialect, board), 0, "deep"));
            boolean isList =
                    spot.variable(at).filter(name -> name.rank() > 0).isPresent() || tokens.is(at, "self", "this");
            if (shallow.isEmpty() && isList && !tokens.has(operand, "(") && !tokens.is(at - 2, "len")) {
                spot.replace(operand, deepCopy(spot.dialect, text), 2, "deep");
                spot.replace(operand, rowCopy(spot.dialect, text), 1, "row");
            }
        }
        shareNoRows(spot);
    }

    /** {@code [[0] * n] * n} and {@code Array(n).fill(row)} hold one row n times. */
    private static void shareNoRows(Spot spot) {
        Tokens tokens = spot.tokens;
        for (int at : spot.own) {
            int closing = tokens.partner(at);
            if (tokens.is(at, "[") && tokens.is(at + 1, "[") && tokens.is(closing + 1, "*")) {
                Range count = tokens.operand(closing + 2);
                String rows = "[" + tokens.text(tokens.inside(at)) + " for _ in range(" + tokens.text(count) + ")]";
                spot.replace(new Range(at, count.last()), rows, 0, "rows");
            } else if (tokens.is(at, "fill") && tokens.is(at + 2, "new", "Array", "[")) {
                String rows = "fill().map(() => " + tokens.text(tokens.inside(at + 1)) + ")";
                spot.replace(new Range(at, tokens.partner(at + 1)), rows, 0, "rows");
            }
        }
    }

    private static String deepCopy(Dialect dialect, String board) {
        return switch (dialect) {
            case PYTHON -> "[list(row) for row in " + board + "]";
            case JAVASCRIPT -> board + ".map((row) => [...row])";
            default -> "java.util.Arrays.stream(" + board + ").map(int[]::clone).toArray(int[][]::new)";
        };
    }

    private static String rowCopy(Dialect dialect, String row) {
        return row + (dialect == Dialect.PYTHON ? "[:]" : dialect == Dialect.JAVA ? ".clone()" : ".slice()");
    }

    /** A result that starts as a copy keeps the old tiles wherever nothing is written. */
    static void startEmpty(Spot spot) {
        int equals = spot.equalsSign(spot.at);
        if (equals < 0 || spot.dialect.isCOrCpp()) {
            return;
        }
        Range value = new Range(equals + 1, spot.code.expression(spot.at).last());
        String text = spot.tokens.text(value);
        copied(text).ifPresent(list -> spot.replace(value, zeros(spot.dialect, list), 0, "line"));
        Matcher deep = Pattern.compile("(?:copy\\.)?deepcopy\\((\\w+)\\)|\\[.* for \\w+ in (\\w+)]")
                .matcher(text);
        if (deep.matches()) {
            String board = deep.group(deep.group(1) == null ? 2 : 1);
            spot.replace(value, "[[0] * len(row) for row in " + board + "]", 1, "grid");
        }
    }

    private static String zeros(Dialect dialect, String list) {
        return switch (dialect) {
            case PYTHON -> "[0] * len(" + list + ")";
            case JAVASCRIPT -> "Array(" + list + ".length).fill(0)";
            default -> "new int[" + list + ".length]";
        };
    }

    /** Of an array with rows longer than the board's, N × N cells are not the board. Nor is a pointer's size. */
    static void copyWhole(Spot spot) {
        Tokens tokens = spot.tokens;
        int first = spot.at.first;
        if (!spot.isSimpleStep() || !tokens.is(first, "memcpy", "memset", "memmove", "std::memcpy", "std::memset")) {
            return;
        }
        List<Range> arguments = tokens.split(tokens.inside(first + 1), ",");
        for (Names.Variable array : spot.visible.values()) {
            if (arguments.size() == 3 && array.rank() > 0) {
                int doubt = tokens.has(arguments.get(2), "*") ? 0 : 1;
                int extra = tokens.has(spot.at.range(), array.name()) ? doubt : 2;
                spot.replace(arguments.get(2), "sizeof(" + array.name() + ")", extra);
            }
        }
    }
}
