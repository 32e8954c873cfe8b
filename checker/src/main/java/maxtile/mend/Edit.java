package maxtile.mend;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import maxtile.source.Statement;

/**
 * One small change to a program.
 *
 * @param cost how unlikely a person is to write it
 * @param family the same for the same change in statements that were pasted from each other, and empty once they are
 *     combined, which costs one more
 * @param before the words that it takes out, for the report
 * @param after the words that it puts in
 */
record Edit(EditKind kind, int cost, Statement at, List<Splice> splices, String family, String before, String after) {
    /** Of two edits, the one that a person would write. */
    static final Comparator<Edit> PLAINEST = Comparator.comparingInt(Edit::cost).thenComparingInt(Edit::size);

    private static final Set<EditKind> PRESUMED = Set.of(
            EditKind.STEP_IN_ARGUMENT, EditKind.BOXED, EditKind.LARGEST_CELL, EditKind.COPY_ROWS, EditKind.COPY_SIZE);

    /** Whether the words that it replaces are nearly always a mistake, so that it needs no gain to be believed. */
    boolean isPresumed() {
        return PRESUMED.contains(kind) && cost == kind.cost + (isPasted() ? 1 : 0);
    }

    /** Whether it is made in several places that are alike. Its words are then the first place's. */
    boolean isPasted() {
        return family.isEmpty();
    }

    /** Whether it only takes out one step, or a test. */
    boolean removes() {
        return kind == EditKind.DROP_TEST || (kind == EditKind.DELETE && at.kind == Statement.Kind.SIMPLE);
    }

    boolean writesNumber() {
        return kind == EditKind.NUMBER && after.matches("\\d+");
    }

    String applyTo(String text) {
        return Splice.apply(text, 0, text.length(), splices);
    }

    /** How many characters it writes and removes. */
    int size() {
        return splices.stream()
                .mapToInt(splice -> splice.text().length() + splice.end() - splice.start())
                .sum();
    }
}
