package maxtile.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Form;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Edits;
import maxtile.edits.Splice;
import maxtile.parts.PartVerdict;
import maxtile.parts.Prints;
import maxtile.source.Code;
import maxtile.trial.Budget;
import maxtile.trial.Score;
import maxtile.trial.Scorer;
import maxtile.trial.Variants;
import maxtile.trial.Workshop;

/**
 * Takes the faults one part at a time, so that none hides another: the prints, then each block that moves, and with
 * those right, the search. The whole is then confirmed.
 */
public final class Mender {
    /** The failing boards are the simplest first. */
    public record Task(Code code, int moves, Form form, Clues clues, Output output, boolean seeksFix) {}

    /** What is known of a failure. */
    public record Clues(List<Board> failing, Leads leads) {}

    /** What the program's runs have printed. */
    public enum Output {
        ONE_NUMBER,
        MORE,
        NOTHING_YET
    }

    /** Builds texts as a judge does, and has the last word on them. */
    public interface Referee {
        Ruling confirm(String source);

        /** Finds and explains a failure of a text in which only the search is left. */
        Optional<Clues> study(String source);

        /** Hears how the parts stand, before the search is searched. */
        void judged(List<PartVerdict> parts);
    }

    /**
     * What confirming a text has shown.
     *
     * @param board one that a refused text fails, if it was refused for that
     * @param isMerelySlow whether it was right until it ran out of time on a large board
     */
    public record Ruling(boolean passes, Optional<Board> board, boolean isMerelySlow, Fix.Proof proof) {}

    public enum Ending {
        FINISHED,
        OUT_OF_TIME,
        /** A text was refused for its time alone. No further small edit makes a search quick. */
        TOO_SLOW
    }

    /**
     * With no fix, the partial one has the mends of the prints and the moves, or all the edits of a text that is
     * only too slow. The cut is the line of a test that drops the winning board.
     */
    public record Result(
            List<PartVerdict> parts, Optional<Fix> fix, Optional<Fix> partial, Optional<Integer> cut, Ending ending) {}

    /** What a refusal costs of the budget. */
    private static final int REFUSAL_POINTS = 2500;

    private final Task task;
    private final Code code;
    private final Referee referee;
    private final Budget budget;
    private final Variants variants;
    private final Scorer whole;
    private final MoveMender moves;
    private final Checklist checklist;
    private final List<Edit> table = new ArrayList<>();

    /** Rewrites that changed no answer. Their blocks may be right in a way that the rig cannot see. */
    private final List<Edit> doubtful = new ArrayList<>();

    private List<Edit> confirmed = List.of();
    private Ruling ruling = new Ruling(false, Optional.empty(), false, Fix.Proof.NONE);

    private Optional<Integer> cut = Optional.empty();

    /** The listener is told what percentage of the budget has been spent. */
    public Mender(Workshop workshop, Task task, Referee referee, IntConsumer progress) {
        this.task = task;
        this.referee = referee;
        code = task.code();
        budget = new Budget(workshop, progress);
        variants = new Variants(workshop, code, budget);
        whole = Scorer.whole(variants, task.moves(), task.form(), task.clues().failing());
        moves = new MoveMender(variants, task, this::table, budget);
        checklist = new Checklist(code, moves);
    }

    private List<Edit> table() {
        if (table.isEmpty()) {
            table.addAll(Edits.of(code));
        }
        return table;
    }

    public Result mend() {
        List<Edit> prints = withoutClutter(List.of());
        if (!prints.isEmpty() && whole.score(prints).passes() && confirm(prints)) {
            moves.look(prints);
            return result(prints, false, true);
        }
        List<Edit> moved = borneOut(moves.mend(prints), prints);
        // A move that halts may have kept the prints from showing.
        List<Edit> edits = !moved.equals(prints) && whole.score(moved).lacksAnAnswer() ? withoutClutter(moved) : moved;
        boolean isMended = !edits.equals(prints) && whole.score(edits).passes() && confirm(edits);
        List<Edit> proven =
                edits.stream().filter(edit -> !doubtful.contains(edit)).toList();
        boolean searchFails = (edits.isEmpty()
                        || ruling.board().isPresent()
                        || !whole.score(edits).passes())
                && (task.output() == Output.ONE_NUMBER || whole.score(edits).distance() < 1);
        if (!isMended && !ruling.isMerelySlow()) {
            isMended = mendSearch(edits, parts(proven, false, searchFails));
        }
        return result(proven, searchFails, isMended);
    }

    /**
     * A rewrite satisfies its rig however that is wired, so the whole program has to bear it out, unless a block
     * that is right as written shows that the rig fits. One that leaves the program with fewer answers is withdrawn.
     */
    private List<Edit> borneOut(List<Edit> edits, List<Edit> prints) {
        List<Edit> rewrites =
                edits.stream().filter(edit -> edit.kind() == EditKind.REWRITE).toList();
        if (rewrites.isEmpty() || moves.states.stream().anyMatch(BlockState::movesRightAsWritten)) {
            return edits;
        }
        List<Edit> rest = Stream.concat(
                        prints.stream(),
                        edits.stream().filter(edit -> !rewrites.contains(edit) && !Checklist.isOfOutput(edit)))
                .toList();
        Score with = whole.score(edits);
        Score without = whole.score(rest);
        boolean hasShownAMove =
                moves.states.stream().anyMatch(state -> state.seen != null && state.seen.hasMovedRightly());
        if (with.isRuinedBeside(without) || (!hasShownAMove && with.total() >= without.total())) {
            moves.states.stream().filter(state -> rewrites.contains(state.mend)).forEach(BlockState::forget);
            return rest;
        }
        if (with.outputs().equals(without.outputs())) {
            doubtful.addAll(rewrites);
        }
        return edits;
    }

    private boolean mendSearch(List<Edit> edits, List<PartVerdict> judged) {
        boolean isIsolated = !edits.isEmpty() && checklist.coversTheMoves();
        Clues clues = (isIsolated ? referee.study(textOf(edits)) : Optional.<Clues>empty()).orElse(task.clues());
        clues.failing().stream().limit(4).forEach(whole::learn);
        referee.judged(judged);
        boolean isMended = task.seeksFix() && search(edits, clues).find(edits, this::confirm);
        if (task.seeksFix() && !isMended && checklist.coversTheMoves()) {
            cut = cutOn(clues.failing().get(0), edits);
        }
        return isMended;
    }

    private Result result(List<Edit> proven, boolean searchFails, boolean isMended) {
        if (isMended && ruling.passes()) {
            return new Result(
                    parts(confirmed, true, false),
                    Optional.of(Fix.of(code, confirmed, ruling.proof())),
                    Optional.empty(),
                    Optional.empty(),
                    Ending.FINISHED);
        }
        return new Result(
                parts(proven, false, searchFails),
                Optional.empty(),
                Optional.of(ruling.isMerelySlow() ? confirmed : proven)
                        .filter(some -> !some.isEmpty())
                        .map(some -> Fix.of(code, some, Fix.Proof.NONE)),
                cut,
                ruling.isMerelySlow() ? Ending.TOO_SLOW : budget.isSpent() ? Ending.OUT_OF_TIME : Ending.FINISHED);
    }

    private List<Edit> withoutClutter(List<Edit> edits) {
        return task.output() == Output.MORE
                ? Stream.concat(edits.stream(), Prints.clutter(variants, edits, whole.sample()).stream())
                        .toList()
                : edits;
    }

    private Optional<Integer> cutOn(Board board, List<Edit> edits) {
        List<Edit> removals = table().stream()
                .filter(edit -> edit.removesCut(code.tokens) && checklist.isOfSearch(edit))
                .toList();
        List<Integer> lines = whole.rescuing(edits, board, removals).stream()
                .map(edit -> code.line(edit.at()))
                .distinct()
                .toList();
        return lines.stream().findFirst().filter(line -> lines.size() == 1);
    }

    private EditSearch search(List<Edit> edits, Clues clues) {
        // The rig deals few large boards, so a fault that only they show may be anywhere.
        boolean failsOnlyLarge = clues.failing().stream().allMatch(board -> board.size() > 7);
        Leads leads = checklist.coversTheMoves() ? clues.leads().orCuts() : clues.leads();
        List<Edit> candidates = table().stream()
                .filter(edit -> failsOnlyLarge || checklist.mayTry(edit))
                .sorted(leads.order(code, task.moves()))
                .toList();
        return new EditSearch(
                variants, budget, whole, whole.shortened(edits, clues.failing()).orElse(whole), candidates);
    }

    /** Tries it first without the edits that no board misses. Returns whether the search is over. */
    private boolean confirm(List<Edit> edits) {
        List<Edit> fewer = edits;
        List<List<Edit>> suspects = new ArrayList<>(List.of(doubtful));
        edits.subList(0, edits.size() - 1).stream()
                .filter(checklist::isFound)
                .forEach(edit -> suspects.add(List.of(edit)));
        for (List<Edit> suspect : suspects) {
            List<Edit> rest =
                    fewer.stream().filter(edit -> !suspect.contains(edit)).toList();
            fewer = !rest.isEmpty()
                            && rest.size() < fewer.size()
                            && whole.score(rest).passes()
                    ? rest
                    : fewer;
        }
        for (List<Edit> some : fewer.size() < edits.size() ? List.of(fewer, edits) : List.of(edits)) {
            ruling = referee.confirm(textOf(some));

            if (ruling.passes() || ruling.isMerelySlow()) {
                confirmed = some;
                return true;
            }
            ruling.board().ifPresent(whole::learn);
            budget.spend(REFUSAL_POINTS);
        }
        return false;
    }

    private String textOf(List<Edit> edits) {
        return Splice.apply(code.tokens.text, Edit.splicesOf(edits));
    }

    private List<PartVerdict> parts(List<Edit> edits, boolean isFix, boolean searchFails) {
        List<PartVerdict> parts = checklist.ofMoves(edits, isFix);
        if (parts.isEmpty()) {
            return parts;
        }
        boolean isOutputWrong = task.output() == Output.MORE || edits.stream().anyMatch(Checklist::isOfOutput);

        boolean isSearchWrong =
                isFix ? edits.stream().anyMatch(checklist::isOfSearch) : searchFails && checklist.coversTheMoves();
        parts.add(PartVerdict.of(PartVerdict.Kind.SEARCH, Checklist.standing(isSearchWrong, isFix)));
        parts.add(PartVerdict.of(
                PartVerdict.Kind.OUTPUT,
                Checklist.standing(isOutputWrong, isFix || task.output() == Output.ONE_NUMBER)));
        return parts;
    }
}
