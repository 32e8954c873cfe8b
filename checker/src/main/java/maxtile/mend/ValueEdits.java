package maxtile.mend;

import java.util.List;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Tokens;

/** Edits of one number, name or cell. */
final class ValueEdits {
    private static final int LARGEST_NUDGED = 32;

    private ValueEdits() {}

    static void changeNumber(Spot spot) {
        Tokens tokens = spot.tokens;
        for (int at : spot.own) {
            int number = tokens.number(at);
            if (number < 0 || number > LARGEST_NUDGED || DeclarationEdits.isArraySize(spot, at)) {
                continue;
            }
            boolean isNegative =
                    tokens.is(at - 1, "-") && tokens.is(at - 2, "(", ",", "=", "[", "{", "<", ">", ">=", "==");
            Range range = new Range(isNegative ? at - 1 : at, at);
            int value = isNegative ? -number : number;
            // A term of 1 is dropped, not written as 0.
            if (value != 1 || !tokens.is(at - 1, "+", "-")) {
                spot.replace(range, Integer.toString(value - 1), value == 0 ? 1 : 0);
            }
            spot.replace(range, Integer.toString(value + 1), 0);
            takeCounterpart(spot, range, value);
            if (spot.code.runs(spot.at)) {
                useSize(spot, range, number);
            }
        }
    }

    /** The other direction's step, or the other problem's move limit. */
    private static void takeCounterpart(Spot spot, Range range, int value) {
        if (Math.abs(value) == 1 && spot.tokens.is(range.first() - 1, ",", "(", "{", "[", "=")) {
            spot.replace(range, Integer.toString(-value), 1);
        } else if (value == 5 || value == 10) {
            spot.replace(range, Integer.toString(15 - value), 0);
        }
    }

    private static void useSize(Spot spot, Range range, int number) {
        if (number > 2) {
            spot.sizes().forEach(size -> spot.replace(range, size, 2));
        } else if (number == 0 && spot.tokens.is(range.first() - 1, "=")) {
            spot.sizes().forEach(size -> spot.replace(range, size + " - 1", 3));
        }
    }

    static void nudge(Spot spot) {
        Tokens tokens = spot.tokens;
        for (int at : spot.code.runs(spot.at) ? spot.own : new int[0]) {
            if (tokens.is(at, "+", "-") && tokens.number(at + 1) == 1 && !tokens.is(at - 1, "(", ",", "=", "[", ":")) {
                Splice dropped =
                        new Splice(tokens.get(at - 1).end(), tokens.get(at + 1).end(), "", new Range(at - 1, at + 1));
                String tag = Twins.shape(tokens, new Range(spot.at.first, at)) + tokens.word(at - 1);
                spot.add(tag, -1, tokens.text(dropped.reach()), tokens.word(at - 1), List.of(dropped));
            }
            Range operand = tokens.operand(at);
            if (isCount(spot, operand) && !isStored(spot, operand) && !hasConstantTerm(tokens, operand)) {
                boolean bindsTighter = tokens.is(at - 1, "*", "/", "%", "//", "-")
                        || tokens.is(operand.last() + 1, "*", "/", "%", "//");
                // Moving a bound by one is as well said by its comparison, which comes first.
                int extra = tokens.is(operand.last() + 1, "<", "<=", ">", ">=", "==", "!=") ? 2 : bindsTighter ? 1 : 0;
                for (String term : List.of(" + 1", " - 1")) {
                    String sum = tokens.text(operand) + term;
                    spot.replace(operand, bindsTighter ? "(" + sum + ")" : sum, extra);
                }
            }
        }
    }

    private static boolean isCount(Spot spot, Range operand) {
        Tokens tokens = spot.tokens;
        int first = operand.first();
        if (!tokens.isName(first) || tokens.isMember(first)) {
            return false;
        }
        return operand.length() == 1
                ? spot.variable(first).filter(Names.Variable::isNumber).isPresent()
                : tokens.is(first, "len")
                        || tokens.is(operand.last(), "length", "size", "n", "N")
                        || tokens.is(operand.last() - 2, "size");
    }

    private static boolean isStored(Spot spot, Range operand) {
        return spot.code.names.isDeclaredAt(operand.first())
                || spot.tokens.is(operand.last() + 1, "=", "+=", "-=", "*=", "<<=", "++", "--")
                || spot.tokens.is(operand.first() - 1, "++", "--", "&", "global", "nonlocal");
    }

    private static boolean hasConstantTerm(Tokens tokens, Range operand) {
        return tokens.is(operand.last() + 1, "+", "-") && tokens.number(operand.last() + 2) >= 0;
    }

    static void rename(Spot spot) {
        Tokens tokens = spot.tokens;
        Range near = spot.around(2).range();
        for (int at : spot.code.runs(spot.at) ? spot.own : new int[0]) {
            Names.Variable old = spot.variable(at).orElse(null);
            if (old == null || spot.code.names.isDeclaredAt(at) || tokens.is(spot.at.first, "global", "nonlocal")) {
                continue;
            }
            for (Names.Variable other : spot.visible.values()) {
                boolean isNear = tokens.has(near, other.name());
                boolean isOwn = tokens.has(spot.at.owner().range(), other.name());
                if (old.isLike(other) && (old.rank() < 0 ? arity(tokens, old) == arity(tokens, other) : isOwn)) {
                    spot.replace(Range.of(at), other.name(), isNear && !skips(spot) ? 0 : 2);
                }
            }
            if (old.isNumber() && !isStored(spot, Range.of(at))) {
                spot.replace(Range.of(at), "0", 2);
                if (spot.sizes().contains(old.name())) {
                    spot.replace(Range.of(at), "4", 0);
                    spot.replace(Range.of(at), "5", 0);
                    countCells(spot, at);
                }
            }
        }
    }

    /** A loop over a flat board runs to the square of its size. */
    private static void countCells(Spot spot, int size) {
        if (spot.at.is("for") && !spot.tokens.has(spot.at.head(), "*") && !spot.tokens.text.contains("][")) {
            spot.replace(Range.of(size), spot.tokens.word(size) + " * " + spot.tokens.word(size), 0);
        }
    }

    /** Another name in such a test mostly just switches it off, and deleting it says so more plainly. */
    private static boolean skips(Spot spot) {
        return spot.at.is("if")
                && spot.at.children.size() == 1
                && spot.tokens.is(spot.at.children.get(0).first, "continue", "return");
    }

    private static int arity(Tokens tokens, Names.Variable function) {
        return tokens.split(tokens.inside(function.token() + 1), ",").size();
    }

    /** A line that is moved from its far end has to be reversed both before and after. */
    static void reverseLine(Spot spot) {
        Tokens tokens = spot.tokens;
        boolean isPython = spot.dialect == Dialect.PYTHON;
        String reversal = isPython ? "[::-1]" : ".reverse()";
        if (spot.dialect.isCompiled() || !spot.code.runs(spot.at) || !tokens.text.contains(reversal)) {
            return;
        }
        for (int at : spot.own) {
            Range operand = tokens.operand(at);
            String text = tokens.text(operand);
            boolean isLine = spot.variable(at)
                    .filter(name -> name.rank() != 0 || tokens.is(at - 1, "("))
                    .isPresent();
            if (isLine && text.endsWith(reversal)) {
                spot.replace(operand, text.substring(0, text.length() - reversal.length()), 0, "forward");
            } else if (isLine && tokens.is(at - 1, "(", "=", "in", "return", "=>")) {
                int extra = tokens.text(spot.at.head()).contains(reversal) ? 0 : 1;
                spot.replace(operand, text + (isPython ? "" : ".slice()") + reversal, extra, "backward");
            }
        }
    }

    /** Swaps two subscripts, shifts both, or takes those of a cell nearby. */
    static void changeCell(Spot spot) {
        Tokens tokens = spot.tokens;
        for (Range cell : spot.code.runs(spot.at) ? spot.code.cells(spot.at) : List.<Range>of()) {
            int second = tokens.partner(cell.last());
            if (!tokens.is(second - 1, "]")) {
                continue;
            }
            int first = tokens.partner(second - 1);
            String array = tokens.text(new Range(cell.first(), first - 1));
            String row = tokens.text(tokens.inside(first));
            String column = tokens.text(tokens.inside(second));
            spot.replace(cell, array + "[" + column + "][" + row + "]", 0, "swap");
            for (String term : List.of(" + 1", " - 1")) {
                spot.replace(cell, array + "[" + row + term + "][" + column + term + "]", 3, "shift");
            }
            for (Range other : spot.nearbyCells()) {
                int last = tokens.partner(other.last());
                if (tokens.is(last - 1, "]")) {
                    String subscripts = tokens.text(new Range(tokens.partner(last - 1), other.last()));
                    spot.replace(
                            cell,
                            array + subscripts,
                            2,
                            "as " + spot.nearbyCells().indexOf(other));
                }
            }
        }
    }
}
