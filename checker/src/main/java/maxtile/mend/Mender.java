package maxtile.mend;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Edits;
import maxtile.parts.Survey;
import maxtile.prove.Ruling;
import maxtile.source.Code;
import maxtile.trial.Budget;
import maxtile.trial.Ledger;
import maxtile.trial.Score;
import maxtile.trial.Scorer;
import maxtile.trial.Variants;
import maxtile.trial.Workshop;

/** maxtile's own proposer. It takes the faults one part at a time, so that none hides another. */
public final class Mender {
    /** The given edits are made first. The clues and the output are of the program with those. */
    public record Task(Code code, int moves, Form form, List<Edit> given, Clues clues, Output output) {}

    /** What is known of a failure. The boards are the simplest first. */
    public record Clues(List<Board> failing, Leads leads) {}

    /** Has the last word on what is proposed. */
    public interface Gate {
        Ruling prove(List<Edit> edits);

        /** Finds a failure of a text, and the mistakes that fit it. */
        Optional<Clues> study(String source);
    }

    public enum Stop {
        MENDED,
        FINISHED,
        OUT_OF_TIME,

        /** A text was refused for its time alone. No further small edit makes a search quick. */
        TOO_SLOW
    }

    /**
     * With no fix, the edits are those that are sure, or all those of a text that is only too slow. The cut is the line
     * of a test that drops the winning board.
     */
    public record Result(Stop stop, List<Edit> edits, Optional<Integer> cut) {}

    private record Stage(String name, Runnable work) {}

    /** What a refusal costs of the budget: about a judge's build and the small boards. */
    private static final int REFUSAL_POINTS = 2500;

    /** The first may take a cut out and so be too slow. Any after the second are mostly its twins. */
    private static final int CURES_TO_PROVE = 2;

    /** Every later edit is run on each, and a few show the fault that is left as well as all would. */
    private static final int BOARDS_TO_LEARN = 4;

    /** The rig deals few boards that are larger, so a fault that only they show may be anywhere. */
    private static final int LARGEST_DEALT_SIZE = 7;

    private final List<Stage> stages = List.of(
            new Stage("answer", () -> edits = output().withAnswer(this.edits, this::table)),
            new Stage("prints", () -> edits = output().withoutPrints(this.edits)),
            new Stage("named-cure", this::tryNamedCures),
            new Stage("blocks", this::mendBlocks),
            // A move that halts may have kept the prints from showing.
            new Stage("later-prints", () -> edits = output().withoutLaterPrints(this.edits)),
            new Stage("study", this::studyTheRest),
            new Stage("route", this::mendRoute),
            new Stage("search", this::mendSearch));

    private final Task task;
    private final Code code;
    private final Gate gate;
    private final Ledger ledger;
    private final Budget budget;
    private final Variants variants;
    private final Scorer whole;
    private final MoveMender blocks;
    private final List<Edit> table = new ArrayList<>();
    private final Set<String> helpful = new LinkedHashSet<>();
    private final Map<List<Edit>, Optional<Scorer>> shortened = new HashMap<>();
    private List<Edit> edits;
    private Clues clues;

    /** Those that put the route right. Nothing but a whole fix bears them out. */
    private List<Edit> routing = List.of();

    private Optional<Result> result = Optional.empty();

    /** Edits that gave right answers by taking a cut out, and so made it too slow. A better one may keep the cut. */
    private Optional<Result> uncut = Optional.empty();

    /** The listener is told what percentage of the budget has been spent. */
    public Mender(Workshop workshop, Task task, Gate gate, IntConsumer progress, Ledger ledger) {
        this.task = task;
        this.gate = gate;
        this.ledger = ledger;
        code = task.code();
        edits = task.given();
        clues = task.clues();
        budget = new Budget(workshop, progress);
        variants = new Variants(workshop, code, budget);
        whole = Scorer.whole(variants, task.moves(), task.form(), clues.failing());
        blocks = new MoveMender(variants, task, this::table, budget, ledger);
    }

    private List<Edit> table() {
        if (table.isEmpty()) {
            Edits.of(code).stream()
                    .filter(edit -> ledger.isOn(edit.kind().toString()))
                    .forEach(table::add);
        }
        return table;
    }

    public Result mend() {
        for (Stage stage : stages) {
            if (result.isEmpty() && ledger.isOn(stage.name)) {
                List<Edit> before = edits;
                ledger.began(stage.name);
                stage.work.run();
                if (!edits.equals(before) && whole.score(edits).passes()) {
                    prove(edits);
                }
                if (!edits.equals(before) || result.isPresent()) {
                    helpful.add(stage.name);
                }
            }
        }
        result.filter(ended -> ended.stop == Stop.MENDED).ifPresent(mended -> helpful.forEach(ledger::succeeded));
        return result.or(() -> uncut).orElseGet(this::unmended);
    }

    /** Returns whether the search is over. */
    private boolean prove(List<Edit> proposed) {
        boolean removesCut = proposed.stream().anyMatch(edit -> edit.removesCut(code.tokens));
        if (removesCut && uncut.isPresent()) {
            return false;
        }
        Ruling ruling = gate.prove(proposed);
        Optional<Result> ended =
                Optional.of(new Result(ruling.passes() ? Stop.MENDED : Stop.TOO_SLOW, proposed, Optional.empty()));
        if (ruling.isMerelySlow() && removesCut) {
            uncut = ended;
            return false;
        }
        result = ruling.passes() || ruling.isMerelySlow() ? ended : result;
        ruling.board().ifPresent(whole::learn);
        budget.spend(result.isPresent() ? 0 : REFUSAL_POINTS);
        return result.isPresent();
    }

    private OutputMender output() {
        return new OutputMender(task.output(), variants, whole);
    }

    /** A mistake that predicts every answer is the only one, so its usual cure has to pass at once. */
    private void tryNamedCures() {
        List<List<Edit>> cures = clues.leads().cures(code, table(), task.moves()).stream()
                .map(cure -> Edit.with(edits, List.of(cure)))
                .filter(all -> !Edit.clash(all))
                .toList();
        whole.passing(cures).stream()
                .limit(CURES_TO_PROVE)
                .filter(all -> result.isEmpty())
                .forEach(this::prove);
    }

    /** A rewrite satisfies any wiring, so the whole program has to bear it out, unless a right block shows a fit. */
    private void mendBlocks() {
        List<Edit> before = edits;
        edits = blocks.mend(before);
        Stream<Edit> small =
                edits.stream().filter(edit -> edit.kind() != EditKind.REWRITE && edit.kind() != EditKind.DEBUG_PRINT);
        List<Edit> rest = Stream.concat(before.stream(), small).distinct().toList();
        if (!rest.containsAll(edits)
                && edits.stream().anyMatch(edit -> edit.kind() == EditKind.REWRITE)
                && !blocks.hasARightMove()) {
            Score with = whole.score(edits);
            Score without = whole.score(rest);
            if (with.isRuinedBeside(without) || (!blocks.hasARightPass() && with.total() >= without.total())) {
                blocks.forgetRewrites();
                edits = rest;
            }
        }
    }

    /** With its moves mended, the program's answers may fit a mistake of the search. */
    private void studyTheRest() {
        if (!edits.equals(task.given()) && blocks.survey().coversTheMoves()) {
            clues = gate.study(Edit.apply(code.tokens.text, edits)).orElse(clues);
            clues.failing().stream().limit(BOARDS_TO_LEARN).forEach(whole::learn);
            tryNamedCures();
        }
    }

    /** With more moves a search has to leave boards out, so there is no right route to hold it to. */
    private void mendRoute() {
        Optional<Scorer> quick =
                task.moves() > Contest.MOVES || blocks.survey().blocks().isEmpty() ? Optional.empty() : shortened();
        if (quick.isEmpty()) {
            return;
        }
        RouteSearch route = new RouteSearch(quick.get(), blocks.survey(), candidates(), variants, budget);
        List<Edit> before = edits;
        routing = route.climb(edits);
        edits = Edit.with(edits, routing);
        if (!routing.isEmpty() && !whole.score(edits).passes()) {
            // A direction that was never played has not been judged.
            mendBlocks();
            // A step that spoils the scoring also keeps a cut from working, and so only looks like a cure.
            if (!route.isRight(edits)
                    || quick.get().score(edits).total()
                            > quick.get().score(before).total()) {
                edits = before;
            } else if (!whole.score(edits).passes()) {
                studyTheRest();
            }
        }
    }

    private void mendSearch() {
        new EditSearch(variants, budget, whole, shortened().orElse(whole), candidates(), ledger)
                .find(edits, this::prove);
    }

    private Optional<Scorer> shortened() {
        return shortened.computeIfAbsent(edits, same -> whole.shortened(edits, clues.failing()));
    }

    /** Once the moves are right, each stage that tries these is owed its share, whatever the moves have cost. */
    private List<Edit> candidates() {
        Survey survey = blocks.survey();
        if (survey.coversTheMoves()) {
            budget.reserve();
        }
        boolean failsOnlyLarge = clues.failing().stream().allMatch(board -> board.size() > LARGEST_DEALT_SIZE);
        return (survey.coversTheMoves() ? clues.leads().orCuts() : clues.leads())
                .spread(
                        code,
                        table().stream()
                                .filter(edit -> failsOnlyLarge || survey.leavesOpen(edit))
                                .toList(),
                        task.moves());
    }

    private Result unmended() {
        return new Remainder(blocks, whole, shortened().orElse(whole))
                .of(
                        budget.isSpent() ? Stop.OUT_OF_TIME : Stop.FINISHED,
                        Edit.without(edits, routing),
                        table(),
                        clues.failing().get(0));
    }
}
