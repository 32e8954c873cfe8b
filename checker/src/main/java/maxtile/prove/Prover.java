package maxtile.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        Ruling confirm(String text);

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

    public Outcome prove(List<Edit> edits) {
        for (int round = 0; ; round++) {
            List<Edit> kept = round < MOST_TRIMMINGS ? new Trimmer(code, this::passing).trim(edits) : edits;
            Ruling ruling = referee.confirm(textOf(kept));
            if (ruling.passes()) {
                return split(kept, ruling);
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

    /** Undefined behaviour may pass by luck. Its cure then has no board of its own, and goes with the nearest fault. */
    private Outcome split(List<Edit> edits, Ruling ruling) {
        List<List<Edit>> faults = splitter.split(edits);
        while (true) {
            Fix fix = Fix.of(code, edits, faults, ruling.proof().orElseThrow());
            Fix.Change spare = fix.changes().stream()
                    .filter(change -> fix.changes().size() > 1 && !isNeeded(change, edits))
                    .findFirst()
                    .orElse(null);
            if (spare == null) {
                return new Outcome(ruling, Optional.of(fix));
            }
            Outcome less = prove(Edit.without(edits, spare.edits()));
            if (less.fix.filter(other -> fix.isDoubted() || !other.isDoubted()).isPresent()) {
                return less;
            }
            faults = Splitter.joinedToNearest(edits, faults, spare.edits(), both -> true);
        }
    }

    private boolean isNeeded(Fix.Change change, List<Edit> edits) {
        Optional<Board> witness = scorer.witness(Edit.without(edits, change.edits()));
        return referee.isNeeded(
                change, Stream.concat(witness.stream(), judgesBoards.stream()).toList());
    }

    /** Edits that are no whole fix, told as faults all the same. */
    public Fix partial(List<Edit> edits) {
        return Fix.of(code, edits, splitter.split(edits), Fix.Proof.NONE);
    }

    private String textOf(List<Edit> edits) {
        return Edit.apply(code.tokens.text, edits);
    }
}
