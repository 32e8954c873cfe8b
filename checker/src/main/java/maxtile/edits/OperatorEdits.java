package maxtile.edits;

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
            peekFirst peekLast, peekLast peekFirst, addFirst addLast, addLast addFirst, offerFirst offerLast""";

    private static final Map<String, List<String>> MEANT = Arrays.stream(CONFUSIONS.split(",\\s", -1))
            .map(entry -> List.of(entry.split(" ", -1)))
            .collect(Collectors.toMap(words -> words.get(0), words -> words.subList(1, words.size())));

    private OperatorEdits() {}

    static void swap(EditSite site) {
        Tokens tokens = site.tokens;
        boolean isStream = tokens.has(site.at.head(), "cin", "cout", "std::cin", "std::cout");
        for (int at : site.at.kind == Statement.Kind.FUNCTION ? new int[0] : site.own) {
            List<String> meant = MEANT.getOrDefault(tokens.word(at), List.of());
            boolean isFixed = (isStream && tokens.is(at, "<<", ">>"))
                    || (tokens.is(at, "*", "&") && !endsValue(tokens, at - 1))
                    || site.code.names.isDeclaredAt(at + 1)
                    || site.variable(at).isPresent();
            for (int i = 0; i < meant.size() && !isFixed; i++) {
                boolean isBoundary =
                        meant.get(i).replace("=", "").equals(tokens.word(at).replace("=", ""));
                // Returning the other flag only switches its caller's test off.
                boolean isFlag = tokens.is(at - 1, "return") && tokens.is(at, "true", "false", "True", "False");
                site.replace(Range.of(at), meant.get(i), isFlag ? 5 : isBoundary && i == 0 ? 0 : 1 + i);
            }
            swapEquals(site, at);
            swapOddOnes(site, at);
        }
        swapKeyword(site);
    }

    private static boolean endsValue(Tokens tokens, int at) {
        return tokens.isName(at) || tokens.is(at, Token.Kind.NUMBER) || tokens.is(at, ")", "]");
    }

    private static void swapEquals(EditSite site, int at) {
        Tokens tokens = site.tokens;
        boolean inTest =
                site.code.condition(site.at).filter(test -> test.contains(at)).isPresent();
        if (tokens.is(at, "=") && site.code.runs(site.at) && !site.code.names.isDeclaredAt(at - 1)) {
            if (inTest || (site.equalsSign(site.at) == at && !site.code.names.declares(site.at))) {
                site.replace(Range.of(at), inTest ? "==" : "+=", inTest ? 0 : 3);
            }
        } else if (tokens.is(at, "==")
                && site.isSimpleStep()
                && tokens.operand(site.at.first).last() == at - 1) {
            site.replace(Range.of(at), "=", 0);
        }
    }

    private static void swapOddOnes(EditSite site, int at) {
        Tokens tokens = site.tokens;
        if (tokens.is(at, "/") && site.dialect == Dialect.PYTHON) {
            site.replace(Range.of(at), "//", 0);
        } else if (tokens.is(at, "++", "--") && tokens.is(tokens.enclosing(at), "[")) {
            boolean isPrefix = tokens.isName(at + 1);
            Range both = isPrefix ? new Range(at, at + 1) : new Range(at - 1, at);
            site.replace(both, tokens.word(both.last()) + tokens.word(both.first()), 1);
        } else if (tokens.is(at, "return")
                && tokens.is(at + 1, ";")
                && site.around(1).kind != Statement.Kind.FUNCTION) {
            site.replace(Range.of(at), "continue", 2);
        }
    }

    private static void swapKeyword(EditSite site) {
        Statement at = site.at;
        Range keyword = Range.of(at.first);
        boolean isPython = site.dialect == Dialect.PYTHON;
        if (at.is("while") || (at.is("if") && at.chain().size() == 1)) {
            site.replace(keyword, at.is("if") ? "while" : "if", 3);
        }
        if (at.is("elif")) {
            site.replace(new Range(at.first, at.first + (isPython ? 0 : 1)), "if", 3);
        }
        at.sibling(-1)
                .filter(earlier -> at.is("if") && earlier.is("if", "elif"))
                .ifPresent(earlier -> {
                    String joined = isPython ? "elif" : "else if";
                    Splice splice = site.writer.replace(keyword, joined).reaching(new Range(earlier.first, at.last()));
                    site.add("else", 2, "if", joined, List.of(splice));
                });
        if (isPython && site.isSimpleStep() && at.range().length() == 1 && site.tokens.is(at.first, "return")) {
            site.replace(keyword, "continue", 2);
        }
    }

    /** {@code dfs(++depth)} also changes the depth of the directions that follow. */
    static void stepWithoutStoring(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.own) {
            int opening = tokens.enclosing(at);
            if (tokens.is(at, "++", "--") && tokens.is(opening, "(") && tokens.isName(opening - 1)) {
                int name = tokens.isName(at + 1) ? at + 1 : at - 1;
                String sum = tokens.word(name) + (tokens.is(at, "++") ? " + 1" : " - 1");
                site.replace(
                        new Range(Math.min(at, name), Math.max(at, name)), sum, tokens.isMember(opening - 1) ? 2 : 0);
            }
        }
    }

    /** In Java, == on two Integers compares objects. */
    static void compareValues(EditSite site) {
        Tokens tokens = site.tokens;
        if (site.dialect != Dialect.JAVA || !tokens.text.contains("Integer")) {
            return;
        }
        for (int at : site.own) {
            Range left = tokens.operand(at);
            Range right = tokens.operand(left.last() + 2);
            boolean isBoxed = tokens.is(left.last(), ")")
                    || site.variable(at)
                            .filter(name -> name.type().startsWith("Integer"))
                            .isPresent();
            if (isBoxed && tokens.isName(at) && !tokens.isMember(at) && tokens.is(left.last() + 1, "==", "!=")) {
                String test = tokens.text(left) + ".equals(" + tokens.text(right) + ")";
                site.replace(new Range(at, right.last()), (tokens.is(left.last() + 1, "!=") ? "!" : "") + test, 0, "");
            }
        }
    }
}
