package maxtile.mend;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.contest.Run;

/** Boards that edits of one text are tried on, and how the text itself does on them. */
final class Exam {
    /** How one edit did on the boards that it got wrong. It was not asked any once it was hopeless. */
    record Marks(Map<Probe, Integer> misses, boolean isComplete, int points) {}

    /** How many of the failing boards may be asked first. */
    static final int OPENINGS = 3;

    /** A variant that takes this many times the text's slowest run is taken for a hang. */
    private static final int HANG_FACTOR = 4;

    /** The text's own hangs are waited for this often. Its other boards then count as failed. */
    private static final int MOST_HANGS = 6;

    /** Fewer failing boards than this are too few to tell a gain by. */
    private static final int ENOUGH_FAILING = 12;

    final List<Probe> failing = new ArrayList<>();
    final List<Probe> passing = new ArrayList<>();
    final Shortening shortening;

    private final boolean isShortened;
    private final Budget budget;
    private final Map<Probe, Run> runs = new HashMap<>();
    private final Map<Probe, Integer> kills = new HashMap<>();
    private Duration limit;

    /** The right boards that were passed over in finding more failing ones. They keep averages comparable. */
    private int unasked;

    /** Where the move limit is lowered, the probes have the answers for fewer moves. */
    Exam(Shortening shortening, Budget budget) {
        this.shortening = shortening;
        this.budget = budget;
        isShortened = shortening.limit().isPresent();
        limit = Duration.ofMillis(isShortened ? 150 : 1000);
    }

    /** Runs the text itself. Every board fails if it does not build. */
    Exam sit(Workshop workshop, String text, List<Probe> probes) {
        budget.spend(budget.ofBuild());
        try (Workshop.Draft draft = workshop.draft(shortening.of(text))) {
            for (int from = 0; from < probes.size() && draft.isBuilt() && hangs() < MOST_HANGS; from += MOST_HANGS) {
                List<Probe> some = probes.subList(from, Math.min(probes.size(), from + MOST_HANGS));
                List<Run> done = workshop.each(some.stream()
                        .<Supplier<Run>>map(probe -> () -> draft.run(0, probe.input(), limit))
                        .toList());
                IntStream.range(0, some.size()).forEach(i -> runs.put(some.get(i), done.get(i)));
            }
        }
        probes.forEach(probe -> (ownMiss(probe) == 0 ? passing : failing).add(probe));
        failing.sort(Comparator.comparing(probe -> !runs.containsKey(probe)));
        runs.values().forEach(run -> budget.spend(budget.ofRun(run, isShortened)));
        runs.values().stream()
                .filter(Run::succeeded)
                .mapToLong(Run::millis)
                .max()
                .ifPresent(slowest -> limit = Duration.ofMillis((isShortened ? 15 : 200) + HANG_FACTOR * slowest));
        return this;
    }

    private long hangs() {
        return runs.values().stream()
                .filter(run -> run.ending() != Run.Ending.EXITED)
                .count();
    }

    int ownMiss(Probe probe) {
        Run run = runs.get(probe);
        return run == null ? Probe.NO_ANSWER : probe.miss(run);
    }

    /** Whether the text printed this answer on that probe's board. */
    boolean printed(Probe asked, Probe answer) {
        Run run = runs.get(asked);
        return run != null && answer.miss(run) == 0;
    }

    /** A board on which a text that had passed all the others was refused. */
    void add(Probe probe) {
        failing.add(Math.min(1, failing.size()), probe);
    }

    boolean hasFewFailing() {
        return failing.size() < ENOUGH_FAILING;
    }

    /** Takes on enough of the boards that the same text failed in another exam. */
    void addFailing(Exam other) {
        List<Probe> added = other.failing.stream()
                .filter(probe -> !runs.containsKey(probe) && other.runs.containsKey(probe))
                .limit(ENOUGH_FAILING)
                .toList();
        failing.addAll(added);
        added.forEach(probe -> runs.put(probe, other.runs.get(probe)));
        unasked += added.size() * other.passing.size() / Math.max(1, other.failing.size());
    }

    /** The first is the simplest. */
    Probe opening(int number) {
        return failing.get(number * failing.size() / OPENINGS);
    }

    int boardsSeen() {
        return failing.size() + passing.size() + unasked;
    }

    /** By how many edits each has refused. */
    Comparator<Probe> strictestFirst() {
        return Comparator.comparingInt(probe -> -kills.getOrDefault(probe, 0));
    }

    /** Asks the given board first, and then the strictest. Stops at the first failure. */
    Map<Edit, Marks> screen(Variants variants, List<Edit> edits, Probe first) {
        List<Probe> order = Stream.concat(failing.stream(), passing.stream())
                .sorted(Comparator.comparing((Probe probe) -> !probe.equals(first))
                        .thenComparing(strictestFirst()))
                .toList();
        Map<Edit, Marks> marks = mark(variants, edits, order, misses -> true);
        marks.values().forEach(each -> each.misses().keySet().forEach(probe -> kills.merge(probe, 1, Integer::sum)));
        return marks;
    }

    static List<Edit> passed(Map<Edit, Marks> marks) {
        return marks.entrySet().stream()
                .filter(mark -> mark.getValue().misses().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether an edit gave no answer on a board where the text gave one. */
    boolean isRuinedBy(Map<Probe, Integer> misses) {
        return misses.entrySet().stream()
                .anyMatch(miss -> miss.getValue() == Probe.NO_ANSWER && ownMiss(miss.getKey()) < Probe.NO_ANSWER);
    }

    /** Asks each edit the boards in that order, until it is hopeless. */
    Map<Edit, Marks> mark(
            Variants variants, List<Edit> edits, List<Probe> order, Predicate<Map<Probe, Integer>> isHopeless) {
        Variants.Results<Marks> results = variants.map(edits, shortening, variant -> {
            Map<Probe, Integer> misses = new HashMap<>();
            int points = 0;
            int hangs = 0;
            for (Probe probe : order) {
                // An edit that would pass must not be lost to a slow moment, nor to a larger board than the text
                // managed.
                int patience = points == 0 ? 1 : 1 + probe.input().size() / 2;
                Run run = variant.run(probe.input(), limit.multipliedBy(patience));
                points += budget.ofRun(run, isShortened);
                hangs += run.ending() == Run.Ending.EXITED ? 0 : 1;
                if (probe.miss(run) > 0) {
                    misses.put(probe, probe.miss(run));
                    if (isHopeless.test(misses) || hangs > 1) {
                        return new Marks(misses, false, points);
                    }
                }
            }
            return new Marks(misses, true, points);
        });
        budget.spend(results.builds() * budget.ofBuild()
                + results.byEdit().values().stream().mapToInt(Marks::points).sum());
        return results.byEdit();
    }
}
