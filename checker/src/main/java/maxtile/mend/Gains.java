package maxtile.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The edits of one text that mend some boards but not all, and which of them to search on from. */
final class Gains {
    /** An edit that leaves this share of the failures, counting those that it causes twice. */
    private record Gain(Edit edit, double left, List<Probe> failed) {}

    private static final int MOST_BRANCHES = 2;

    /** Each of the best so many is tried together with every edit that mended a board. */
    private static final int MOST_PAIRED = 6;

    private final List<Gain> gains = new ArrayList<>();

    void add(Exam exam, Edit edit, Exam.Marks marks) {
        if (marks.isComplete() && marks.failed().size() < exam.failing.size()) {
            double left = (double) (marks.failed().size() + exam.spoiled(marks.failed())) / exam.failing.size();
            gains.add(new Gain(edit, left, marks.failed()));
        }
    }

    boolean isEmpty() {
        return gains.isEmpty();
    }

    /** No two fail the same boards. */
    private List<Edit> best(int count) {
        Set<Set<Probe>> seen = new HashSet<>();
        return gains.stream()
                .sorted(Comparator.comparingDouble(Gain::left).thenComparing(Gain::edit, Edit.PLAINEST))
                .filter(gain -> seen.add(new HashSet<>(gain.failed())))
                .limit(count)
                .map(Gain::edit)
                .toList();
    }

    /**
     * One fault may hide what mending another gains, so an edit that passes together with a partner comes first.
     *
     * @param passing says which of some edits pass every board
     */
    List<Edit> branches(List<Edit> partners, UnaryOperator<List<Edit>> passing) {
        Map<Edit, Edit> firstOfPair = new LinkedHashMap<>();
        for (Edit edit : best(MOST_PAIRED)) {
            partners.forEach(partner -> edit.and(partner).ifPresent(pair -> firstOfPair.put(pair, edit)));
        }
        return Stream.concat(
                        passing.apply(List.copyOf(firstOfPair.keySet())).stream()
                                .sorted(Edit.PLAINEST)
                                .limit(1)
                                .map(pair -> Objects.requireNonNull(firstOfPair.get(pair))),
                        best(MOST_BRANCHES).stream())
                .distinct()
                .toList();
    }
}
