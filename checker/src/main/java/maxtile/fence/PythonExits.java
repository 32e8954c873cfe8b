package maxtile.fence;

import java.util.Optional;
import java.util.Set;
import maxtile.source.Range;
import maxtile.source.Token;
import maxtile.source.Tokens;

/** Python reaches the outside by a module, by {@code open}, or by looking a name up as it runs. */
final class PythonExits extends Exits {
    private static final Set<String> MODULES = words("""
            __future__ abc array ast bisect cmath collections contextlib copy dataclasses datetime decimal enum
            fractions functools gc hashlib heapq io itertools json math numbers numpy operator os pprint queue
            random re resource statistics string struct sys textwrap threading time timeit traceback types typing""");
    private static final Set<String> OF_OS = words("path read write fstat linesep sep devnull environ getenv getcwd");
    private static final Set<String> LOOK_UPS = words("""
            eval exec breakpoint modules FileIO _os _sys
            __import__ __builtins__ __subclasses__ __globals__ __getattribute__ __loader__ __spec__""");

    private static final Set<String> OF_NUMPY = words("savez savez_compressed savetxt tofile memmap ctypeslib f2py");

    /** A module that does nothing, and that every Python has. */
    private static final String IDLE = "errno";

    PythonExits(Tokens tokens) {
        super(tokens);
    }

    @Override
    boolean isExit(int at) {
        String word = tokens.word(at);
        if (!tokens.isName(at) && !word.equals("*")) {
            return hidesExit(at) || namesExit(at);
        }
        int keyword = importBefore(at);
        return keyword >= 0 ? importsExit(at, keyword) : isNameExit(at, word);
    }

    /** A text by which getattr or globals would find one. */
    private boolean namesExit(int at) {
        return tokens.is(at, Token.Kind.STRING) && tokens.word(at).matches(".(__(?!main)\\w+|modules|os|FileIO).");
    }

    /** The "import" or "from" in whose list this name stands, or -1. */
    private int importBefore(int at) {
        int start = at;
        while (tokens.is(start - 1, ",", "(", "as", ".") || (tokens.isName(start - 1) && !tokens.startsLine(start))) {
            start--;
        }
        return tokens.is(start - 1, "import", "from") && !tokens.is(start - 2, "yield") ? start - 1 : -1;
    }

    @Override
    Optional<StandIn> standIn(int exit) {
        int keyword = importBefore(exit);
        if (keyword < 0) {
            return Optional.empty();
        }
        Range name = tokens.operand(exit);
        if (tokens.is(keyword, "from") || tokens.is(exit, "*")) {
            int last = exit;
            while (tokens.skip(last) < tokens.size()
                    && !tokens.startsLine(tokens.skip(last))
                    && !tokens.is(tokens.skip(last), ";")) {
                last = tokens.skip(last);
            }
            return Optional.of(new StandIn(new Range(keyword, tokens.skip(last) - 1), "import " + IDLE))
                    .filter(whole -> tokens.is(keyword, "from"));
        }
        String idle = takesNames(keyword) ? "__name__" : IDLE;
        return Optional.of(
                new StandIn(name, tokens.is(name.last() + 1, "as") ? idle : idle + " as " + tokens.word(exit)));
    }

    /** Whether this "import" follows a "from". */
    private boolean takesNames(int keyword) {
        return tokens.is(keyword, "import") && !tokens.startsLine(keyword) && !tokens.is(keyword - 1, ";", ":");
    }

    private boolean isNameExit(int at, String word) {
        if (word.equals("open")) {
            return tokens.is(at + 1, "(") ? !opensHarmlessly(at, true) : !isOwn(word);
        }
        if (tokens.isMember(at)
                && (OF_NUMPY.contains(word) || word.matches("save|dump"))
                && tokens.text.contains("numpy")) {
            return !isOwn(word);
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
        if (takesNames(keyword)) {
            return tokens.is(keyword - 1, "os")
                    ? !OF_OS.contains(word)
                    : LOOK_UPS.contains(word) || OF_NUMPY.contains(word) || word.matches("open|os|save");
        }
        return !MODULES.contains(word) || (word.equals("os") && tokens.is(at + 1, "as"));
    }
}
