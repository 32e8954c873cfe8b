package maxtile.fence;

import java.util.List;
import java.util.stream.IntStream;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Token;
import maxtile.source.Tokens;

/**
 * Disarms every call in a text that could write a file elsewhere, start a process or open a socket. A copy fails where
 * it would have made one, so a copy that passes never needed it. Every line keeps its number.
 */
public final class Fence {
    /** A name that no program defines, and the words by which a run says that it was stopped. */
    private static final String MARK = "maxtile_fenced";

    /** How C ends there. */
    private static final int EXIT_CODE = 97;

    private Fence() {}

    /** The names that would be disarmed, in the order of the text. */
    public static List<Token> exitsIn(String text, Dialect dialect) {
        Exits exits = Exits.of(new Tokens(text, dialect));
        return exits.all().mapToObj(exits.tokens::get).toList();
    }

    /** Whether a run of a disarmed text ended at one of those. */
    public static boolean hasStopped(int exitCode, String errors) {
        return exitCode == EXIT_CODE || errors.contains(MARK);
    }

    public static String around(String text, Dialect dialect) {
        Tokens tokens = new Tokens(text, dialect);
        String[] words =
                IntStream.range(0, tokens.size()).mapToObj(tokens::word).toArray(String[]::new);
        Exits exits = Exits.of(tokens);
        exits.all().forEach(exit -> disarm(exits, exit, words));
        StringBuilder fenced = new StringBuilder();
        int copied = 0;
        for (int at = 0; at < tokens.size(); at++) {
            fenced.append(text, copied, tokens.get(at).start()).append(words[at]);
            copied = tokens.get(at).end();
        }
        return fenced.append(text, copied, text.length()).toString();
    }

    private static void disarm(Exits exits, int exit, String[] words) {
        Tokens tokens = exits.tokens;
        Exits.StandIn standIn = exits.standIn(exit).orElse(null);
        Range trapped = trappable(tokens, exit);
        if (standIn != null) {
            standIn.range().tokens().forEach(at -> words[at] = "");
            words[standIn.range().first()] = standIn.text();
        } else if (isConsoleHabit(tokens, exit)) {
            words[exit] = "0&&" + words[exit];
        } else if (trapped.isEmpty()) {
            // Two names that are taken from one module have to stay apart.
            words[exit] = MARK + exit + tokens.word(exit).replaceAll("[^\n]", "");
        } else if (tokens.dialect == Dialect.JAVA) {
            words[trapped.first()] = "java.util.Objects.requireNonNull(true?null:" + words[trapped.first()];
            words[trapped.last()] += ",\"" + MARK + "\")";
        } else {
            words[trapped.first()] = "(__builtin__Exit(" + EXIT_CODE + ")," + words[trapped.first()];
            words[trapped.last()] += ")";
        }
    }

    /** A compiled text has to build still, so what fails there is the call's first argument, before the call. */
    private static Range trappable(Tokens tokens, int exit) {
        int opening = Exits.opening(tokens, exit);
        if (!tokens.dialect.isCompiled() || opening < 0) {
            return Range.NONE;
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
