package maxtile.mend;

import java.util.List;
import java.util.Map;
import java.util.Set;
import maxtile.source.Code;

/** What is known of a fault, which says only what to try first: the named mistakes, and the lines under suspicion. */
public record Leads(List<String> mistakes, Set<Integer> lines) {
    public static final Leads NONE = new Leads(List.of(), Set.of());

    private static final Map<String, Set<EditKind>> USUAL_CURES = Map.ofEntries(
            Map.entry("merges-twice", Set.of(EditKind.MERGED_FLAG, EditKind.INSERT)),
            Map.entry("merges-backward", Set.of(EditKind.MERGED_FLAG, EditKind.INSERT)),
            Map.entry("no-merge-across-gap", Set.of(EditKind.INSERT, EditKind.REORDER)),
            Map.entry("no-slide-after-merge", Set.of(EditKind.INSERT)),
            Map.entry("one-merge-per-line", Set.of(EditKind.DELETE, EditKind.INSERT)),
            Map.entry("never-restored", Set.of(EditKind.COPY_ROWS, EditKind.OWN_COPY)),
            Map.entry("siblings-share-board", Set.of(EditKind.COPY_ROWS, EditKind.RELOCATE)),
            Map.entry("one-backup", Set.of(EditKind.OWN_COPY)),
            Map.entry("visited-ignores-depth", Set.of(EditKind.DELETE, EditKind.DROP_TEST)),
            Map.entry("never-repeats-direction", Set.of(EditKind.DELETE, EditKind.DROP_TEST)),
            Map.entry("stops-without-merge", Set.of(EditKind.DELETE, EditKind.DROP_TEST)),
            Map.entry("max-only-on-merge", Set.of(EditKind.SCORE_MORE)),
            Map.entry("scores-only-at-full-depth", Set.of(EditKind.SCORE_MORE, EditKind.RELOCATE, EditKind.DELETE)));

    public static boolean isUsualCure(String mistake, EditKind kind) {
        return USUAL_CURES.getOrDefault(mistake, Set.of()).contains(kind);
    }

    /** Lower is sooner. An edit that is dear to try waits, unless something points at it. */
    int rank(Code code, Edit edit, boolean needsOwnBuild, boolean writesMoves) {
        boolean isUsual = mistakes.stream()
                .anyMatch(mistake -> USUAL_CURES.getOrDefault(mistake, Set.of()).contains(edit.kind())
                        || (writesMoves && mistake.equals("wrong-move-count")));
        boolean isSuspect = lines.contains(code.line(edit.at()));
        boolean waits = needsOwnBuild && !isUsual && !isSuspect;
        return edit.cost() - (isUsual ? 3 : 0) - (isSuspect ? 3 : 0) + (waits ? 3 : 0);
    }
}
