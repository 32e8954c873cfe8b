package maxtile.mend;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.contest.Run;

/** Boards that edits of one text are tried on, and how the text itself does on them. */
final class Exam {
    /** How one edit did. It was not asked the boards after its last allowed failure. */
    record Marks(List<Probe> failed, boolean isComplete, int points) {}

    /** A variant that takes this many times the text's slowest run is taken for a hang. */
    private static final int HANG_FACTOR = 4;

    /** The text's own hangs are waited for this often. Its other boards then count as failed. */
    private static final int MOST_HANGS = 6;

    /** Of more edits than this, only those that do best on a sample of the boards are asked them all. */
    private static final int MOST_GRADED = 48;

    private static final int SAMPLE_OF_EACH_KIND = 5;

    final List<Probe> failing = new ArrayList<>();
    final List<Probe> passing = new ArrayList<>();
    final UnaryOperator<String> rewriting;

    private final boolean isShortened;
    private final Budget budget;
    private final Map<Probe, Run> runs = new HashMap<>();
    private final Map<Probe, Integer> kills = new HashMap<>();
    private Duration limit;

    /** With a rewriting that lowers the move limit, the probes have the answers for fewer moves. */
    Exam(UnaryOperator<String> rewriting, boolean isShortened, Budget budget) {
        this.rewriting = rewriting;
        this.isShortened = isShortened;
        this.budget = budget;
        limit = Duration.ofMillis(isShortened ? 150 : 1000);
    }

    /** Runs the text itself. Every board fails if it does not build. */
    Exam sit(Workshop workshop, String text, List<Probe> probes) {
        budget.spend(budget.ofBuild());
        try (Workshop.Draft draft = workshop.draft(rewriting.apply(text))) {
            for (int from = 0; from < probes.size() && draft.isBuilt() && hangs() < MOST_HANGS; from += MOST_HANGS) {
                List<Probe> some = probes.subList(from, Math.min(probes.size(), from + MOST_HANGS));
                List<Run> done = workshop.each(some.stream()
                        .<Supplier<Run>>map(probe -> () -> draft.run(0, probe.input(), limit))
                        .toList());
                IntStream.range(0, some.size()).forEach(i -> runs.put(some.get(i), done.get(i)));
            }
        }
        probes.forEach(
                probe -> (runs.containsKey(probe) && probe.isMetBy(runs.get(probe)) ? passing : failing).add(probe));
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

    /** Whether the text printed this answer on that probe's board. */
    boolean printed(Probe asked, Probe answer) {
        Run run = runs.get(asked);
        return run != null && answer.isMetBy(run);
    }

    /** A board on which a text that had passed all the others was refused. */
    void add(Probe probe) {
        failing.add(Math.min(1, failing.size()), probe);
    }

    /** Asks the given board first, and then those that have refused the most edits. Stops at the first failure. */
    Map<Edit, Marks> screen(Variants variants, List<Edit> edits, Probe first) {
        List<Probe> order = Stream.concat(failing.stream(), passing.stream())
                .sorted(Comparator.comparingInt(
                        probe -> probe.equals(first) ? Integer.MIN_VALUE : -kills.getOrDefault(probe, 0)))
                .toList();
        Map<Edit, Marks> marks = mark(variants, edits, order, failed -> !failed.isEmpty());
        marks.values().forEach(each -> each.failed().forEach(probe -> kills.merge(probe, 1, Integer::sum)));
        return marks;
    }

    /** Asks every board, unless the edit spoils more of those that were right than two faults could hide. */
    Map<Edit, Marks> grade(Variants variants, List<Edit> edits) {
        List<Probe> order = Stream.concat(
                        passing.stream().sorted(Comparator.comparingInt(probe -> -kills.getOrDefault(probe, 0))),
                        failing.stream())
                .toList();
        return mark(variants, shortlist(variants, edits), order, failed -> spoiled(failed) > 1 + passing.size() / 3);
    }

    private List<Edit> shortlist(Variants variants, List<Edit> edits) {
        if (edits.size() <= MOST_GRADED) {
            return edits;
        }
        List<Probe> sample = Stream.of(passing, failing)
                .flatMap(probes -> IntStream.range(0, probes.isEmpty() ? 0 : SAMPLE_OF_EACH_KIND)
                        .mapToObj(i -> probes.get(probes.size() - 1 - i * probes.size() / SAMPLE_OF_EACH_KIND)))
                .distinct()
                .toList();
        return mark(variants, edits, sample, failed -> false).entrySet().stream()
                .filter(marks -> marks.getValue().isComplete())
                .sorted(Comparator.comparingInt(
                        marks -> marks.getValue().failed().size()))
                .limit(MOST_GRADED)
                .map(Map.Entry::getKey)
                .toList();
    }

    long spoiled(List<Probe> failed) {
        return failed.stream().filter(passing::contains).count();
    }

    private Map<Edit, Marks> mark(
            Variants variants, List<Edit> edits, List<Probe> order, Predicate<List<Probe>> isHopeless) {
        Variants.Results<Marks> results = variants.map(edits, rewriting, variant -> {
            List<Probe> failed = new ArrayList<>();
            int points = 0;
            int hangs = 0;
            for (Probe probe : order) {
                // An edit that would pass must not be lost to a slow moment, nor to a larger board than the text
                // managed.
                int patience = points == 0 ? 1 : 1 + probe.input().size() / 2;
                Run run = variant.run(probe.input(), limit.multipliedBy(patience));
                points += budget.ofRun(run, isShortened);
                hangs += run.ending() == Run.Ending.EXITED ? 0 : 1;
                if (!probe.isMetBy(run) && failed.add(probe) && (isHopeless.test(failed) || hangs > 1)) {
                    return new Marks(failed, false, points);
                }
            }
            return new Marks(failed, true, points);
        });
        budget.spend(results.builds() * budget.ofBuild());
        results.byEdit().values().forEach(marks -> budget.spend(marks.points()));
        return results.byEdit();
    }
}
