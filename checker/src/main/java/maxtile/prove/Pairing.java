package maxtile.prove;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Statement;

/** Says which statements of two versions are the same ones, changed or not. */
final class Pairing {
    /** Below this likeness two statements share little but their punctuation. */
    private static final double LEAST_LIKENESS = 0.4;

    private final Code own;
    private final Code other;
    private final Map<Statement, Map<String, Integer>> phrases = new HashMap<>();

    Pairing(Code own, Code other) {
        this.own = own;
        this.other = other;
    }

    /** For each of the learner's siblings that has one, the other's. They keep their order, and pair the most. */
    Map<Statement, Statement> of(List<Statement> mine, List<Statement> theirs) {
        double[][] most = new double[mine.size() + 1][theirs.size() + 1];
        for (int i = mine.size() - 1; i >= 0; i--) {
            for (int k = theirs.size() - 1; k >= 0; k--) {
                most[i][k] = Math.max(
                        most[i + 1][k + 1] + worth(mine.get(i), theirs.get(k)),
                        Math.max(most[i + 1][k], most[i][k + 1]));
            }
        }
        Map<Statement, Statement> pairs = new HashMap<>();
        for (int i = 0, k = 0; i < mine.size() && k < theirs.size(); ) {
            double worth = worth(mine.get(i), theirs.get(k));
            if (worth > 0 && most[i][k] == most[i + 1][k + 1] + worth) {
                pairs.put(mine.get(i++), theirs.get(k++));
            } else if (most[i][k] == most[i + 1][k]) {
                i++;
            } else {
                k++;
            }
        }
        return pairs;
    }

    /** A function is the same one wherever it has been moved to. */
    boolean areNamesakes(Statement mine, Statement theirs) {
        String name = own.calls().nameOf(mine);
        return !name.isEmpty() && name.equals(other.calls().nameOf(theirs));
    }

    private double worth(Statement mine, Statement theirs) {
        boolean areKin = mine.kind == theirs.kind
                && (mine.keyword.equals(theirs.keyword)
                        || (mine.is("if", "elif", "else") && theirs.is("if", "elif", "else")))
                && mine.head().isEmpty() == theirs.head().isEmpty()
                && tail(own, mine).equals(tail(other, theirs));
        if (!areKin) {
            return 0;
        }
        double likeness = likeness(mine, theirs);
        boolean isSame = likeness >= LEAST_LIKENESS
                || areNamesakes(mine, theirs)
                || mine.kind == Statement.Kind.TYPE
                || (!mine.children.isEmpty()
                        && own.tokens.words(mine.head()).equals(other.tokens.words(theirs.head())));
        return isSame
                ? likeness * Math.min(mine.range().length(), theirs.range().length())
                : 0;
    }

    /** What follows its body, as the test of a "do" does. */
    private static List<String> tail(Code code, Statement statement) {
        int brace = statement.head().last() + 1;
        return statement.is("do") || (statement.kind == Statement.Kind.TYPE && code.dialect.isCOrCpp())
                ? code.tokens.words(new Range(code.tokens.skip(brace), statement.last()))
                : List.of();
    }

    /** From 0 to 1: the share of their tokens, and of their pairs of tokens, that both have. */
    private double likeness(Statement mine, Statement theirs) {
        Map<String, Integer> others = phrasesOf(other, theirs);
        int shared = 0;
        for (Map.Entry<String, Integer> phrase : phrasesOf(own, mine).entrySet()) {
            shared += Math.min(phrase.getValue(), others.getOrDefault(phrase.getKey(), 0));
        }
        return (double) shared / (mine.range().length() + theirs.range().length());
    }

    private Map<String, Integer> phrasesOf(Code code, Statement statement) {
        return phrases.computeIfAbsent(statement, same -> {
            Map<String, Integer> counts = new HashMap<>();
            statement.range().tokens().forEach(at -> {
                counts.merge(code.tokens.word(at), 1, Integer::sum);
                counts.merge(
                        (at == statement.first ? "" : code.tokens.word(at - 1)) + " " + code.tokens.word(at),
                        1,
                        Integer::sum);
            });
            return counts;
        });
    }
}
