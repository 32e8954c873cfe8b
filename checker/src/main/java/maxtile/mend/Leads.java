package maxtile.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.LimitEdits;
import maxtile.source.Code;

/** What is known of a fault, which says only what to try first: the named mistakes, and the lines under suspicion. */
public record Leads(List<String> mistakes, Set<Integer> lines) {
    public static final Leads NONE = new Leads(List.of(), Set.of());

    /** They cost a run or two each, which is little beside judging the blocks. */
    private static final int MOST_CURES = 24;

    private static final String SOME_CUT = "some-cut";

    private static final Map<String, Set<EditKind>> USUAL_CURES = Map.ofEntries(
            Map.entry("merges-twice", Set.of(EditKind.MERGED_FLAG, EditKind.INSERT)),
            Map.entry("merges-backward", Set.of(EditKind.MERGED_FLAG, EditKind.INSERT)),
            Map.entry("no-merge-across-gap", Set.of(EditKind.INSERT, EditKind.REORDER)),
            Map.entry("no-slide-after-merge", Set.of(EditKind.INSERT)),
            Map.entry("one-merge-per-line", Set.of(EditKind.DELETE, EditKind.INSERT)),
            Map.entry(
                    "never-restored",
                    Set.of(
                            EditKind.COPY_ROWS,
                            EditKind.COPY_BOARD,
                            EditKind.COPY_LIST,
                            EditKind.RESTORE,
                            EditKind.OWN_COPY)),
            Map.entry(
                    "siblings-share-board",
                    Set.of(EditKind.COPY_ROWS, EditKind.COPY_BOARD, EditKind.RESTORE, EditKind.RELOCATE)),
            Map.entry("one-backup", Set.of(EditKind.OWN_COPY)),
            Map.entry("visited-ignores-depth", Set.of(EditKind.DELETE, EditKind.DROP_TEST)),
            Map.entry("never-repeats-direction", Set.of(EditKind.DELETE, EditKind.DROP_TEST)),
            Map.entry("stops-without-merge", Set.of(EditKind.DELETE, EditKind.DROP_TEST)),
            Map.entry("missing-direction", Set.of(EditKind.ALL_DIRECTIONS)),
            Map.entry("max-only-on-merge", Set.of(EditKind.SCORE_MORE)),
            Map.entry("scores-only-at-full-depth", Set.of(EditKind.SCORE_MORE, EditKind.RELOCATE, EditKind.DELETE)));

    public static boolean isUsualCure(String mistake, EditKind kind) {
        return USUAL_CURES.getOrDefault(mistake, Set.of()).contains(kind);
    }

    /** The usual cures of a named mistake of the search, the likeliest first. A move's are tried in its block. */
    List<Edit> cures(Code code, List<Edit> table, int moves) {
        // What follows an answer can only hide it, and there is at most one such edit for each print.
        List<Edit> cures = new ArrayList<>(table.stream()
                .filter(edit -> edit.kind() == EditKind.END_AT_ANSWER)
                .toList());
        if (mistakes.contains("wrong-move-count")) {
            cures.addAll(LimitEdits.all(code, moves));
        }
        table.stream()
                .filter(edit -> edit.kind() != EditKind.INSERT
                        && edit.kind() != EditKind.MERGED_FLAG
                        && !mistakes.contains("one-merge-per-line"))
                .filter(edit -> mistakes.stream().anyMatch(mistake -> isUsualCure(mistake, edit.kind()))
                        && (edit.kind() == EditKind.SCORE_MORE || !reads(code, edit)))
                .sorted(order(code, moves))
                .limit(MOST_CURES)
                .forEach(cures::add);
        return cures;
    }

    /** The likeliest first. Of two edits that work, that is the one which agrees with the cause. */
    private Comparator<Edit> order(Code code, int moves) {
        return Comparator.comparingInt((Edit edit) -> rank(code, edit, moves)).thenComparing(Edit.PLAINEST);
    }

    /** The same, but edits of one kind and rank share their likelihood, so that a long text's many bury no rare one. */
    List<Edit> spread(Code code, List<Edit> edits, int moves) {
        Map<List<?>, List<Edit>> alike =
                edits.stream().collect(Collectors.groupingBy(edit -> List.of(edit.kind(), rank(code, edit, moves))));
        IdentityHashMap<Edit, Double> ranks = new IdentityHashMap<>();
        // One step of cost stands for about four times as many candidates.
        alike.values()
                .forEach(some -> some.forEach(
                        edit -> ranks.put(edit, rank(code, edit, moves) + Math.log(some.size()) / Math.log(4))));
        return edits.stream()
                .sorted(Comparator.comparingDouble((Edit edit) -> ranks.getOrDefault(edit, 0.0))
                        .thenComparing(Edit.PLAINEST))
                .toList();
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
        // Each lead is worth about as much as one kind is likelier than the next but one, and a named cure twice that.
        return edit.cost()
                - ((isUsual || mistakes.contains(SOME_CUT)) && liftsTest(edit) ? 3 : 0)
                - (stopsAtLimit ? 2 : 0)
                - (!isUsual ? 0 : edit.kind() == EditKind.INSERT ? 2 : 4)
                + rankOfPlace(code, edit);
    }

    /** Where a run has crashed, a guard is what is mostly missing. */
    private int rankOfPlace(Code code, Edit edit) {
        return (!lines.contains(code.line(edit.at())) ? 0 : edit.kind() == EditKind.ADD_TEST ? -4 : -2)
                + (!reads(code, edit) ? 0 : edit.kind() == EditKind.SCORE_MORE ? -1 : 3);
    }

    /** Reading is seldom at fault, and its edits are many. It is the plainest place to score the first tiles. */
    private static boolean reads(Code code, Edit edit) {
        return code.tokens.has(
                edit.at().head(), "scanf", "cin", "input", "readline", "readLine", "nextInt", "nextToken");
    }

    private static boolean liftsTest(Edit edit) {
        return edit.at().is("if") && (edit.kind() == EditKind.DELETE || edit.kind() == EditKind.DROP_TEST);
    }
}
