package maxtile.mend;

import java.util.List;

/**
 * A mended text that has passed.
 *
 * @param lines those of the original that change, counted from 1
 * @param diff in the unified format
 * @param repairs one for each fault
 */
public record Fix(String source, List<Integer> lines, String diff, List<Repair> repairs) {
    /** One edit, perhaps in several pasted blocks, with the words that it takes out and puts in. */
    public record Repair(EditKind kind, int line, List<Integer> lines, String before, String after) {}

    public int line() {
        return repairs.get(0).line();
    }
}
