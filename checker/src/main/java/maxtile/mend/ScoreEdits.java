package maxtile.mend;

import java.util.Arrays;
import java.util.List;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits of how the largest tile is kept. */
final class ScoreEdits {
    private ScoreEdits() {}

    /** {@code max(max(board))} looks only at the row that comes last in dictionary order. */
    static void takeLargestCell(Spot spot) {
        Tokens tokens = spot.tokens;
        for (int at : spot.own) {
            if (spot.dialect == Dialect.PYTHON
                    && tokens.is(at, "max")
                    && tokens.is(at + 1, "(")
                    && tokens.is(at - 1, "(", ",")) {
                Range board = tokens.inside(at + 1);
                Range call = new Range(at, board.last() + 1);
                boolean isInner = tokens.is(at - 2, "max") && tokens.partner(at - 1) == call.last() + 1;
                if (isInner) {
                    spot.replace(new Range(at - 2, call.last() + 1), largestCell(spot.dialect, tokens.text(board)), 0);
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

    static void keepBest(Spot spot) {
        Tokens tokens = spot.tokens;
        int equals = spot.equalsSign(spot.at);
        Range whole = spot.code.expression(spot.at);
        Range value = new Range(equals + 1, whole.last());
        if (spot.isSimpleStep()
                && equals == whole.first() + 1
                && tokens.number(value.first()) < 0
                && spot.variable(whole.first()).filter(Names.Variable::isNumber).isPresent()) {
            String best = tokens.word(whole.first());
            boolean hasMax = spot.dialect == Dialect.CPP && tokens.has(spot.code.root.range(), "namespace");
            spot.replace(whole, raise(hasMax ? Dialect.PYTHON : spot.dialect, best, tokens.text(value)), 1, "");
        }
    }

    /** Counts tiles that the answer left out, such as those that the board starts with. */
    static void scoreMore(Spot spot) {
        if (!spot.isStep()) {
            return;
        }
        Tokens tokens = spot.tokens;
        for (String best : answers(spot)) {
            for (Range cell : spot.code.cells(spot.at)) {
                if (spot.isSimpleStep()
                        && !spot.code.names.declares(spot.at)
                        && spot.isWhole(cell)
                        && !tokens.has(cell, "++", "--")) {
                    String text = spot.typist.statement(raise(spot.dialect, best, tokens.text(cell)));
                    spot.add(
                            "cell " + spot.code.cells(spot.at).indexOf(cell),
                            0,
                            "",
                            text,
                            spot.typist.insertAfter(spot.at, text));
                }
            }
            for (Names.Variable board : spot.visible.values()) {
                boolean isOutsideLoops = spot.around(1).kind != Statement.Kind.COMPOUND;
                if (!spot.dialect.isCompiled()
                        && board.rank() > 0
                        && isOutsideLoops
                        && tokens.has(spot.at.range(), board.name())) {
                    String text =
                            spot.typist.statement(raise(spot.dialect, best, largestCell(spot.dialect, board.name())));
                    spot.add("board", 0, "", text, spot.typist.insertBefore(spot.at, text));
                }
            }
        }
    }

    /** The variables that are printed. */
    private static List<String> answers(Spot spot) {
        return spot.code.statements.stream()
                .filter(statement -> statement.kind == Statement.Kind.SIMPLE
                        && spot.tokens.has(
                                statement.head(), "print", "printf", "println", "cout", "std::cout", "log", "write"))
                .flatMap(statement -> Arrays.stream(statement.ownTokens()).boxed())
                .flatMap(token -> spot.variable(token).stream())
                .filter(variable ->
                        variable.isNumber() && !variable.declaration().is("for"))
                .map(Names.Variable::name)
                .distinct()
                .toList();
    }
}
