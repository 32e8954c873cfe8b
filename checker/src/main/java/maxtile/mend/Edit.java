package maxtile.mend;

import java.util.List;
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
