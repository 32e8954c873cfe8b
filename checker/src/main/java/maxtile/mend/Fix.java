package maxtile.mend;

import java.util.List;

/**
 * A mended text that has passed.
 *
 * @param lines those of the original that change, counted from 1
 *
 * @param repairs one for each fault
 */
public record Fix(String source, List<Integer> lines, List<Repair> repairs) {
    /** One edit, with the words that it takes out and puts in. If it is in pasted blocks, they are the first one's. */
    public record Repair(EditKind kind, int line, List<Integer> lines, String before, String after, boolean isPasted) {}

    public int line() {
        return repairs.get(0).line();
    }
}
