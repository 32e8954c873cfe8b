package maxtile.mend;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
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
            Map.entry(
                    "never-restored",
                    Set.of(EditKind.COPY_ROWS, EditKind.COPY_BOARD, EditKind.RESTORE, EditKind.OWN_COPY)),
            Map.entry("siblings-share-board", Set.of(EditKind.COPY_ROWS, EditKind.COPY_BOARD, EditKind.RELOCATE)),
            Map.entry("one-backup", Set.of(EditKind.OWN_COPY)),
            Map.entry("visited-ignores-depth", Set.of(EditKind.DELETE, EditKind.DROP_TEST)),
            Map.entry("never-repeats-direction", Set.of(EditKind.DELETE, EditKind.DROP_TEST)),
            Map.entry("stops-without-merge", Set.of(EditKind.DELETE, EditKind.DROP_TEST)),
            Map.entry("max-only-on-merge", Set.of(EditKind.SCORE_MORE)),
            Map.entry("scores-only-at-full-depth", Set.of(EditKind.SCORE_MORE, EditKind.RELOCATE, EditKind.DELETE)));

    public static boolean isUsualCure(String mistake, EditKind kind) {
        return USUAL_CURES.getOrDefault(mistake, Set.of()).contains(kind);
    }

    /** The likeliest first. Of two edits that work, that is the one which agrees with the cause. */
    Comparator<Edit> order(Code code, int moves) {
        return Comparator.comparingInt((Edit edit) -> rank(code, edit, moves)).thenComparing(Edit.PLAINEST);
    }

    private int rank(Code code, Edit edit, int moves) {
        boolean setsDepth = edit.writesNumber()
                && (edit.after().equals(Integer.toString(moves)) || edit.after().equals("0"));
        boolean isUsual = mistakes.stream()
                .anyMatch(mistake ->
                        isUsualCure(mistake, edit.kind()) || (setsDepth && mistake.equals("wrong-move-count")));
        // Reading is seldom at fault, and its edits are many.
        boolean reads = edit.kind() != EditKind.SCORE_MORE
                && code.tokens.has(
                        edit.at().head(), "scanf", "cin", "input", "readline", "readLine", "nextInt", "nextToken");
        boolean stopsAtLimit = edit.kind() == EditKind.NAME
                && edit.at().is("if")
                && edit.after().equals(Integer.toString(moves))
                && edit.at().head().length() <= 6;
        return edit.cost()
                - (stopsAtLimit ? 2 : 0)
                - (!isUsual ? 0 : edit.kind() == EditKind.INSERT ? 2 : 4)
                - (lines.contains(code.line(edit.at())) ? 2 : 0)
                + (reads ? 3 : 0);
    }
}
