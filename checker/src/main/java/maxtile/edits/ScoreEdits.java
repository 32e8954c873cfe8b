package maxtile.edits;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits of how the largest tile is kept. */
final class ScoreEdits {
    private ScoreEdits() {}

    /** {@code max(max(board))} looks only at the row that comes last in dictionary order. */
    static void takeLargestCell(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.own) {
            if (site.dialect == Dialect.PYTHON
                    && tokens.is(at, "max")
                    && tokens.is(at + 1, "(")
                    && tokens.is(at - 1, "(", ",")) {
                Range board = tokens.inside(at + 1);
                Range call = new Range(at, board.last() + 1);
                boolean isInner = tokens.is(at - 2, "max") && tokens.partner(at - 1) == call.last() + 1;
                if (isInner) {
                    site.replace(new Range(at - 2, call.last() + 1), largestCell(site.dialect, tokens.text(board)), 0);
                }
            }
        }
    }

    private static String largestCell(Dialect dialect, String board) {
        return dialect == Dialect.PYTHON ? "max(map(max, " + board + "))" : "..." + board + ".flat()";
    }

    private static String raise(Dialect dialect, String best, String value) {
        return switch (dialect) {
            case PYTHON -> best + " = max(" + best + ", " + value + ")";
            case C, CPP -> "if (" + value + " > " + best + ") " + best + " = " + value;
            default -> best + " = Math.max(" + best + ", " + value + ")";
        };
    }

    static void keepBest(EditSite site) {
        Tokens tokens = site.tokens;
        int equals = site.equalsSign(site.at);
        Range whole = site.code.expression(site.at);
        Range value = new Range(equals + 1, whole.last());
        if (site.isSimpleStep()
                && equals == whole.first() + 1
                && tokens.number(value.first()) < 0
                && site.variable(whole.first()).filter(Names.Variable::isNumber).isPresent()) {
            String best = tokens.word(whole.first());
            boolean hasMax = site.dialect == Dialect.CPP && tokens.has(site.code.root.range(), "namespace");
            site.replace(whole, raise(hasMax ? Dialect.PYTHON : site.dialect, best, tokens.text(value)), 1, "");
        }
        // A best that is kept for each depth, of which one is printed.
        for (Range cell : site.dialect == Dialect.PYTHON && tokens.is(site.at.first, "print")
                ? site.code.cells(site.at)
                : List.<Range>of()) {
            site.replace(cell, "max(" + tokens.word(cell.first()) + ")", 1);
        }
    }

    /** Counts tiles that the answer left out, such as those that the board starts with. */
    static void scoreMore(EditSite site) {
        if (!site.isStep()) {
            return;
        }
        Tokens tokens = site.tokens;
        for (String best : answers(site)) {
            List<Range> tiles = tilesIn(site);
            for (Range cell : tiles) {
                if (site.isSimpleStep()
                        && !site.code.names.declares(site.at)
                        && site.isWhole(cell)
                        && !tokens.has(cell, "++", "--")) {
                    String text = site.writer.statement(raise(site.dialect, best, tokens.text(cell)));
                    site.add("cell " + tiles.indexOf(cell), 0, "", text, site.writer.insertAfter(site.at, text));
                }
            }
            for (Names.Variable board : site.visible.values()) {
                boolean isOutsideLoops = site.around(1).kind != Statement.Kind.COMPOUND;
                if (!site.dialect.isCompiled()
                        && board.rank() > 0
                        && isOutsideLoops
                        && tokens.has(site.at.range(), board.name())) {
                    String text =
                            site.writer.statement(raise(site.dialect, best, largestCell(site.dialect, board.name())));
                    site.add("board", 0, "", text, site.writer.insertBefore(site.at, text));
                }
            }
        }
    }

    /** Its cells, and a number that it reads in a loop. */
    private static List<Range> tilesIn(EditSite site) {
        Stream<Range> read = Arrays.stream(site.own)
                .filter(at -> site.around(1).isLoop()
                        && site.tokens.is(at - 1, "&", ">>")
                        && site.tokens.is(at + 1, ")", ";")
                        && site.variable(at).isPresent())
                .mapToObj(Range::of);
        return Stream.concat(site.code.cells(site.at).stream(), read).toList();
    }

    /** The variables that are printed. */
    private static List<String> answers(EditSite site) {
        return site.code.statements.stream()
                .filter(statement -> statement.kind == Statement.Kind.SIMPLE
                        && site.tokens.has(
                                statement.head(), "print", "printf", "println", "cout", "std::cout", "log", "write"))
                .flatMap(statement -> Arrays.stream(statement.ownTokens()).boxed())
                .flatMap(token -> site.variable(token).stream())
                .filter(variable ->
                        variable.isNumber() && !variable.declaration().is("for"))
                .map(Names.Variable::name)
                .distinct()
                .toList();
    }
}
