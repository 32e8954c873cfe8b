package maxtile.mend;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import maxtile.edits.Edit;
import maxtile.trial.Variants;

/** Cuts a list of edits, the likeliest first, into growing batches. A search ends with the first that holds a cure. */
final class Waves {
    private static final int FIRST = 60;
    private static final int GROWTH = 4;

    /** An edit outside every function costs as much as hundreds of others. */
    private static final int OWN_BUILDS_PER_WAVE = 4;

    private Waves() {}

    static List<List<Edit>> of(List<Edit> edits, int count, Variants variants) {
        Deque<Edit> dear =
                new ArrayDeque<>(edits.stream().filter(variants::needsOwnBuild).toList());
        List<Edit> cheap =
                edits.stream().filter(edit -> !variants.needsOwnBuild(edit)).toList();
        List<List<Edit>> waves = new ArrayList<>();
        for (int from = 0, size = FIRST; waves.size() < count; from += size, size *= GROWTH) {
            List<Edit> wave =
                    new ArrayList<>(cheap.subList(Math.min(from, cheap.size()), Math.min(from + size, cheap.size())));
            for (int i = 0; i < OWN_BUILDS_PER_WAVE * (count == 1 ? 1 : waves.size()) && !dear.isEmpty(); i++) {
                wave.add(dear.removeFirst());
            }
            waves.add(wave);
        }
        return waves.stream().filter(wave -> !wave.isEmpty()).toList();
    }
}
