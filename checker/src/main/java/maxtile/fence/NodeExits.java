package maxtile.fence;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import maxtile.source.Range;
import maxtile.source.Token;
import maxtile.source.Tokens;

/** JavaScript reaches the outside by a module, by the writing half of {@code fs}, or by making code as it runs. */
final class NodeExits extends Exits {
    private static final Pattern MODULE = Pattern.compile(
            "[\"'`](node:)?(fs|readline(/promises)?|path|util|os|process|assert|perf_hooks|console|events)[\"'`]");
    private static final Pattern WRITER = Pattern.compile("(write|append|copy)File(Sync)?|(create|File)?WriteStream"
            + "|(open|unlink|rm|rmdir|mkdir|mkdtemp|rename|cp|f?truncate|symlink|link|[fl]?ch(mod|own)|[fl]?utimes)"
            + "(Sync)?");
    private static final Set<String> OTHERS = words("""
            eval Function fetch WebSocket EventSource promises binding dlopen kill chdir execve getBuiltinModule
            mainModule writeReport createRequire _load""");

    NodeExits(Tokens tokens) {
        super(tokens);
    }

    @Override
    boolean isExit(int at) {
        String word = tokens.word(at);
        if (tokens.is(at, Token.Kind.STRING)) {
            return isStringExit(at, word);
        }
        if (tokens.is(at, "require", "import")) {
            return tokens.is(at + 1, "(")
                    ? !(MODULE.matcher(tokens.word(at + 2)).matches() && tokens.is(at + 3, ")"))
                    : word.equals("require") && !tokens.is(at + 2, "main");
        }
        if (tokens.is(at, "fs", "process", "globalThis") && tokens.is(at + 1, "[")) {
            return true;
        }
        return tokens.isName(at) && leadsOut(word) && !opensOnlyInside(at) && (tokens.isMember(at) || !isOwn(word));
    }

    @Override
    Optional<StandIn> standIn(int exit) {
        if (tokens.is(exit, "require") && tokens.is(exit + 1, "(")) {
            return Optional.of(new StandIn(Range.of(exit), "Object"));
        }
        int start = exit;
        while (start > 0 && !tokens.is(start, "import")) {
            start--;
        }
        return Optional.of(new StandIn(new Range(start, exit), ""))
                .filter(statement -> tokens.is(exit - 1, "from", "import"));
    }

    private boolean isStringExit(int at, String word) {
        String content = word.substring(1, Math.max(1, word.length() - 1));
        return hidesExit(at)
                || (tokens.is(at - 1, "from", "import") && !MODULE.matcher(word).matches())
                || (tokens.is(at - 1, "[") && leadsOut(content));
    }

    private boolean opensOnlyInside(int at) {
        return tokens.is(at, "writeFileSync", "appendFileSync", "createWriteStream", "openSync")
                && opensHarmlessly(at, tokens.is(at, "openSync"))
                && !tokens.is(at + 4, "'r'", "\"r\"");
    }

    private static boolean leadsOut(String name) {
        return OTHERS.contains(name) || WRITER.matcher(name).matches();
    }
}
