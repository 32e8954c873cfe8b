package maxtile.mend;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.source.Code;

/** A source and the edits that have been made to it, one after another. */
record Revisions(String original, String text, List<Fix.Repair> repairs) {

    Revisions(String original) {
        this(original, original, List.of());
    }

    int count() {
        return repairs.size();
    }

    /** Of the lines that change, the one nearest to the edit's own statement is given as the fault's. */
    Revisions with(Edit edit, Code code) {
        String edited = edit.applyTo(text);
        List<AbstractDelta<String>> earlier = changes(original, text);
        List<Integer> touched = touched(text, edited).stream()
                .map(line -> inOriginal(line, earlier))
                .distinct()
                .toList();
        List<Fix.Repair> more = new ArrayList<>(repairs);
        int own = inOriginal(code.line(edit.at()), earlier);
        int nearest = touched.stream()
                .min(Comparator.comparingInt(line -> Math.abs(line - own)))
                .orElse(own);
        more.add(new Fix.Repair(edit.kind(), nearest, touched, edit.before(), edit.after(), edit.isPasted()));
        return new Revisions(original, edited, more);
    }

    /** Takes back each earlier edit that the text passes without. A later one may have made it needless. */
    Revisions trimmed(Predicate<String> passes) {
        for (Fix.Repair repair : repairs.subList(0, repairs.size() - 1)) {
            List<String> lines = lines(text);
            for (AbstractDelta<String> change : reversed(changes(original, text))) {
                if (repair.lines().containsAll(touched(List.of(change)))) {
                    int start = change.getTarget().getPosition();
                    lines.subList(start, start + change.getTarget().size()).clear();
                    lines.addAll(start, change.getSource().getLines());
                }
            }
            String without = String.join("\n", lines);
            if (!without.equals(text) && !without.equals(original) && passes.test(without)) {
                return new Revisions(
                                original,
                                without,
                                repairs.stream()
                                        .filter(other -> !other.equals(repair))
                                        .toList())
                        .trimmed(passes);
            }
        }
        return this;
    }

    private static <T> List<T> reversed(List<T> list) {
        List<T> reversed = new ArrayList<>(list);
        Collections.reverse(reversed);
        return reversed;
    }

    /** A repair on the lines under suspicion comes first, since that is the fault which the report tells of. */
    Fix fix(Leads leads) {

        return new Fix(
                text,
                touched(original, text),
                repairs.stream()
                        .sorted(Comparator.comparing(repair -> Collections.disjoint(repair.lines(), leads.lines())))
                        .toList());
    }

    private static List<String> lines(String text) {
        return new ArrayList<>(List.of(text.split("\n", -1)));
    }

    private static List<AbstractDelta<String>> changes(String before, String after) {
        return DiffUtils.diff(lines(before), lines(after)).getDeltas();
    }

    /** The lines of the first text that change. */
    static List<Integer> touched(String before, String after) {
        return touched(changes(before, after));
    }

    /** An insertion touches the line that it follows. */
    private static List<Integer> touched(List<AbstractDelta<String>> changes) {
        return changes.stream()
                .map(AbstractDelta::getSource)
                .flatMap(old -> old.size() == 0
                        ? Stream.of(Math.max(1, old.getPosition()))
                        : IntStream.rangeClosed(old.getPosition() + 1, old.getPosition() + old.size())
                                .boxed())
                .distinct()
                .toList();
    }

    private static int inOriginal(int line, List<AbstractDelta<String>> earlier) {
        int shift = 0;
        for (AbstractDelta<String> change : earlier) {
            int start = change.getTarget().getPosition();
            if (line > start + change.getTarget().size()) {
                shift += change.getSource().size() - change.getTarget().size();
            } else if (line > start) {
                return Math.max(
                        1,
                        change.getSource().getPosition()
                                + Math.min(line - start, change.getSource().size()));
            }
        }
        return line + shift;
    }
}
