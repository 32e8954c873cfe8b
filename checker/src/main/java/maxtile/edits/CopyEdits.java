package maxtile.edits;

import java.util.Arrays;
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

    private static final Pattern DEEP =
            Pattern.compile("(?:copy\\.)?deepcopy\\((\\w+)\\)|\\[.* for \\w+ in (\\w+)]|(\\w+)\\.map\\(.*\\)");

    private CopyEdits() {}

    private static Optional<String> copied(String text) {
        Matcher shallow = SHALLOW.matcher(text);
        return shallow.matches() ? firstGroup(shallow) : Optional.empty();
    }

    private static Optional<String> firstGroup(Matcher found) {
        return IntStream.rangeClosed(1, found.groupCount())
                .mapToObj(found::group)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** A copy of the list of rows shares the rows. */
    static void copyRows(EditSite site) {
        for (Range value : values(site)) {
            copied(site.tokens.text(value))
                    .ifPresent(board -> site.replace(value, deepCopy(site.dialect, board), 0, "deep"));
        }
        if (site.code.runs(site.at) && !site.dialect.isCOrCpp()) {
            shareNoRows(site);
        }
    }

    static void copyBoard(EditSite site) {
        lists(site).forEach(list -> site.replace(list, deepCopy(site.dialect, site.tokens.text(list)), 0, "deep"));
    }

    static void copyList(EditSite site) {
        lists(site).forEach(list -> site.replace(list, rowCopy(site.dialect, site.tokens.text(list)), 0, "row"));
    }

    /** What is stored, passed or returned as a whole. */
    private static List<Range> values(EditSite site) {
        Tokens tokens = site.tokens;
        return Arrays.stream(site.code.runs(site.at) && !site.dialect.isCOrCpp() ? site.own : new int[0])
                .filter(at -> tokens.is(at - 1, "=", "(", ",", "return"))
                .mapToObj(tokens::operand)
                .filter(value -> tokens.is(value.last() + 1, ")", ",", ";") || value.last() == site.at.last())
                .toList();
    }

    private static List<Range> lists(EditSite site) {
        Tokens tokens = site.tokens;
        return values(site).stream()
                .filter(value -> tokens.is(value.first(), "self", "this")
                        || site.variable(value.first())
                                .filter(name -> name.rank() > 0)
                                .isPresent())
                .filter(value -> copied(tokens.text(value)).isEmpty()
                        && !tokens.has(value, "(")
                        && !tokens.is(value.first() - 2, "len"))
                .toList();
    }

    /** {@code [[0] * n] * n} and {@code Array(n).fill(row)} hold one row n times. */
    private static void shareNoRows(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.own) {
            int closing = tokens.partner(at);
            if (tokens.is(at, "[") && tokens.is(at + 1, "[") && tokens.is(closing + 1, "*")) {
                Range count = tokens.operand(closing + 2);
                String rows = "[" + tokens.text(tokens.inside(at)) + " for _ in range(" + tokens.text(count) + ")]";
                site.replace(new Range(at, count.last()), rows, 0, "rows");
            } else if (tokens.is(at, "fill") && tokens.is(at + 2, "new", "Array", "[")) {
                String rows = "fill().map(() => " + tokens.text(tokens.inside(at + 1)) + ")";
                site.replace(new Range(at, tokens.partner(at + 1)), rows, 0, "rows");
            }
        }
    }

    static String deepCopy(Dialect dialect, String board) {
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
    static void startEmpty(EditSite site) {
        int equals = site.equalsSign(site.at);
        if (equals < 0 || site.dialect.isCOrCpp()) {
            return;
        }
        Range value = new Range(equals + 1, site.code.expression(site.at).last());
        String text = site.tokens.text(value);
        copied(text).ifPresent(list -> site.replace(value, zeros(site.dialect, list), 0, "line"));
        Matcher deep = DEEP.matcher(text);
        if (deep.matches()) {
            String board = firstGroup(deep).orElseThrow();
            String empty = site.dialect == Dialect.PYTHON
                    ? "[[0] * len(row) for row in " + board + "]"
                    : board + ".map((row) => row.map(() => 0))";
            site.replace(value, empty, 1, "grid");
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
    static void copyWhole(EditSite site) {
        Tokens tokens = site.tokens;
        int first = site.at.first;
        if (!site.isSimpleStep() || !tokens.is(first, "memcpy", "memset", "memmove", "std::memcpy", "std::memset")) {
            return;
        }
        List<Range> arguments = tokens.split(tokens.inside(first + 1), ",");
        for (Names.Variable array : site.visible.values()) {
            if (arguments.size() == 3 && array.rank() > 0) {
                int doubt = tokens.has(arguments.get(2), "*") ? 0 : 1;
                int extra = tokens.has(site.at.range(), array.name()) ? doubt : 2;
                site.replace(arguments.get(2), "sizeof(" + array.name() + ")", extra);
            }
        }
    }
}
