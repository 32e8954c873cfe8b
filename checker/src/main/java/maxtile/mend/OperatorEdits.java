package maxtile.mend;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Token;
import maxtile.source.Tokens;

/** Edits of one operator or keyword. */
final class OperatorEdits {
    /** Each word, then what people meant by it, the likeliest first. */
    private static final String CONFUSIONS = """
            < <= >, <= < >=, > >= <, >= > <=, == != >= <= >, != == < >, === !== >= <=, !== ===,
            + - *, - +, * << +, ++ --, -- ++, += -= = *=, -= +=, *= +=, <<= >>=, << >>, >> <<, % /,
            && ||, || &&, and or, or and, & |, true false, false true, True False, False True,
            break continue, continue break, max min, min max, floor ceil, ceil floor, any all, all any,
            pop popleft shift, popleft pop, shift pop, push unshift, unshift push, append appendleft,
            appendleft append, front back, back front, push_back push_front, push_front push_back,
            pop_back pop_front, pop_front pop_back, poll peek, peek poll, pollFirst pollLast, pollLast pollFirst,
            peekFirst peekLast, peekLast peekFirst, addFirst addLast, addLast addFirst, offerFirst offerLast,
            permutations product""";

    private static final Map<String, List<String>> MEANT = Arrays.stream(CONFUSIONS.split(",\\s", -1))
            .map(entry -> List.of(entry.split(" ", -1)))
            .collect(Collectors.toMap(words -> words.get(0), words -> words.subList(1, words.size())));

    private OperatorEdits() {}

    static void swap(Spot spot) {
        Tokens tokens = spot.tokens;
        boolean isStream = tokens.has(spot.at.head(), "cin", "cout", "std::cin", "std::cout");
        for (int at : spot.at.kind == Statement.Kind.FUNCTION ? new int[0] : spot.own) {
            List<String> meant = MEANT.getOrDefault(tokens.word(at), List.of());
            boolean isFixed = (isStream && tokens.is(at, "<<", ">>"))
                    || (tokens.is(at, "*", "&") && !endsValue(tokens, at - 1))
                    || spot.code.names.isDeclaredAt(at + 1)
                    || spot.variable(at).isPresent();
            for (int i = 0; i < meant.size() && !isFixed; i++) {
                boolean isBoundary =
                        meant.get(i).replace("=", "").equals(tokens.word(at).replace("=", ""));
                spot.replace(Range.of(at), meant.get(i), isBoundary && i == 0 ? 0 : 1 + i);
            }
            swapEquals(spot, at);
            swapOddOnes(spot, at);
        }
        swapKeyword(spot);
    }

    private static boolean endsValue(Tokens tokens, int at) {
        return tokens.isName(at) || tokens.is(at, Token.Kind.NUMBER) || tokens.is(at, ")", "]");
    }

    private static void swapEquals(Spot spot, int at) {
        Tokens tokens = spot.tokens;
        boolean inTest =
                spot.code.condition(spot.at).filter(test -> test.contains(at)).isPresent();
        if (tokens.is(at, "=") && spot.code.runs(spot.at) && !spot.code.names.isDeclaredAt(at - 1)) {
            if (inTest || (spot.equalsSign(spot.at) == at && !spot.code.names.declares(spot.at))) {
                spot.replace(Range.of(at), inTest ? "==" : "+=", inTest ? 0 : 3);
            }
        } else if (tokens.is(at, "==")
                && spot.isSimpleStep()
                && tokens.operand(spot.at.first).last() == at - 1) {
            spot.replace(Range.of(at), "=", 0);
        }
    }

    private static void swapOddOnes(Spot spot, int at) {
        Tokens tokens = spot.tokens;
        if (tokens.is(at, "/") && spot.dialect == Dialect.PYTHON) {
            spot.replace(Range.of(at), "//", 0);
        } else if (tokens.is(at, "++", "--") && tokens.is(tokens.enclosing(at), "[")) {
            boolean isPrefix = tokens.isName(at + 1);
            Range both = isPrefix ? new Range(at, at + 1) : new Range(at - 1, at);
            spot.replace(both, tokens.word(both.last()) + tokens.word(both.first()), 1);
        } else if (tokens.is(at, "return")
                && tokens.is(at + 1, ";")
                && spot.around(1).kind != Statement.Kind.FUNCTION) {
            spot.replace(Range.of(at), "continue", 2);
        }
    }

    private static void swapKeyword(Spot spot) {
        Statement at = spot.at;
        Range keyword = Range.of(at.first);
        boolean isPython = spot.dialect == Dialect.PYTHON;
        if (at.is("while") || (at.is("if") && at.chain().size() == 1)) {
            spot.replace(keyword, at.is("if") ? "while" : "if", 3);
        }
        if (at.is("elif")) {
            spot.replace(new Range(at.first, at.first + (isPython ? 0 : 1)), "if", 3);
        }
        at.sibling(-1)
                .filter(earlier -> at.is("if") && earlier.is("if", "elif"))
                .ifPresent(earlier -> {
                    String joined = isPython ? "elif" : "else if";
                    Splice splice = spot.typist.replace(keyword, joined).reaching(new Range(earlier.first, at.last()));
                    spot.add("else", 2, "if", joined, List.of(splice));
                });
        if (isPython && spot.isSimpleStep() && at.range().length() == 1 && spot.tokens.is(at.first, "return")) {
            spot.replace(keyword, "continue", 2);
        }
    }

    /** {@code dfs(++depth)} also changes the depth of the directions that follow. */
    static void stepWithoutStoring(Spot spot) {
        Tokens tokens = spot.tokens;
        for (int at : spot.own) {
            int opening = tokens.enclosing(at);
            if (tokens.is(at, "++", "--") && tokens.is(opening, "(") && tokens.isName(opening - 1)) {
                int name = tokens.isName(at + 1) ? at + 1 : at - 1;
                String sum = tokens.word(name) + (tokens.is(at, "++") ? " + 1" : " - 1");
                spot.replace(
                        new Range(Math.min(at, name), Math.max(at, name)), sum, tokens.isMember(opening - 1) ? 2 : 0);
            }
        }
    }

    /** In Java, == on two Integers compares objects. */
    static void compareValues(Spot spot) {
        Tokens tokens = spot.tokens;
        if (spot.dialect != Dialect.JAVA || !tokens.text.contains("Integer")) {
            return;
        }
        for (int at : spot.own) {
            Range left = tokens.operand(at);
            Range right = tokens.operand(left.last() + 2);
            boolean isBoxed = tokens.is(left.last(), ")")
                    || spot.variable(at)
                            .filter(name -> name.type().startsWith("Integer"))
                            .isPresent();
            if (isBoxed && tokens.isName(at) && !tokens.isMember(at) && tokens.is(left.last() + 1, "==", "!=")) {
                String test = tokens.text(left) + ".equals(" + tokens.text(right) + ")";
                spot.replace(new Range(at, right.last()), (tokens.is(left.last() + 1, "!=") ? "!" : "") + test, 0, "");
            }
        }
    }
}
