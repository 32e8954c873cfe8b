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

    private static final String SOME_CUT = "some-cut";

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

    /** A search that fails with right moves, and by no known mistake, most likely cuts too much. */
    Leads orCuts() {
        return mistakes.isEmpty() ? new Leads(List.of(SOME_CUT), lines) : this;
    }

    private int rank(Code code, Edit edit, int moves) {
        boolean setsDepth = edit.writesNumber()
                && (edit.after().equals(Integer.toString(moves)) || edit.after().equals("0"));
        boolean isUsual = mistakes.stream()
                .anyMatch(mistake ->
                        isUsualCure(mistake, edit.kind()) || (setsDepth && mistake.equals("wrong-move-count")));

        boolean stopsAtLimit = edit.kind() == EditKind.NAME
                && edit.at().is("if")
                && edit.after().equals(Integer.toString(moves))
                && edit.at().head().length() <= 6;
        return edit.cost()
                - (mistakes.contains(SOME_CUT) && liftsTest(edit) ? 3 : 0)
                - (stopsAtLimit ? 2 : 0)
                - (!isUsual ? 0 : edit.kind() == EditKind.INSERT ? 2 : 4)
                - (lines.contains(code.line(edit.at())) ? 2 : 0)
                + (reads(code, edit) ? 3 : 0);
    }

    /** Reading is seldom at fault, and its edits are many. */
    private static boolean reads(Code code, Edit edit) {
        return edit.kind() != EditKind.SCORE_MORE
                && code.tokens.has(
                        edit.at().head(), "scanf", "cin", "input", "readline", "readLine", "nextInt", "nextToken");
    }

    private static boolean liftsTest(Edit edit) {
        return edit.at().is("if") && (edit.kind() == EditKind.DELETE || edit.kind() == EditKind.DROP_TEST);
    }
}
