package maxtile.fence;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.source.Token;
import maxtile.source.Tokens;

/** C reaches the outside by a name that is known to, or by handing a text, which may be a path, to an unknown one. */
final class CExits extends Exits {
    /** These take texts, and do no harm with them. */
    private static final Pattern HARMLESS =
            Pattern.compile("v?[fs]?n?(scanf|printf)(_s)?|f?(get|put)(s|c|char)(_unlocked)?"
                    + "|f?(read|write)|un?getc|setv?buf|perror|(re|c|m)alloc|free"
                    + "|(static_)?assert|[aq]sort|ato\\w+|sto\\w+|(str|mem)[a-z]+"
                    + "|is[a-z]+|to(upper|lower|_string)|getline|getenv|setlocale"
                    + "|\\w*(string|stream|locale)\\w*|char|void|int|optimize|target"
                    + "|comment|__attribute__|_Pragma|\\w+_cast|\\w+_(error|argument|range)|__builtin_\\w+"
                    // The algorithms, which take an array of characters as they take any other.
                    + "|\\w*(swap|copy|fill|sort|find|count|permutation|element"
                    + "|bound|begin|end)\\w*|min|max|move|reverse|rotate|unique|equal"
                    + "|erase(_if)?|replace(_if)?|remove_if|transform|accumulate"
                    + "|size|(make_)?(pair|tuple)|tie|get|vector|set|map|hash|bitset");

    /** These are exits even where they are not called, since another name may stand for them. */
    private static final Pattern NOTORIOUS =
            Pattern.compile("_?w?(system|popen|unlink|remove|rename|creat|f?open|freopen)"
                    + "(at2?|64|_s)?|v?fork|clone|daemon|_?(exec|spawn)[lv]p?e?"
                    + "|posix_spawnp?|syscall|socket|kill(pg)?|dlopen|dlsym"
                    + "|f?(truncate|chmod|chown|chdir)(at|64)?|(mk|rm)(dir|fifo|nod)(at)?|(sym)?link(at)?|mk[sd]?temp"
                    + "|o?fstream|filebuf|(__)?asm(__)?");

    private final Set<String> defined = new HashSet<>();
    private final Set<String> texts = new HashSet<>();

    CExits(Tokens tokens) {
        super(tokens);
        variables().stream()
                .filter(variable -> variable.type().matches("(?is).*(char|str|void|auto).*")
                        || tokens.is(variable.token() + 1, Token.Kind.STRING))
                .forEach(variable -> texts.add(variable.name()));
        for (int at = 0; at < tokens.size(); at++) {
            boolean isType = tokens.is(at - 1, "struct", "class", "using")
                    && !tokens.word(at).contains("::");
            if (isType || tokens.is(at - 1, "define") || (tokens.is(at + 1, "(") && hasBody(at + 1))) {
                defined.add(plain(at));
            } else if (tokens.is(at, "typedef")) {
                defined.add(plain(tokens.find(at, tokens.size(), ";") - 1));
            }
        }
    }

    private boolean hasBody(int parameters) {
        int next = tokens.skip(parameters);
        // One that returns a pointer to rows has their length after its parameters.
        return tokens.is(
                tokens.is(next, ")") && tokens.is(tokens.partner(next) + 1, "*") && tokens.is(next + 1, "[")
                        ? tokens.skip(next + 1)
                        : next,
                "{",
                "const");
    }

    /** With no namespace and no type arguments. */
    private String plain(int at) {
        String word = tokens.word(at);
        int last = word.lastIndexOf("::");
        String name = last > word.lastIndexOf('>') ? word.substring(last + 2) : word;
        name = name.contains("<") ? name.substring(0, name.indexOf('<')).strip() : name;
        return name.substring(name.lastIndexOf(':') + 1);
    }

    @Override
    boolean isExit(int at) {
        if (!tokens.isName(at) || tokens.is(at - 2, "include")) {
            return tokens.is(at, "#") && tokens.is(at - 1, "#");
        }
        String name = plain(at);
        if (tokens.word(at).contains("filesystem")) {
            return true;
        }
        if (tokens.isMember(at)) {
            return name.equals("open") && tokens.text.contains("fstream") && !opensHarmlessly(at, readsOnly());
        }
        if (NOTORIOUS.matcher(name).matches()) {
            return !isHarmlessUse(at, name) && (tokens.is(at + 1, "(") ? !defined.contains(name) : !isOwn(name));
        }
        return isCall(at)
                && !defined.contains(name)
                && !isOwn(name)
                && !HARMLESS.matcher(name).matches()
                && tokens.inside(at + 1).tokens().anyMatch(this::mayBeText);
    }

    /** A string, or a name that may stand for one. */
    private boolean mayBeText(int at) {
        return tokens.word(at).startsWith("\"") || tokens.is(at, "c_str", "getenv") || texts.contains(tokens.word(at));
    }

    private boolean readsOnly() {
        return IntStream.range(0, tokens.size())
                .noneMatch(at -> plain(at).matches("o?fstream|filebuf") && !tokens.is(at - 2, "include"));
    }

    private boolean isHarmlessUse(int at, String name) {
        return switch (name) {
            case "fopen", "freopen" -> opensHarmlessly(at, false);
            case "ofstream", "fstream" -> opensHarmlessly(at, false) || isBareVariable(at);
            // The one that removes a file takes nothing else, and a macro may stand for both ends of a range.
            case "remove" ->
                tokens.is(at + 1, "(")
                        && tokens.split(tokens.inside(at + 1), ",").size() > 1;
            default -> false;
        };
    }

    private boolean isBareVariable(int type) {
        return tokens.isName(type + 1) && tokens.is(type + 2, ";") && !tokens.is(type - 1, "typedef");
    }

    /** After a type, a name with brackets is being declared. */
    private boolean isCall(int at) {
        return tokens.is(at + 1, "(")
                && (!tokens.isName(at - 1) || tokens.startsLine(at) || tokens.is(at - 2, "define"));
    }
}
