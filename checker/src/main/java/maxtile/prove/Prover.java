package maxtile.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.edits.Edit;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.trial.Scorer;

/**
 * The one gate for a fix, whoever proposed it. Quick drafts say what can be taken back, and a judge's build has the
 * last word: the fix passes, and with any one of its faults put back it fails.
 */
public final class Prover {
    /** Builds texts as a judge does. */
    public interface Referee {
        /** It may do the other work meanwhile, or leave it. */
        Ruling confirm(String text, Runnable meanwhile);

        boolean passes(String text, List<Board> boards);

        /** Whether the text without it fails on those boards or on the suite. */
        boolean isNeeded(Fix.Change change, List<Board> suspects);
    }

    /** The ruling on the last text, and the fix if that passed. */
    public record Outcome(Ruling ruling, Optional<Fix> fix) {}

    /** Each teaches it one board. So many are needed only where runs vary, and the rest is then kept untrimmed. */
    private static final int MOST_TRIMMINGS = 8;

    private final Code code;
    private final Scorer scorer;
    private final Splitter splitter;
    private final Referee referee;

    /** Boards on which only a judge's build shows a failure, as one of time. */
    private final List<Board> judgesBoards = new ArrayList<>();

    /** The blocks are the stretches that each move the board. */
    public Prover(Code code, List<Range> blocks, Scorer scorer, Referee referee) {
        this.code = code;
        this.scorer = scorer;
        this.referee = referee;
        splitter = new Splitter(code, blocks, scorer);
    }

    /** The reader may be handed a fix while that is still being confirmed, to work ahead on it. */
    public Outcome prove(List<Edit> edits, Consumer<Fix> reader) {
        for (int round = 0; ; round++) {
            List<Edit> kept = round < MOST_TRIMMINGS ? new Trimmer(code, this::passing).trim(edits) : edits;
            Fix fix = unproven(kept);
            Ruling ruling = referee.confirm(fix.source(), () -> {
                if (spareIn(fix).isEmpty()) {
                    reader.accept(fix);
                }
            });
            if (ruling.passes()) {
                return withoutSpare(fix.proven(ruling.proof().orElseThrow()), ruling);
            } else if (kept.size() == edits.size() || !learn(ruling, kept, edits)) {
                return new Outcome(ruling, Optional.empty());
            } else if (ruling.board().isEmpty()) {
                round = MOST_TRIMMINGS;
            }
        }
    }

    /** Returns whether it was the trimming that lost that board. */
    private boolean learn(Ruling refusal, List<Edit> kept, List<Edit> edits) {
        List<Board> lost = refusal.board().stream().toList();
        lost.forEach(scorer::learn);
        if (refusal.isMerelySlow() || !scorer.passing(List.of(kept)).isEmpty()) {
            judgesBoards.addAll(lost);
        }
        return referee.passes(textOf(edits), lost);
    }

    private List<List<Edit>> passing(List<List<Edit>> candidates) {
        return scorer.passing(candidates).stream()
                .filter(edits -> judgesBoards.isEmpty() || referee.passes(textOf(edits), judgesBoards))
                .toList();
    }

    /**
     * A change that no board needs is no fault, even if it quiets the sanitizers: their complaint is told instead. One
     * that only the confirming shows to be needed has no board of its own, and goes with the nearest fault.
     */
    private Outcome withoutSpare(Fix fix, Ruling ruling) {
        Fix.Change spare = spareIn(fix).orElse(null);
        if (spare == null) {
            return new Outcome(ruling, Optional.of(fix));
        }
        Outcome less = prove(Edit.without(fix.edits(), spare.edits()), other -> {});
        List<List<Edit>> faults = fix.changes().stream().map(Fix.Change::edits).toList();
        return less.fix.isPresent()
                ? less
                : withoutSpare(
                        Fix.of(
                                code,
                                fix.edits(),
                                Splitter.joinedToNearest(fix.edits(), faults, spare.edits(), both -> true),
                                fix.proof()),
                        ruling);
    }

    private Optional<Fix.Change> spareIn(Fix fix) {
        return fix.changes().stream()
                .filter(change -> fix.changes().size() > 1 && !isNeeded(change, fix.edits()))
                .findFirst();
    }

    private boolean isNeeded(Fix.Change change, List<Edit> edits) {
        Optional<Board> witness = scorer.witness(Edit.without(edits, change.edits()));
        return referee.isNeeded(
                change, Stream.concat(witness.stream(), judgesBoards.stream()).toList());
    }

    /** Those edits told as faults, whether or not they are a whole fix. */
    public Fix unproven(List<Edit> edits) {
        return Fix.of(code, edits, splitter.split(edits), Fix.Proof.NONE);
    }

    private String textOf(List<Edit> edits) {
        return Edit.apply(code.tokens.text, edits);
    }
}
