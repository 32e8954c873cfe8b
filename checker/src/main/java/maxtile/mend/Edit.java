package maxtile.mend;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.source.Statement;

/**
 * One small change to a program.
 *
 * @param cost how unlikely a person is to write it
 * @param family the same for the same change in statements that were pasted from each other
 * @param before the words that it takes out, for the report
 * @param after the words that it puts in
 */
record Edit(EditKind kind, int cost, Statement at, List<Splice> splices, String family, String before, String after) {
    /** Of two edits, the one that a person would write. */
    static final Comparator<Edit> PLAINEST = Comparator.comparingInt(Edit::cost).thenComparingInt(Edit::size);

    /** Both at once, unless they meet. */
    Optional<Edit> and(Edit other) {
        boolean meet = splices.stream()
                .anyMatch(own -> other.splices.stream()
                        .anyMatch(theirs -> own.start() <= theirs.end() && theirs.start() <= own.end()));
        List<Splice> both =
                Stream.concat(splices.stream(), other.splices.stream()).toList();
        return Optional.of(new Edit(kind, cost + other.cost, at, both, "", before, after))
                .filter(pair -> !meet);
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
