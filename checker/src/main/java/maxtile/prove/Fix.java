package maxtile.prove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.source.Code;
import maxtile.source.Diffs;

/**
 * A mended text.
 *
 * @param edits in the order in which they are made
 * @param lines those of the original that change, counted from 1
 * @param changes one for each fault
 */
public record Fix(String source, List<Edit> edits, List<Integer> lines, List<Change> changes, Proof proof) {
    /**
     * What confirming it showed.
     *
     * @param slowestMillis 0 if that was not measured
     * @param largestSize of the boards that were run
     * @param sanitizer what they said against it, or nothing
     */
    public record Proof(long slowestMillis, int largestSize, String sanitizer) {
        public static final Proof NONE = new Proof(0, 0, "");
    }

    /**
     * What mends one fault.
     *
     * @param line the one to look at first
     * @param functions those that it lies in, by the learner's names
     * @param alone the mended text with this change taken back, which has that fault and no other
     */
    public record Change(List<Edit> edits, int line, List<Integer> lines, List<String> functions, String alone) {
        public boolean isOfPrints() {
            return edits.stream().allMatch(Splitter::isPrint);
        }
    }

    /** Each fault has some of the edits. */
    public static Fix of(Code code, List<Edit> edits, List<List<Edit>> faults, Proof proof) {
        String text = code.tokens.text;
        List<Change> changes = new ArrayList<>();
        for (List<Edit> fault : faults) {
            List<Integer> lines = Diffs.touched(text, Edit.apply(text, fault));
            int first = code.line(fault.get(0).at());
            List<String> functions = fault.stream()
                    .flatMap(edit -> Stream.concat(
                            Stream.of(edit.at().first),
                            edit.splices().stream()
                                    .skip(1)
                                    .map(splice -> splice.reach().first())))
                    .flatMap(token -> code.functionAt(token).stream())
                    .map(function -> code.calls().nameOf(function))
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .toList();
            changes.add(new Change(
                    fault,
                    lines.isEmpty() || lines.contains(first) ? first : lines.get(0),
                    lines,
                    functions,
                    Edit.apply(text, Edit.without(edits, fault))));
        }
        String mended = Edit.apply(text, edits);
        return new Fix(mended, edits, Diffs.touched(text, mended), changes, proof);
    }

    Fix proven(Proof other) {
        return new Fix(source, edits, lines, changes, other);
    }

    /** Whether the sanitizers have stopped it. */
    public boolean isDoubted() {
        return !proof.sanitizer.isEmpty();
    }

    /** Prints hide nothing, so any other fault comes before them. */
    public int line() {
        return changes.stream()
                .min(Comparator.comparing(change -> change.edits.get(0).kind() == EditKind.DEBUG_PRINT))
                .orElseThrow()
                .line();
    }
}
