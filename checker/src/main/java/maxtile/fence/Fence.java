package maxtile.fence;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Token;
import maxtile.source.Tokens;

/**
 * Disarms every call in a text that could write a file elsewhere, start a process or open a socket. A copy fails where
 * it would have made one, so a copy that passes never needed it. Every line keeps its number.
 */
public final class Fence {
    /** A name that no program defines. */
    private static final String UNDEFINED = "maxtile_fenced";

    private Fence() {}

    /** The names that would be disarmed, in the order of the text. */
    public static List<Token> exitsIn(String text, Dialect dialect) {
        Exits exits = Exits.of(new Tokens(text, dialect));
        return exits.all().mapToObj(exits.tokens::get).toList();
    }

    public static String around(String text, Dialect dialect) {
        Tokens tokens = new Tokens(text, dialect);
        String[] before = new String[tokens.size()];
        String[] after = new String[tokens.size()];
        Arrays.fill(before, "");
        Arrays.fill(after, "");
        Set<Integer> renamed = new HashSet<>();
        Exits.of(tokens).all().forEach(exit -> {
            Range trapped = trappable(tokens, exit);
            if (isConsoleHabit(tokens, exit)) {
                before[exit] += "0&&";
            } else if (trapped.isEmpty()) {
                renamed.add(exit);
            } else {
                boolean isJava = dialect == Dialect.JAVA;
                before[trapped.first()] += isJava ? "java.util.Collections.singletonList(" : "(__builtin_trap(),";
                after[trapped.last()] += isJava ? ").get(1)" : ")";
            }
        });
        StringBuilder fenced = new StringBuilder();
        int copied = 0;
        for (int at = 0; at < tokens.size(); at++) {
            fenced.append(text, copied, tokens.get(at).start())
                    .append(before[at])
                    .append(
                            renamed.contains(at)
                                    ? UNDEFINED + tokens.word(at).replaceAll("[^\n]", "")
                                    : tokens.word(at))
                    .append(after[at]);
            copied = tokens.get(at).end();
        }
        return fenced.append(text, copied, text.length()).toString();
    }

    /** A compiled text has to build still, so what fails there is the call's first argument, before the call. */
    private static Range trappable(Tokens tokens, int exit) {
        int opening = Exits.opening(tokens, exit);
        if (!tokens.dialect.isCompiled() || opening < 0) {
            return new Range(0, -1);
        }
        Range arguments = tokens.inside(opening);
        if (arguments.isEmpty()) {
            boolean isPlainCall = tokens.dialect.isCOrCpp() && opening == exit + 1 && !tokens.isMember(exit);
            return isPlainCall ? new Range(exit, opening + 1) : arguments;
        }
        return tokens.split(arguments, ",").get(0);
    }

    /** Visual Studio's users end with {@code system("pause");}, which is skipped. */
    private static boolean isConsoleHabit(Tokens tokens, int exit) {
        return tokens.dialect.isCOrCpp()
                && tokens.word(exit + 2).matches("(?i)\"(pause|cls)\"")
                && tokens.is(exit + 4, ";")
                && tokens.is(exit - 1, ";", "{", "}");
    }
}
