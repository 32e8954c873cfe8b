package maxtile.fence;

import java.util.Set;
import maxtile.source.Tokens;

/** Python reaches the outside by a module, by {@code open}, or by looking a name up as it runs. */
final class PythonExits extends Exits {
    private static final Set<String> MODULES = words("""
            __future__ abc array bisect collections copy dataclasses datetime decimal enum functools heapq io
            itertools json math operator os pprint queue random re string sys threading time typing""");
    private static final Set<String> OF_OS = words("path read write fstat linesep sep devnull environ getenv getcwd");
    private static final Set<String> LOOK_UPS = words("""
            eval exec getattr globals locals vars breakpoint modules attrgetter methodcaller FileIO _os _sys
            __import__ __builtins__ __subclasses__ __globals__ __getattribute__ __loader__ __spec__""");

    PythonExits(Tokens tokens) {
        super(tokens);
    }

    @Override
    boolean isExit(int at) {
        String word = tokens.word(at);
        if (!tokens.isName(at) && !word.equals("*")) {
            return hidesExit(at);
        }
        int start = at;
        while (tokens.is(start - 1, ",", "(", "as", ".") || (tokens.isName(start - 1) && !tokens.startsLine(start))) {
            start--;
        }
        if (tokens.is(start - 1, "import", "from") && !tokens.is(start - 2, "yield")) {
            return importsExit(at, start - 1);
        }
        return isNameExit(at, word);
    }

    private boolean isNameExit(int at, String word) {
        if (word.equals("open")) {
            return tokens.is(at + 1, "(") ? !opensHarmlessly(at, true) : !isOwn(word);
        }
        return word.equals("os")
                ? !(tokens.is(at + 1, ".") && OF_OS.contains(tokens.word(at + 2))) && !isOwn(word)
                : LOOK_UPS.contains(word) && (tokens.isMember(at) || tokens.is(at + 1, "(") || !isOwn(word));
    }

    private boolean importsExit(int at, int keyword) {
        String word = tokens.word(at);
        if (tokens.is(at - 1, "as", ".")) {
            return false;
        }
        if (tokens.is(keyword, "import") && !tokens.startsLine(keyword) && !tokens.is(keyword - 1, ";", ":")) {
            return tokens.is(keyword - 1, "os")
                    ? !OF_OS.contains(word)
                    : LOOK_UPS.contains(word) || word.equals("open") || word.equals("os");
        }
        return !MODULES.contains(word) || (word.equals("os") && tokens.is(at + 1, "as"));
    }
}
