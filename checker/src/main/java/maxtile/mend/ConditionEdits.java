package maxtile.mend;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits of what a branch or a loop tests. */
final class ConditionEdits {
    private ConditionEdits() {}

    static void dropTest(Spot spot) {
        Tokens tokens = spot.tokens;
        Range test = spot.code.condition(spot.at).orElse(null);
        if (test == null) {
            return;
        }
        List<Range> terms = tokens.split(test, spot.dialect.and(), spot.dialect.or());
        for (int i = 0; i < terms.size(); i++) {
            Range term = terms.get(i);
            if (terms.size() > 1 && !term.isEmpty()) {
                int start = i == 0
                        ? tokens.get(term.first()).start()
                        : tokens.get(term.first() - 2).end();
                int end = i == 0
                        ? tokens.get(term.last() + 2).start()
                        : tokens.get(term.last()).end();
                spot.add("term " + i, 0, tokens.text(term), "", List.of(new Splice(start, end, "", test)));
            }
        }
        if (spot.at.is("elif") && spot.at.chain().size() == 1) {
            spot.add("else", -1, tokens.text(test), "", List.of(spot.typist.replace(spot.at.head(), "else")));
        }
        if (spot.at.is("if") && spot.at.chain().size() == 1 && !spot.at.children.isEmpty()) {
            String body = spot.at.children.stream()
                    .filter(child -> !child.continuesAnother())
                    .map(spot.typist::copy)
                    .collect(Collectors.joining("\n"));
            spot.add("always", 1, tokens.text(test), "", List.of(spot.typist.rewrite(spot.at, body)));
        }
    }

    static void addTest(Spot spot) {
        widenEqualities(spot);
        Tokens tokens = spot.tokens;
        Range test = spot.code.condition(spot.at).orElse(null);
        if (test == null) {
            return;
        }
        for (Range term : tokens.split(test, spot.dialect.and(), spot.dialect.or())) {
            if (tokens.is(term.first(), "!", "not")) {
                spot.replace(term, tokens.text(new Range(term.first() + 1, term.last())), 0, "negate");
            } else if (tokens.operand(term.first()).equals(term)) {
                spot.replace(term, spot.dialect.not() + tokens.text(term), 0, "negate");
            }
        }
        boolean hasOr = tokens.find(test.first(), test.last(), spot.dialect.or()) <= test.last();
        String whole = hasOr ? "(" + tokens.text(test) + ")" : tokens.text(test);
        String and = " " + spot.dialect.and() + " ";
        List<String> guards = guards(spot, test);
        for (int i = 0; i < guards.size(); i++) {
            spot.replace(test, guards.get(i) + and + whole, 0, "guard " + i);
        }
        for (String term : flags(spot)) {
            spot.replace(
                    test,
                    whole + and + term,
                    1,
                    "flag " + Twins.shape(new Tokens(term, spot.dialect), new Range(0, 2)));
        }
    }

    /** That a cell is not empty, an index is on the board, or a container has something in it. */
    private static List<String> guards(Spot spot, Range test) {
        Tokens tokens = spot.tokens;
        Set<String> guards = new LinkedHashSet<>();
        for (Range cell : spot.code.cells(spot.at)) {
            guards.add(tokens.text(cell) + " != 0");
        }
        for (int at : test.tokens().toArray()) {
            if (tokens.is(at, "[") && !tokens.is(at + 1, "-") && tokens.number(at + 1) < 0) {
                String index = tokens.text(tokens.inside(at));
                guards.add(index + " >= 0");
                spot.sizes().forEach(size -> guards.add(index + " < " + size));
                if (tokens.isName(at - 1) && spot.dialect == Dialect.PYTHON) {
                    guards.add(index + " < len(" + tokens.word(at - 1) + ")");
                }
            }
            boolean takesEnd = tokens.is(at + 1, ".") || (tokens.is(at + 1, "[") && tokens.is(at + 2, "-", "0"));
            if (takesEnd && spot.variable(at).isPresent()) {
                guards.add(notEmpty(spot.dialect, tokens.word(at)));
            }
        }
        return List.copyOf(guards);
    }

    private static String notEmpty(Dialect dialect, String name) {
        return switch (dialect) {
            case PYTHON -> name;
            case JAVASCRIPT -> name + ".length > 0";
            case JAVA -> "!" + name + ".isEmpty()";
            default -> "!" + name + ".empty()";
        };
    }

    /** The flags that are set or cleared in this branch, which it may have been meant to test. */
    private static Set<String> flags(Spot spot) {
        Tokens tokens = spot.tokens;
        Set<String> terms = new LinkedHashSet<>();
        for (Statement child : spot.at.children) {
            int equals = spot.equalsSign(child);
            Range flag = new Range(child.first, equals - 1);
            if (equals > 0 && tokens.is(equals + 1, "true", "True", "1", "false", "False", "0") && spot.canName(flag)) {
                terms.add((tokens.is(equals + 1, "true", "True", "1") ? spot.dialect.not() : "") + tokens.text(flag));
            }
        }
        return terms;
    }

    /** {@code d == DOWN} may have been meant to hold for another direction too. */
    private static void widenEqualities(Spot spot) {
        Tokens tokens = spot.tokens;
        for (int at : spot.code.runs(spot.at) ? spot.own : new int[0]) {
            Range value = tokens.operand(at + 2);
            if (spot.variable(at).isEmpty() || !tokens.is(at + 1, "==", "===") || value.isEmpty()) {
                continue;
            }
            Range equality = new Range(at, value.last());
            String start = tokens.text(equality) + " " + spot.dialect.or() + " ";
            String subject = tokens.text(equality);
            subject = subject.substring(
                    0, subject.length() - tokens.word(value.last()).length());
            boolean isBound = tokens.is(at - 1, spot.dialect.and()) || tokens.is(value.last() + 1, spot.dialect.and());
            for (String other : alternatives(tokens, value.last())) {
                spot.replace(equality, isBound ? "(" + start + subject + other + ")" : start + subject + other, 1);
            }
        }
    }

    private static List<String> alternatives(Tokens tokens, int value) {
        String directions = "(?i)\\W?(up|down|left|right|[udlr]|north|south|east|west)\\W?";
        int number = tokens.number(value);
        Stream<String> all = number >= 0 && number < 4
                ? Stream.of("0", "1", "2", "3")
                : IntStream.range(0, tokens.size())
                        .filter(at -> tokens.get(at).kind() == tokens.get(value).kind())
                        .mapToObj(tokens::word)
                        .filter(word ->
                                word.matches(directions) && tokens.word(value).matches(directions));
        return all.distinct().filter(word -> !word.equals(tokens.word(value))).toList();
    }
}
