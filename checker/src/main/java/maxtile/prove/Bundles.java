package maxtile.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Splice;
import maxtile.source.Code;
import maxtile.source.Names;
import maxtile.source.Statement;

/** Edits that belong together: to be taken back at once, or to be told as one fault. */
record Bundles(Code code) {

    List<List<Edit>> byFunction(List<Edit> edits) {
        return by(edits, edit -> List.of(functionOf(edit)));
    }

    /** A call changes with what it calls. */
    List<List<Edit>> byTwoFunctions(List<Edit> edits) {
        List<List<Edit>> single = byFunction(edits);
        List<List<Edit>> pairs = new ArrayList<>();
        for (int i = 0; i < single.size(); i++) {
            for (List<Edit> later : single.subList(i + 1, single.size())) {
                Set<Statement> both = Stream.of(single.get(i), later)
                        .map(some -> functionOf(some.get(0)))
                        .collect(Collectors.toSet());
                if (both.stream().anyMatch(caller -> !Collections.disjoint(calledBy(caller), both))) {
                    pairs.add(Edit.with(single.get(i), later));
                }
            }
        }
        return pairs;
    }

    private List<Statement> calledBy(Statement caller) {
        return caller.descendants().stream()
                .filter(step -> code.functionAt(step.first).orElse(code.root) == caller)
                .flatMap(step -> code.calls().madeBy(step).stream())
                .filter(function -> function != caller)
                .toList();
    }

    private Statement functionOf(Edit edit) {
        return code.functionAt(edit.at().first).orElse(code.root);
    }

    /** Those under each loop or branch. */
    List<List<Edit>> byBody(List<Edit> edits) {
        return by(edits, edit -> edit.at().ancestors());
    }

    List<List<Edit>> singly(List<Edit> edits) {
        return edits.stream().map(List::of).toList();
    }

    /** Those that cannot stand apart: in one statement or side by side, a moved statement, a new name and its uses. */
    List<List<Edit>> tied(List<Edit> edits) {
        Set<String> known = new HashSet<>(code.tokens.words(code.root.range()));
        Set<String> declared = new Code(Splice.apply(code.tokens.text, Edit.splicesOf(edits)), code.dialect)
                .names.all().stream()
                        .map(Names.Variable::name)
                        .filter(name -> !known.contains(name))
                        .collect(Collectors.toSet());
        return by(edits, edit -> {
            List<Object> ties = new ArrayList<>(List.of(edit.at()));
            Arrays.stream(edit.after().split(" ", -1))
                    .filter(declared::contains)
                    .forEach(ties::add);
            if (edit.kind() == EditKind.PROPOSED) {
                ties.addAll(List.of(
                        edit.splices().get(0).start(), edit.splices().get(0).end()));
                Stream.of(edit.before(), edit.after())
                        .filter(words -> isMoved(words, edits))
                        .forEach(ties::add);
            }
            return ties;
        });
    }

    private static boolean isMoved(String words, List<Edit> edits) {
        return !words.isEmpty()
                && edits.stream()
                        .anyMatch(edit ->
                                edit.before().equals(words) && edit.after().isEmpty())
                && edits.stream()
                        .anyMatch(edit ->
                                edit.after().equals(words) && edit.before().isEmpty());
    }

    /** Ties joined into wholes, which no edit shares. */
    List<List<Edit>> chained(List<Edit> edits) {
        return joined(edits, tied(edits));
    }

    static List<List<Edit>> joined(List<Edit> edits, List<List<Edit>> bundles) {
        List<Set<Edit>> wholes = new ArrayList<>();
        for (List<Edit> bundle :
                Stream.concat(edits.stream().map(List::of), bundles.stream()).toList()) {
            Set<Edit> whole = new HashSet<>(bundle);
            wholes.stream()
                    .filter(other -> !Collections.disjoint(other, bundle))
                    .forEach(whole::addAll);
            wholes.removeIf(whole::containsAll);
            wholes.add(whole);
        }
        return wholes.stream()
                .map(whole -> edits.stream().filter(whole::contains).toList())
                .sorted(Comparator.comparingInt(whole -> edits.indexOf(whole.get(0))))
                .toList();
    }

    /** One bundle for each key, of the edits that have it. */
    static List<List<Edit>> by(List<Edit> edits, Function<Edit, List<?>> keys) {
        Map<Object, List<Edit>> bundles = new LinkedHashMap<>();
        edits.forEach(edit -> keys.apply(edit).stream()
                .distinct()
                .forEach(key ->
                        bundles.computeIfAbsent(key, same -> new ArrayList<>()).add(edit)));
        return bundles.values().stream().distinct().toList();
    }
}
