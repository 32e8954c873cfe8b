package maxtile.edits;

import java.util.List;
import java.util.regex.Pattern;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Tokens;

/** Edits of one number, name or cell. */
final class ValueEdits {
    private static final int LARGEST_NUDGED = 32;

    private ValueEdits() {}

    static void changeNumber(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.own) {
            int number = tokens.number(at);
            if (number < 0 || number > LARGEST_NUDGED) {
                continue;
            }
            boolean isNegative =
                    tokens.is(at - 1, "-") && tokens.is(at - 2, "(", ",", "=", "[", "{", "<", ">", ">=", "==");
            Range range = new Range(isNegative ? at - 1 : at, at);
            int value = isNegative ? -number : number;
            // A term of 1 is dropped, not written as 0.
            if (value != 1 || !tokens.is(at - 1, "+", "-")) {
                site.replace(range, Integer.toString(value - 1), doubt(site, at, value - 1));
            }
            site.replace(range, Integer.toString(value + 1), doubt(site, at, value + 1));
            takeCounterpart(site, range, value);
            if (value > 0 && value < 4 && isLimit(site, at)) {
                site.replace(range, "5", 0);
            }
            if (site.code.runs(site.at)) {
                useSize(site, range, number);
            }
        }
    }

    /**
     * A flag that starts as set, or is returned so, only switches a test off, and dropping the test says so plainly.
     * A limit of 6 or 11 only makes up for a count that starts at 1.
     */
    private static int doubt(EditSite site, int number, int value) {
        Tokens tokens = site.tokens;
        String name = tokens.word(number - 2);
        boolean isFlag = value <= 1
                && (tokens.is(number - 1, "return")
                        || (tokens.is(number - 1, "=")
                                && !site.at.isLoop()
                                && site.code.statements.stream()
                                        .flatMap(statement -> site.code.condition(statement).stream())
                                        .anyMatch(test -> tokens.text(test)
                                                .matches("(!|not )?" + Pattern.quote(name)
                                                        + "\\s*(([=!]==?|>)\\s*0)?"))));
        return isFlag ? 4 : value == -1 || value == 6 || value == 11 ? 1 : 0;
    }

    /** The other direction's step, or the other problem's move limit. */
    private static void takeCounterpart(EditSite site, Range range, int value) {
        if (Math.abs(value) == 1 && site.tokens.is(range.first() - 1, ",", "(", "{", "[", "=")) {
            site.replace(range, Integer.toString(-value), 1);
        } else if (value == 5 || value == 10) {
            site.replace(range, Integer.toString(15 - value), 0);
        }
    }

    /** A limit may have been lowered, to read the debug prints. */
    private static boolean isLimit(EditSite site, int at) {
        return site.at.is("if")
                && site.tokens.is(at - 1, "==", "===", ">=")
                && site.tokens.has(site.at.range(), "return")
                && site.code.calls().under(site.at.owner()).contains(site.at.owner());
    }

    private static void useSize(EditSite site, Range range, int number) {
        if (number > 2) {
            site.sizes().forEach(size -> site.replace(range, size, 2));
        } else if (number == 0 && site.tokens.is(range.first() - 1, "=")) {
            site.sizes().forEach(size -> site.replace(range, size + " - 1", 3));
        }
    }

    static void nudge(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.code.runs(site.at) ? site.own : new int[0]) {
            if (tokens.is(at, "+", "-") && tokens.number(at + 1) == 1 && !tokens.is(at - 1, "(", ",", "=", "[", ":")) {
                Splice dropped =
                        new Splice(tokens.get(at - 1).end(), tokens.get(at + 1).end(), "", new Range(at - 1, at + 1));
                String tag = Twins.shape(tokens, new Range(site.at.first, at)) + tokens.word(at - 1);
                site.add(tag, -1, tokens.text(dropped.reach()), tokens.word(at - 1), List.of(dropped));
            }
            Range operand = tokens.operand(at);
            if (isCount(site, operand) && !isStored(site, operand) && !hasConstantTerm(tokens, operand)) {
                boolean bindsTighter = tokens.is(at - 1, "*", "/", "%", "//", "-")
                        || tokens.is(operand.last() + 1, "*", "/", "%", "//");
                // Moving a bound by one is as well said by its comparison, which comes first.
                int extra = tokens.is(operand.last() + 1, "<", "<=", ">", ">=", "==", "!=") ? 2 : bindsTighter ? 1 : 0;
                for (String term : List.of(" + 1", " - 1")) {
                    String sum = tokens.text(operand) + term;
                    site.replace(operand, bindsTighter ? "(" + sum + ")" : sum, extra);
                }
            }
        }
    }

    private static boolean isCount(EditSite site, Range operand) {
        Tokens tokens = site.tokens;
        int first = operand.first();
        if (!tokens.isName(first) || tokens.isMember(first)) {
            return false;
        }
        return operand.length() == 1
                ? site.variable(first).filter(Names.Variable::isNumber).isPresent()
                : tokens.is(first, "len")
                        || tokens.is(operand.last(), "length", "size", "n", "N")
                        || tokens.is(operand.last() - 2, "size");
    }

    private static boolean isStored(EditSite site, Range operand) {
        return site.code.names.isDeclaredAt(operand.first())
                || site.tokens.is(operand.last() + 1, "=", "+=", "-=", "*=", "<<=", "++", "--")
                || site.tokens.is(operand.first() - 1, "++", "--", "&", "global", "nonlocal");
    }

    private static boolean hasConstantTerm(Tokens tokens, Range operand) {
        return tokens.is(operand.last() + 1, "+", "-") && tokens.number(operand.last() + 2) >= 0;
    }

    static void rename(EditSite site) {
        Tokens tokens = site.tokens;
        Range near = site.around(2).range();
        for (int at : site.code.runs(site.at) ? site.own : new int[0]) {
            Names.Variable old = site.variable(at).orElse(null);
            if (old == null || site.code.names.isDeclaredAt(at) || tokens.is(site.at.first, "global", "nonlocal")) {
                continue;
            }
            for (Names.Variable other : site.visible.values()) {
                boolean isNear = tokens.has(near, other.name());
                boolean isOwn = tokens.has(site.at.owner().range(), other.name());
                if (mayStandFor(tokens, at, old, other)
                        && (old.rank() < 0 ? arity(tokens, old) == arity(tokens, other) : isOwn)) {
                    site.replace(Range.of(at), other.name(), isNear && !skips(site) ? 0 : 2);
                }
            }
            if (old.isNumber() && !isStored(site, Range.of(at))) {
                site.replace(Range.of(at), "0", 2);
                if (site.sizes().contains(old.name())) {
                    site.replace(Range.of(at), "4", 0);
                    site.replace(Range.of(at), "5", 0);
                }
            }
        }
    }

    /** Storing to a loop's counter mostly does nothing, and deleting the step says so. */
    private static boolean mayStandFor(Tokens tokens, int at, Names.Variable old, Names.Variable other) {
        return old.isLike(other)
                && !(tokens.is(at + 1, "=") && other.declaration().is("for"));
    }

    /** Another name in such a test mostly just switches it off, and deleting it says so more plainly. */
    private static boolean skips(EditSite site) {
        return site.at.is("if")
                && site.at.children.size() == 1
                && site.tokens.is(site.at.children.get(0).first, "continue", "return");
    }

    private static int arity(Tokens tokens, Names.Variable function) {
        return tokens.split(tokens.inside(function.token() + 1), ",").size();
    }

    /** Swaps two subscripts, mirrors one, shifts both, or takes those of a cell nearby. */
    static void changeCell(EditSite site) {
        Tokens tokens = site.tokens;
        for (Range cell : site.code.runs(site.at) ? site.code.cells(site.at) : List.<Range>of()) {
            int second = tokens.partner(cell.last());
            if (!tokens.is(second - 1, "]")) {
                continue;
            }
            int first = tokens.partner(second - 1);
            String array = tokens.text(new Range(cell.first(), first - 1));
            String row = tokens.text(tokens.inside(first));
            String column = tokens.text(tokens.inside(second));
            site.replace(cell, array + "[" + column + "][" + row + "]", 0, "swap");
            for (String size : site.sizes()) {
                String far = size + (site.code.countsFromOne() ? " + 1 - " : " - 1 - ");
                if (tokens.inside(first).length() == 1 && tokens.inside(second).length() == 1) {
                    site.replace(cell, array + "[" + row + "][" + far + column + "]", 2, "mirror");
                    site.replace(cell, array + "[" + far + row + "][" + column + "]", 2, "flip");
                }
            }
            for (String term : List.of(" + 1", " - 1")) {
                site.replace(cell, array + "[" + row + term + "][" + column + term + "]", 3, "shift");
            }
            for (Range other : site.nearbyCells()) {
                int last = tokens.partner(other.last());
                if (tokens.is(last - 1, "]")) {
                    String subscripts = tokens.text(new Range(tokens.partner(last - 1), other.last()));
                    site.replace(
                            cell,
                            array + subscripts,
                            1,
                            "as " + site.nearbyCells().indexOf(other));
                }
            }
        }
    }
}
