package maxtile.mend;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Weighs the edits of one text that do not mend it alone, to find those worth searching on from. */
final class Grader {
    private static final int SAMPLE_OF_EACH_KIND = 6;

    private final Attempt.Means means;
    private final Revisions base;
    private final Variants variants;
    private final Exam exam;
    private final Set<Edit> graded = new HashSet<>();
    private final List<Gain> untaken = new ArrayList<>();

    private boolean isBetteredByPresumedEdit;
    private boolean isWidened;

    Grader(Attempt.Means means, Revisions base, Variants variants, Exam exam) {
        this.means = means;
        this.base = base;
        this.variants = variants;
        this.exam = exam;
    }

    /** Keeps each that changes an answer, however many it spoils. Returns those that pass. */
    List<Edit> presume(List<Edit> edits) {
        graded.addAll(edits);
        List<Probe> order =
                Stream.concat(exam.failing.stream(), exam.passing.stream()).toList();
        Map<Edit, Exam.Marks> all = exam.mark(variants, edits, order, exam::isRuinedBy);
        all.forEach((edit, marks) -> {
            isBetteredByPresumedEdit |= isBetter(marks);
            if (marks.isComplete() && !marks.misses().equals(ownMisses())) {
                keep(edit, marks, true);
            }
        });
        return Exam.passed(all);
    }

    /** Then it is better to go on from that at once. If it was needless, it is taken back in the end. */
    boolean isBetteredByPresumedEdit() {
        return isBetteredByPresumedEdit;
    }

    /** Each is given once. */
    List<Gain> gains(Collection<Edit> hopeful) {
        List<Edit> fresh =
                hopeful.stream().filter(graded::add).sorted(Edit.PLAINEST).toList();
        if (!fresh.isEmpty() && !isWidened) {
            isWidened = true;
            means.exams().widen(exam, base.text());
        }
        grade(shortlist(fresh)).forEach((edit, marks) -> {
            if (isBetter(marks)) {
                keep(edit, marks, false);
            }
        });
        List<Gain> gains = List.copyOf(untaken);
        untaken.clear();
        return gains;
    }

    private void keep(Edit edit, Exam.Marks marks, boolean isPresumed) {
        means.reputations().note(base.text(), edit, Reputations.Standing.HELPFUL);
        untaken.add(new Gain(base.with(edit, variants.code), left(marks), marks.misses(), edit.cost(), isPresumed));
    }

    /** Of many edits, those that do best on a sample of the boards. */
    private List<Edit> shortlist(List<Edit> edits) {
        int most = means.budget().editsToGrade();
        if (edits.size() <= most) {
            return edits;
        }
        List<Probe> sample = Stream.of(exam.passing, exam.failing)
                .flatMap(probes -> IntStream.range(0, probes.isEmpty() ? 0 : SAMPLE_OF_EACH_KIND)
                        .mapToObj(i -> probes.get(probes.size() - 1 - i * probes.size() / SAMPLE_OF_EACH_KIND)))
                .distinct()
                .toList();
        int own = sample.stream().mapToInt(exam::ownMiss).sum();
        return exam
                .mark(variants, edits, sample, misses -> total(misses) > own || exam.isRuinedBy(misses))
                .entrySet()
                .stream()
                .filter(marks -> marks.getValue().isComplete())
                .sorted(Comparator.comparingInt(marks -> total(marks.getValue().misses())))
                .limit(most)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Asks every board, until an edit can gain nothing or has spoiled more boards than two faults could hide. */
    private Map<Edit, Exam.Marks> grade(List<Edit> edits) {
        List<Probe> order = Stream.concat(exam.passing.stream().sorted(exam.strictestFirst()), exam.failing.stream())
                .toList();
        int own = total(ownMisses());
        int mostSpoiled = 1 + Math.min(exam.failing.size(), exam.passing.size()) / 3;
        return exam.mark(
                variants,
                edits,
                order,
                misses ->
                        misses.keySet().stream().filter(exam.passing::contains).count() > mostSpoiled
                                || total(misses) >= own
                                || exam.isRuinedBy(misses));
    }

    private Map<Probe, Integer> ownMisses() {
        return exam.failing.stream().distinct().collect(Collectors.toMap(probe -> probe, exam::ownMiss));
    }

    private static int total(Map<Probe, Integer> misses) {
        return misses.values().stream().mapToInt(miss -> miss).sum();
    }

    private boolean isBetter(Exam.Marks marks) {
        return marks.isComplete() && total(marks.misses()) < total(ownMisses());
    }

    /**
     * How far it is from right, on average. A board that it spoils counts twice, as it may only have moved the fault
     * elsewhere. If it is right wherever the text was wrong, it has more likely laid bare a second fault.
     */
    private double left(Exam.Marks marks) {
        int spoiled = exam.failing.stream().anyMatch(marks.misses()::containsKey) ? 2 : 1;
        return marks.misses().entrySet().stream()
                        .mapToDouble(miss -> miss.getValue() * (exam.passing.contains(miss.getKey()) ? spoiled : 1))
                        .sum()
                / exam.boardsSeen();
    }
}
