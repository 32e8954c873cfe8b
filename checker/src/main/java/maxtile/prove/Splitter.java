package maxtile.prove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.trial.Score;
import maxtile.trial.Scorer;

/** Splits the edits of a fix into faults, each of which the program can have alone. */
record Splitter(Code code, List<Range> blocks, Scorer scorer) {
    /** In the order of the text. */
    List<List<Edit>> split(List<Edit> edits) {
        List<List<Edit>> ties = new ArrayList<>(new Bundles(code).tied(edits));
        ties.addAll(Bundles.by(edits, this::placesOf));
        List<List<Edit>> faults = Bundles.joined(edits, ties);
        Map<Edit, Object> shapes = new HashMap<>();
        faults.forEach(fault -> fault.forEach(edit -> shapes.put(edit, shapeOf(fault))));
        faults = Bundles.joined(edits, Bundles.by(edits, edit -> List.of(Objects.requireNonNull(shapes.get(edit)))));
        for (int before = -1; before != faults.size(); ) {
            before = faults.size();
            faults = withDependentJoined(edits, faults);
        }
        return inOrder(faults);
    }

    /** What changes within one block is one fault, but for its prints and what it does for the search. */
    private List<?> placesOf(Edit edit) {
        if (isPrint(edit) || edit.kind() == EditKind.REWRITE) {
            return List.of(isPrint(edit) ? EditKind.DEBUG_PRINT : EditKind.REWRITE);
        }
        return blocks.stream()
                .filter(block -> block.contains(edit.at().first) && !edit.kind().servesTheSearch())
                .toList();
    }

    static boolean isPrint(Edit edit) {
        return edit.kind() == EditKind.DEBUG_PRINT
                || (edit.kind() == EditKind.PROPOSED
                        && edit.after().isEmpty()
                        && edit.before().matches("(?s).*\\b(p?print\\w*|cout|console|puts)\\b.*"));
    }

    /** Pasted blocks get the same change, but for its names, numbers and signs. Elsewhere nothing is alike. */
    private Object shapeOf(List<Edit> fault) {
        boolean isPasted =
                fault.stream().allMatch(edit -> blocks.stream().anyMatch(block -> block.contains(edit.at().first)));
        Stream<String> shapes = fault.stream()
                .map(edit -> edit.kind()
                        + (edit.kind() != EditKind.PROPOSED
                                ? edit.family()
                                : (edit.before() + "#" + edit.after()).replaceAll("[\\w\\[\\]\\s+<>=-]+", "x")));
        return isPasted ? shapes.collect(Collectors.toSet()) : fault;
    }

    /** Half of a proposed change makes a program that does not build, or that halts where the learner's does not. */
    private List<List<Edit>> withDependentJoined(List<Edit> edits, List<List<Edit>> faults) {
        for (List<Edit> fault : faults.size() > 1 ? faults : List.<List<Edit>>of()) {
            if (fault.get(0).kind() == EditKind.PROPOSED && isBroken(Edit.without(edits, fault))) {
                return joinedToNearest(edits, faults, fault, both -> !isBroken(Edit.without(edits, both)));
            }
        }
        return faults;
    }

    /** The nearest with which it fits, if there is one. */
    static List<List<Edit>> joinedToNearest(
            List<Edit> edits, List<List<Edit>> faults, List<Edit> fault, Predicate<List<Edit>> fits) {
        List<List<Edit>> pairs = faults.stream()
                .filter(other -> !other.equals(fault))
                .sorted(Comparator.comparingInt(
                        other -> Math.abs(other.get(0).at().first - fault.get(0).at().first)))
                .map(other -> Edit.with(fault, other))
                .toList();
        List<Edit> both = pairs.stream().filter(fits).findFirst().orElse(pairs.get(0));
        return inOrder(Bundles.joined(
                edits, Stream.concat(faults.stream(), Stream.of(both)).toList()));
    }

    private static List<List<Edit>> inOrder(List<List<Edit>> faults) {
        return faults.stream()
                .sorted(Comparator.comparingInt(
                        fault -> fault.get(0).splices().get(0).start()))
                .toList();
    }

    private boolean isBroken(List<Edit> edits) {
        Score score = scorer.score(edits);
        return !score.isComplete() || (score.lacksAnAnswer() && score.isRuinedBeside(scorer.score(List.of())));
    }
}
