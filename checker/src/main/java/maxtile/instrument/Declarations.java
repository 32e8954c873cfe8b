package maxtile.instrument;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads declarations, and remembers the program's own names for types. */
final class Declarations {
    /** A type, and the token after it. */
    record Specifier(Type type, int end) {}

    /** Gives each structure's body to whoever reads members, with its name. */
    interface Bodies {
        void read(Type.Structure structure, String name, int openingBrace);
    }

    private static final Set<String> QUALIFIERS = Set.of(
            "static",
            "const",
            "constexpr",
            "inline",
            "extern",
            "register",
            "volatile",
            "typename",
            "mutable",
            "typedef",
            "restrict",
            "__restrict",
            "__restrict__");
    private static final Pattern NUMBER = Pattern.compile("int|long|short|signed|unsigned|size_t|u?int(16|32|64)_t");
    private static final Set<String> OTHER =
            Set.of("void", "float", "double", "char", "bool", "_Bool", "int8_t", "uint8_t");
    private static final Set<String> STATEMENTS =
            Set.of("return", "delete", "new", "goto", "throw", "using", "sizeof", "friend", "operator");

    final Map<String, Type> named = new HashMap<>();

    private final OwnTokens tokens;
    private final Bodies bodies;

    Declarations(OwnTokens tokens, Bodies bodies) {
        this.tokens = tokens;
        this.bodies = bodies;
    }

    /** Adds what is declared from this token on to the scope. It adds nothing if this is no declaration. */
    void read(int start, Map<String, Type> scope) {
        if (tokens.is(start, "using") && tokens.is(start + 2, "=")) {
            specifier(start + 3)
                    .ifPresent(base -> named.put(tokens.get(start + 1), withSuffixes(base.type(), base.end())));
            return;
        }
        specifier(start).ifPresent(base -> {
            int at = base.end();
            while (declarator(base.type(), at, tokens.is(start, "typedef") ? named : scope)) {
                at = tokens.find(at, ",", ";", ":");
                if (!tokens.is(at++, ",")) {
                    break;
                }
            }
        });
    }

    /** The parameters in the parentheses that open here. An array among them is really a pointer. */
    Map<String, Type> parameters(int opening) {
        Map<String, Type> parameters = new LinkedHashMap<>();
        for (int at = opening; tokens.is(at, "(", ","); ) {
            Optional<Specifier> base = specifier(at + 1);
            base.ifPresent(type -> declarator(type.type(), type.end(), parameters));
            at = tokens.find(base.map(Specifier::end).orElse(at + 1), ",");
        }
        parameters.replaceAll(
                (name, type) -> type instanceof Type.Array array ? new Type.Pointer(array.element()) : type);
        return parameters;
    }

    private int pastQualifiers(int from) {
        int at = from;
        while (QUALIFIERS.contains(tokens.get(at))) {
            at++;
        }
        return at;
    }

    private Optional<Specifier> specifier(int start) {
        int at = pastQualifiers(start);
        if (tokens.is(at, "struct", "class", "union", "enum")) {
            return Optional.of(tagged(at));
        }
        Type type = null;
        for (Type word = builtIn(at); word != null; word = builtIn(at)) {
            type = type == null || word != Type.Plain.NUMBER ? word : type;
            at = pastQualifiers(at + 1);
        }
        if (type != null) {
            return Optional.of(new Specifier(type, at));
        }
        if (!tokens.isName(at) || STATEMENTS.contains(tokens.get(at))) {
            return Optional.empty();
        }
        int last = at;
        for (at = tokens.skipTemplateArguments(at + 1);
                tokens.is(at, "::");
                at = tokens.skipTemplateArguments(at + 2)) {
            last = at + 1;
        }
        return Optional.of(new Specifier(named.getOrDefault(tokens.lastName(last), Type.Plain.UNKNOWN), at));
    }

    private @Nullable Type builtIn(int at) {
        String word = tokens.get(at);
        if (NUMBER.matcher(word).matches()) {
            return Type.Plain.NUMBER;
        }
        return OTHER.contains(word) ? Type.Plain.OTHER : null;
    }

    private Specifier tagged(int keyword) {
        int at = keyword + (tokens.is(keyword + 1, "class", "struct") ? 2 : 1);
        String name = tokens.isName(at) ? tokens.get(at++) : "";
        int brace = tokens.is(at, ":", "final") ? tokens.find(at, "{", ";") : at;
        if (!tokens.is(brace, "{")) {
            return new Specifier(named.getOrDefault(name, Type.Plain.OTHER), at);
        }
        Type type = tokens.is(keyword, "enum") ? Type.Plain.OTHER : new Type.Structure();
        named.put(name, type);
        if (type instanceof Type.Structure structure) {
            bodies.read(structure, name, brace);
        }
        return new Specifier(type, tokens.skip(brace));
    }

    /** Returns whether a variable is declared here. */
    private boolean declarator(Type base, int start, Map<String, Type> scope) {
        Type type = base;
        int at = pastQualifiers(start);
        for (; tokens.is(at, "*", "&", "&&"); at = pastQualifiers(at + 1)) {
            type = tokens.is(at, "*") ? new Type.Pointer(type) : type;
        }
        if (tokens.is(at, "[") && tokens.is(at - (tokens.is(at - 1, "auto") ? 1 : 2), "auto")) {
            IntStream.range(at, tokens.skip(at))
                    .filter(tokens::isName)
                    .forEach(name -> scope.put(tokens.get(name), Type.Plain.UNKNOWN));
            return true;
        }
        if (tokens.is(at, "(") && tokens.is(at + 1, "*", "&") && tokens.is(at + 3, ")") && base != Type.Plain.UNKNOWN) {
            Type inner = tokens.is(at + 4, "(") ? Type.Plain.OTHER : withSuffixes(type, at + 4);
            scope.put(tokens.get(at + 2), tokens.is(at + 1, "*") ? new Type.Pointer(inner) : inner);
            return true;
        }
        boolean declares = tokens.isName(at) && tokens.is(at + 1, "[", "=", "(", ",", ";", "{", ":", ")");
        if (declares) {
            scope.put(tokens.get(at), isPrototype(at + 1) ? Type.Plain.OTHER : withSuffixes(type, at + 1));
        }
        return declares;
    }

    /** Tells {@code Grid f(int d);} from {@code Grid g(n);}. */
    private boolean isPrototype(int opening) {
        return tokens.is(opening, "(")
                && (tokens.is(opening + 1, ")", "const")
                        || builtIn(opening + 1) != null
                        || named.containsKey(tokens.get(opening + 1))
                        || specifier(opening + 1)
                                .filter(type -> tokens.isName(type.end())
                                        || tokens.is(type.end(), "&")
                                        || (tokens.get(type.end() - 1).endsWith(">") && !tokens.is(type.end(), "(")))
                                .isPresent());
    }

    private Type withSuffixes(Type element, int at) {
        return tokens.is(at, "[") ? new Type.Array(withSuffixes(element, tokens.skip(at))) : element;
    }
}
