package maxtile.edits;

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

    static void dropTest(EditSite site) {
        Tokens tokens = site.tokens;
        Range test = site.code.condition(site.at).orElse(null);
        if (test == null) {
            return;
        }
        List<Range> terms = tokens.split(test, site.dialect.and(), site.dialect.or());
        for (int i = 0; i < terms.size(); i++) {
            Range term = terms.get(i);
            if (terms.size() > 1 && !term.isEmpty()) {
                int start = i == 0
                        ? tokens.get(term.first()).start()
                        : tokens.get(term.first() - 2).end();
                int end = i == 0
                        ? tokens.get(term.last() + 2).start()
                        : tokens.get(term.last()).end();
                site.add("term " + i, 0, tokens.text(term), "", List.of(new Splice(start, end, "", test)));
            }
        }
        if (site.at.is("elif") && site.at.chain().size() == 1) {
            site.add("else", -1, tokens.text(test), "", List.of(site.writer.replace(site.at.head(), "else")));
        }
        if (site.at.is("if") && site.at.chain().size() == 1 && !site.at.children.isEmpty()) {
            String body = site.at.children.stream()
                    .filter(child -> !child.continuesAnother())
                    .map(site.writer::copy)
                    .collect(Collectors.joining("\n"));
            // Its braces keep its variables apart from those beside it.
            boolean needsBraces =
                    site.at.isEnclosed() && site.at.children.stream().anyMatch(site.code.names::declares);
            Splice bare = new Splice(
                    tokens.get(site.at.first).start(),
                    tokens.get(site.at.head().last() + 1).start(),
                    "",
                    site.at.range());
            site.add(
                    "always",
                    1,
                    tokens.text(test),
                    "",
                    List.of(needsBraces ? bare : site.writer.rewrite(site.at, body)));
        }
    }

    static void addTest(EditSite site) {
        widenEqualities(site);
        Tokens tokens = site.tokens;
        Range test = site.code.condition(site.at).orElse(null);
        if (test == null) {
            return;
        }
        for (Range term : tokens.split(test, site.dialect.and(), site.dialect.or())) {
            if (tokens.is(term.first(), "!", "not")) {
                site.replace(term, tokens.text(new Range(term.first() + 1, term.last())), 0, "negate");
            } else if (tokens.operand(term.first()).equals(term)) {
                site.replace(term, site.dialect.not() + tokens.text(term), 0, "negate");
            }
        }
        boolean hasOr = tokens.find(test.first(), test.last(), site.dialect.or()) <= test.last();
        String whole = hasOr ? "(" + tokens.text(test) + ")" : tokens.text(test);
        String and = " " + site.dialect.and() + " ";
        List<String> guards = guards(site, test);
        for (int i = 0; i < guards.size(); i++) {
            site.replace(test, guards.get(i) + and + whole, 0, "guard " + i);
        }
        for (String term : flags(site)) {
            site.replace(
                    test,
                    whole + and + term,
                    1,
                    "flag " + Twins.shape(new Tokens(term, site.dialect), new Range(0, 2)));
        }
    }

    /** That a cell is not empty, an index is on the board, or a container has something in it. */
    private static List<String> guards(EditSite site, Range test) {
        Tokens tokens = site.tokens;
        Set<String> guards = new LinkedHashSet<>();
        for (Range cell : site.code.cells(site.at)) {
            guards.add(tokens.text(cell) + " != 0");
        }
        for (int at : test.tokens().toArray()) {
            if (tokens.is(at, "[") && !tokens.is(at + 1, "-") && tokens.number(at + 1) < 0) {
                String index = tokens.text(tokens.inside(at));
                guards.add(index + " >= 0");
                site.sizes().forEach(size -> guards.add(index + " < " + size));
                if (tokens.isName(at - 1) && site.dialect == Dialect.PYTHON) {
                    guards.add(index + " < len(" + tokens.word(at - 1) + ")");
                }
            }
            boolean takesEnd = tokens.is(at + 1, ".") || (tokens.is(at + 1, "[") && tokens.is(at + 2, "-", "0"));
            if (takesEnd && site.variable(at).isPresent()) {
                guards.add(notEmpty(site.dialect, tokens.word(at)));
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
    private static Set<String> flags(EditSite site) {
        Tokens tokens = site.tokens;
        Set<String> terms = new LinkedHashSet<>();
        for (Statement child : site.at.children) {
            int equals = site.equalsSign(child);
            Range flag = new Range(child.first, equals - 1);
            if (equals > 0 && tokens.is(equals + 1, "true", "True", "1", "false", "False", "0") && site.canName(flag)) {
                terms.add((tokens.is(equals + 1, "true", "True", "1") ? site.dialect.not() : "") + tokens.text(flag));
            }
        }
        return terms;
    }

    /** {@code d == DOWN} may have been meant to hold for another direction too. */
    private static void widenEqualities(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.code.runs(site.at) ? site.own : new int[0]) {
            Range value = tokens.operand(at + 2);
            if (site.variable(at).isEmpty() || !tokens.is(at + 1, "==", "===") || value.isEmpty()) {
                continue;
            }
            Range equality = new Range(at, value.last());
            String start = tokens.text(equality) + " " + site.dialect.or() + " ";
            String subject = tokens.text(equality);
            subject = subject.substring(
                    0, subject.length() - tokens.word(value.last()).length());
            boolean isBound = tokens.is(at - 1, site.dialect.and()) || tokens.is(value.last() + 1, site.dialect.and());
            for (String other : alternatives(tokens, value.last())) {
                site.replace(equality, isBound ? "(" + start + subject + other + ")" : start + subject + other, 1);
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
