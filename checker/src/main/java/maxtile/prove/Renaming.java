package maxtile.prove;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maxtile.source.Code;
import maxtile.source.Names;
import maxtile.source.Statement;
import maxtile.source.Token;
import maxtile.source.Tokens;

/** Gives another version the learner's names wherever it has only renamed, and takes out its comments. */
final class Renaming {
    /** A name where it means one thing: in a function that declares it, or else in the whole file. */
    private record Name(Statement scope, String word) {}

    private final Code own;
    private final Code other;
    private final List<Optional<Name>> names;
    private final Map<Name, Map<String, Integer>> votes = new LinkedHashMap<>();

    private Renaming(Code own, Code other) {
        this.own = own;
        this.other = other;
        names = IntStream.range(0, other.tokens.size()).mapToObj(this::nameAt).toList();
    }

    static Code of(Code own, Code other) {
        Renaming renaming = new Renaming(own, other);
        renaming.vote();
        Map<Name, String> renamed = renaming.elect();
        return spelled(other, at -> renaming.names.get(at).map(renamed::get).orElse(other.tokens.word(at)));
    }

    static Code uncommented(Code other) {
        return spelled(other, other.tokens::word);
    }

    /** Statements of the same shape in the same order are taken for the same, and each pair of names is a vote. */
    private void vote() {
        List<Integer> owns = new ArrayList<>(
                IntStream.range(0, own.statements.size()).boxed().toList());
        List<Integer> others = new ArrayList<>(
                IntStream.range(0, other.statements.size()).boxed().toList());
        List<AbstractDelta<String>> deltas =
                DiffUtils.diff(shapes(own), shapes(other)).getDeltas();
        for (int i = deltas.size() - 1; i >= 0; i--) {
            Chunk<String> gone = deltas.get(i).getSource();
            Chunk<String> added = deltas.get(i).getTarget();
            owns.subList(gone.getPosition(), gone.getPosition() + gone.size()).clear();
            others.subList(added.getPosition(), added.getPosition() + added.size())
                    .clear();
        }
        for (int i = 0; i < owns.size(); i++) {
            int[] mine = own.statements.get(owns.get(i)).ownTokens();
            int[] theirs = other.statements.get(others.get(i)).ownTokens();
            for (int k = 0; k < mine.length; k++) {
                String word = own.tokens.word(mine[k]);
                names.get(theirs[k])
                        .ifPresent(name -> votes.computeIfAbsent(name, same -> new LinkedHashMap<>())
                                .merge(word, 1, Integer::sum));
            }
        }
    }

    private static List<String> shapes(Code code) {
        return code.statements.stream()
                .map(statement -> Arrays.stream(statement.ownTokens())
                        .mapToObj(at -> code.tokens.isName(at) ? "name" : code.tokens.word(at))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private Map<Name, String> elect() {
        Set<String> declared =
                own.names.all().stream().map(Names.Variable::name).collect(Collectors.toSet());
        Map<Name, String> renamed = new LinkedHashMap<>();
        votes.forEach((name, counts) -> {
            String word = Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            // One vote for a name that is used often is from two statements that only look alike.
            boolean isChance = counts.getOrDefault(word, 0) == 1 && Collections.frequency(names, Optional.of(name)) > 2;
            if (!isChance
                    && declared.contains(word)
                    && counts.getOrDefault(word, 0) > counts.getOrDefault(name.word, 0)) {
                renamed.put(name, word);
            }
        });
        // Undoing one may make another clash.
        for (int before = -1; before != renamed.size(); ) {
            before = renamed.size();
            List.copyOf(renamed.keySet()).stream()
                    .filter(name -> clashes(name, renamed))
                    .findFirst()
                    .ifPresent(renamed::remove);
        }
        return renamed;
    }

    /** Whether its new spelling is that of something else, in a function or a top level where both are used. */
    private boolean clashes(Name name, Map<Name, String> renamed) {
        Set<Statement> places = new HashSet<>();
        Set<Statement> rivals = new HashSet<>();
        for (int at = 0; at < other.tokens.size(); at++) {
            Name used = names.get(at).orElse(new Name(other.root, other.tokens.word(at)));
            if (used.equals(name)) {
                places.add(functionAt(at));
            } else if (!other.tokens.isMember(at)
                    && renamed.getOrDefault(used, used.word).equals(renamed.get(name))) {
                rivals.add(functionAt(at));
            }
        }
        return !Collections.disjoint(places, rivals);
    }

    /** Empty for anything that the version does not declare. */
    private Optional<Name> nameAt(int token) {
        String word = other.tokens.word(token);
        List<Names.Variable> variables = other.tokens.isName(token)
                ? other.names.all().stream()
                        .filter(variable -> variable.name().equals(word))
                        .toList()
                : List.of();
        Statement function = functionAt(token);
        boolean isLocal = !other.tokens.isMember(token)
                && variables.stream()
                        .anyMatch(variable -> variable.rank() >= 0 && functionAt(variable.token()) == function)
                && function.children.stream()
                        .noneMatch(
                                step -> other.tokens.is(step.first, "global") && other.tokens.has(step.head(), word));
        boolean isField = variables.stream()
                .anyMatch(variable -> variable.scope() != other.root && variable.scope().kind == Statement.Kind.TYPE);
        return variables.isEmpty() || (other.tokens.isMember(token) && !isField)
                ? Optional.empty()
                : Optional.of(new Name(isLocal ? function : other.root, word));
    }

    private Statement functionAt(int token) {
        return other.functionAt(token).orElse(other.root);
    }

    /** Between its tokens only line ends and indents are kept, and one blank line of several. */
    private static Code spelled(Code code, IntFunction<String> words) {
        Tokens tokens = code.tokens;
        Set<Integer> remarks = code.statements.stream()
                .filter(step -> step.first == step.last()
                        && tokens.is(step.first, Token.Kind.STRING)
                        && step.siblings().size() > 1)
                .map(step -> step.first)
                .collect(Collectors.toSet());
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < tokens.size(); at++) {
            String gap = at == 0
                    ? ""
                    : tokens.text.substring(
                            tokens.get(at - 1).end(), tokens.get(at).start());
            if (!remarks.contains(at)) {
                text.append(
                                gap.isEmpty()
                                        ? ""
                                        : !tokens.startsLine(at)
                                                ? " "
                                                : (gap.matches("(?s).*\n\\s*\n.*") ? "\n\n" : "\n") + tokens.indent(at))
                        .append(words.apply(at));
            }
        }
        return new Code(text.append('\n').toString(), code.dialect);
    }
}
