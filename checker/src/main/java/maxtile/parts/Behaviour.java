package maxtile.parts;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.contest.Run;
import maxtile.contest.Symmetry;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import maxtile.trial.Variant;
import org.jspecify.annotations.Nullable;

/** What a rigged block did on the boards that it was dealt. */
public final class Behaviour {
    /** The doubt of a block that changes nothing. It is so far above any other that a seen reading always wins. */
    static final double UNSEEN = 4;

    /** No target keeps less of a run's output. */
    static final int MOST_OUTPUT = 8000;

    /**
     * The first refutes most wrong blocks, so the rig makes few passes at that size, and the rest have the odd and the
     * extreme sizes.
     */
    private static final int[] SIZES = {4, 3, 5, 2, 6, 1, 7, Contest.MAX_SIZE, 3, 5, 4, Contest.MAX_SIZE};

    private static final int FEWEST_PASSES = 48;
    private static final int MOST_RUNS = 5 * SIZES.length;
    private static final int MOST_HANGS = 3;

    private final List<Way> ways;
    private final List<Pass> passes = new ArrayList<>();
    private final Map<List<Pass>, Way> nearest = new HashMap<>();
    private @Nullable Set<Way> certain;
    private int misfits;
    private boolean hasHaltedOutside;

    /** The first run that came to the block. A search may do so only on boards of some sizes. */
    private int firstRun;

    private int firstRunsPasses;
    private long slowestMillis;

    private Behaviour(Block block) {
        ways = block.turns() ? Way.TURNS : Way.MOVES;
    }

    /** All that is needed to judge it, to name its mistake and to show it. */
    public static Behaviour study(Block block, Variant rigged, Form form, Dialect dialect) {
        // A hang has to be waited out, and native code has no interpreter to warm up.
        return new Behaviour(block).watch(rigged, form, Duration.ofMillis(dialect.isCOrCpp() ? 15 : 120), false);
    }

    /** Of an edit of this block. It stops at the first wrong pass. */
    public Behaviour tryEdit(Block block, Variant rigged, Form form) {
        Behaviour edited = new Behaviour(block);
        edited.firstRun = firstRun;
        return edited.watch(rigged, form, Duration.ofMillis(15 + 3 * slowestMillis), true);
    }

    private Behaviour watch(Variant rigged, Form form, Duration limit, boolean stopsIfWrong) {
        Generator generator = new Generator(0, Contest.MOVES);
        int hangs = 0;
        for (int i = firstRun; i < MOST_RUNS && (i < SIZES.length || needsMore()); i++) {
            int size = SIZES[i % SIZES.length];
            if (misfits > 0 && size == Contest.MAX_SIZE) {
                continue;
            }
            Run run = rigged.run(
                    form.input(generator.random(size, 0.8, 1, 4)),
                    limit.multipliedBy(i == 0 ? 1 : 1 + size / 2),
                    2 + size / 4);

            hangs += run.ending() == Run.Ending.EXITED ? 0 : 1;
            List<Pass> more = Pass.of(run, size);
            more.forEach(this::note);
            hasHaltedOutside |= !run.succeeded()
                    && run.output().length() < MOST_OUTPUT
                    && more.stream().allMatch(pass -> pass.outcome() == Pass.Outcome.ENDED);
            if (firstRunsPasses == 0) {
                firstRun = i;
                firstRunsPasses = passes.size();
                slowestMillis = run.succeeded() ? run.millis() : 0;
            }
            if (hasShownEnough(stopsIfWrong, hangs, i + 1)) {
                break;
            }
        }
        return this;
    }

    /** A block that three runs have not reached is not going to be. */
    private boolean hasShownEnough(boolean stopsIfWrong, int hangs, int runs) {
        return misfits > 0 ? stopsIfWrong || hangs >= MOST_HANGS : passes.isEmpty() && (stopsIfWrong || runs >= 3);
    }

    /** A search that counts through its sequences comes to some directions seldom. */
    private boolean needsMore() {
        Collection<List<Pass>> groups = groups().values();
        boolean hasRareWay = groups.size() <= Direction.values().length
                && groups.stream().anyMatch(group -> group.size() < FEWEST_PASSES / 2);
        return misfits == 0 && (passes.size() < FEWEST_PASSES || hasRareWay);
    }

    private void note(Pass pass) {
        passes.add(pass);
        misfits += ways.stream().anyMatch(pass::fits) ? 0 : 1;
    }

    /**
     * Forgets each selector that took over four values, as a size or a depth does, unless nothing else tells its ways
     * apart. Returns the rest.
     */
    List<String> keepDirectionLike(List<String> selectors) {
        List<Integer> kept = IntStream.range(0, selectors.size())
                .filter(i ->
                        passes.stream().allMatch(pass -> i < pass.selectors().size()))
                .filter(i -> passes.stream()
                                .map(pass -> pass.selectors().get(i))
                                .distinct()
                                .count()
                        <= Direction.values().length)
                .boxed()
                .toList();
        List<Pass> narrowed = passes.stream()
                .map(pass -> new Pass(
                        kept.stream().map(pass.selectors()::get).toList(), pass.before(), pass.after(), pass.outcome()))
                .toList();
        if (kept.size() == selectors.size()
                || (narrowed.stream().map(Pass::selectors).distinct().count() == 1 && !goOneWay(narrowed, false))) {
            return selectors;
        }
        passes.clear();
        passes.addAll(narrowed);
        return kept.stream().map(selectors::get).toList();
    }

    /** Every pass was a right move, or turn, of some kind. */
    public boolean isRight() {
        return misfits == 0 && passes.size() >= FEWEST_PASSES;
    }

    /** Whether it was dealt a board of some size on which the other went wrong. It may halt before any is shown. */
    boolean hasMetTheFaultOf(Behaviour other) {
        Set<Integer> sizes = other.passes.stream()
                .filter(pass -> ways.stream().noneMatch(pass::fits))
                .map(pass -> pass.before().size())
                .collect(Collectors.toSet());
        return sizes.isEmpty()
                || passes.stream().anyMatch(pass -> sizes.contains(pass.before().size()));
    }

    public boolean isWrong() {
        return misfits > 0 && isSeen();
    }

    /** A block that never changes its result is more likely to keep that somewhere else. */
    public boolean isSeen() {
        return passes.stream().anyMatch(pass -> !pass.leavesBoardAsItWas());
    }

    /** A run that halts between passes may have done so in the dealing, and then hides the directions that follow. */
    boolean looksLikeAWholeMove() {
        return !hasHaltedOutside && passes.stream().anyMatch(Pass::sweeps);
    }

    /** Whether it changed some board as a right block would, which one that is wired wrongly does not. */
    public boolean hasMovedRightly() {
        return passes.stream()
                .anyMatch(pass -> !pass.leavesBoardAsItWas() && ways.stream().anyMatch(pass::fits));
    }

    /** Lower for the likelier wiring: the share of cells that no plain move explains, and below 0 if it is right. */
    double doubt() {
        ToIntFunction<Pass> unexplained =
                pass -> ways.stream().limit(8).mapToInt(pass::differences).min().orElseThrow();
        return isRight()
                ? -1
                : !isSeen()
                        ? UNSEEN
                        : (double) passes.stream().mapToInt(unexplained).sum() / cells(passes);
    }

    static int cells(List<Pass> some) {
        return some.stream()
                .mapToInt(pass -> pass.before().size() * pass.before().size())
                .sum();
    }

    /** The share of cells that are not as they are meant to be, in the first run, which every edit of a block gets. */
    public double wrongness(Map<List<String>, Way> aims) {
        List<Pass> first = passes.stream().limit(firstRunsPasses).toList();
        return first.isEmpty()
                ? 1
                : first.stream()
                                .mapToDouble(pass -> pass.differences(Optional.ofNullable(aims.get(pass.selectors()))
                                        .orElseGet(() -> nearest(List.of(pass)))))
                                .average()
                                .orElseThrow()
                        / (SIZES[0] * SIZES[0]);
    }

    /** The passes, by the values of the selectors. */
    public Map<List<String>, List<Pass>> groups() {
        Map<List<String>, List<Pass>> groups = new LinkedHashMap<>();
        passes.forEach(pass -> groups.computeIfAbsent(pass.selectors(), same -> new ArrayList<>())
                .add(pass));
        return groups;
    }

    /** The way that those passes are most like. A move that also turns the board has to be far more like them. */
    public Way nearest(List<Pass> some) {
        return nearest.computeIfAbsent(some, same -> {
            List<Integer> unlikenesses =
                    ways.stream().map(way -> unlikeness(some, way)).toList();
            return ways.get(unlikenesses.indexOf(Collections.min(unlikenesses)));
        });
    }

    public static int unlikeness(List<Pass> some, Way way) {
        int sum =
                comparable(some).stream().mapToInt(pass -> pass.unlikeness(way)).sum();
        return way.direction().isPresent() && way.symmetry() != Symmetry.SAME ? 3 * sum + 1 : sum;
    }

    /** A large board would outweigh the rest. It counts where there is no other. */
    static List<Pass> comparable(List<Pass> some) {
        List<Pass> small =
                some.stream().filter(pass -> pass.before().size() <= 8).toList();
        return small.isEmpty() ? some : small;
    }

    /** A wrong pass may look like another way by chance, but not one pass in five. */
    boolean goOneWay(List<Pass> some, boolean needsExactPasses) {
        List<Pass> telling = comparable(some).stream().filter(Pass::showsWay).toList();
        Way aim = nearest(some);
        return telling.stream()
                .filter(pass -> !pass.fits(aim) && pass.unlikeness(nearest(List.of(pass))) < pass.unlikeness(aim))
                .filter(pass -> !needsExactPasses || ways.stream().anyMatch(pass::fits))
                .collect(Collectors.groupingBy(pass -> nearest(List.of(pass)), Collectors.counting()))
                .values()
                .stream()
                .noneMatch(count -> count > 1 && 5 * count >= telling.size());
    }

    /** The ways that some of those passes were, and that no other way explains. */
    Set<Way> certain(List<Pass> some) {
        return some.stream()
                .filter(Pass::showsWay)
                .map(pass -> ways.stream().filter(pass::fits).toList())
                .filter(fitting -> fitting.size() == 1)
                .map(fitting -> fitting.get(0))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public Set<Way> certain() {
        certain = certain == null ? certain(passes) : certain;
        return certain;
    }
}
