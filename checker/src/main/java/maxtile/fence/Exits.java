package maxtile.fence;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.source.Code;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Token;
import maxtile.source.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * The tokens by which a text could reach the outside. A library that is not known to be harmless is one as a whole, and
 * in the known ones so is each name that writes, starts or connects.
 */
abstract class Exits {
    /** A stream's number, or a name with no folder in it, which stays in the run's own. */
    private static final Pattern INSIDE = Pattern.compile("\\d|[\"'](/dev/(null|stdin|stdout)|\\w[\\w. -]*)[\"']");

    private static final Pattern READING_MODE = Pattern.compile("[\"']r[bt]?[\"']");

    record StandIn(Range range, String text) {}

    final Tokens tokens;
    private @Nullable List<Names.Variable> variables;

    Exits(Tokens tokens) {
        this.tokens = tokens;
    }

    static Exits of(Tokens tokens) {
        return switch (tokens.dialect) {
            case C, CPP -> new CExits(tokens);
            case JAVA -> new JavaExits(tokens);
            case PYTHON -> new PythonExits(tokens);
            case JAVASCRIPT -> new NodeExits(tokens);
        };
    }

    abstract boolean isExit(int at);

    /**
     * For an exit that only brings in a library, what stands in its place. A program that never uses the
     * library then runs as it did, and any other fails where it does.
     */
    Optional<StandIn> standIn(int exit) {
        return Optional.empty();
    }

    IntStream all() {
        return IntStream.range(0, tokens.size()).filter(this::isExit);
    }

    static Set<String> words(String spaced) {
        return new HashSet<>(List.of(spaced.strip().split("\\s+", -1)));
    }

    /** The bracket of the arguments that follow this name, or the variable that it declares. Else -1. */
    static int opening(Tokens tokens, int name) {
        int next = tokens.dialect.isCOrCpp() && tokens.isName(name + 1) ? name + 2 : name + 1;
        return tokens.is(next, "(") || (next > name + 1 && tokens.is(next, "{")) ? next : -1;
    }

    /** Whether the program gives this name a meaning itself. */
    boolean isOwn(String name) {
        return variables().stream().anyMatch(variable -> variable.name().equals(name));
    }

    final List<Names.Variable> variables() {
        variables = variables == null ? new Code(tokens.text, tokens.dialect).names.all() : variables;
        return variables;
    }

    /** Whether the call here opens a file in the run's own folder, or opens one only to read it. */
    boolean opensHarmlessly(int name, boolean readsByDefault) {
        int opening = opening(tokens, name);
        List<String> arguments = opening < 0
                ? List.of()
                : tokens.split(tokens.inside(opening), ",").stream()
                        .map(tokens::text)
                        .filter(argument -> !argument.startsWith("encoding"))
                        .toList();
        if (arguments.isEmpty() || arguments.get(0).startsWith("*")) {
            return false;
        }
        return INSIDE.matcher(arguments.get(0)).matches()
                || (arguments.size() == 1
                        ? readsByDefault
                        : READING_MODE.matcher(arguments.get(1)).matches());
    }

    /** A formatted string holds code. */
    boolean hidesExit(int at) {
        String word = tokens.word(at);
        int first = word.indexOf('{');
        if (!tokens.is(at, Token.Kind.STRING)
                || first < 0
                || !(word.startsWith("`") || tokens.word(at - 1).matches("(?i)r?fr?"))) {
            return false;
        }
        Tokens inner = new Tokens(word.substring(first, word.length() - 1), tokens.dialect);
        return of(inner)
                .all()
                .anyMatch(
                        exit -> inner.isMember(exit) || inner.is(exit + 1, "(", ".", "[") || !isOwn(inner.word(exit)));
    }
}
