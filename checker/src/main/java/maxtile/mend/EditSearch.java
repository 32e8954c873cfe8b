package maxtile.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.source.Statement;
import maxtile.trial.Budget;
import maxtile.trial.Ledger;
import maxtile.trial.Score;
import maxtile.trial.Scorer;
import maxtile.trial.Variants;

/**
 * Best-first search over sets of small edits. Each text is tried with one more edit, the likeliest first, and with
 * pairs of those that help. If none makes it pass, the search goes on from the few that come nearest, since the edit
 * that gains most may only mask a fault.
 */
final class EditSearch {
    /** A text, and how it does on the quickest boards that it fails. */
    private record Node(List<Edit> edits, int depth, Scorer scorer, Score score) {
        Edit last() {
            return edits.get(edits.size() - 1);
        }
    }

    /** A fix with more is no longer the learner's search. */
    private static final int MOST_EDITS = 4;

    /** Each text that is followed costs a pass over the candidates, and the budget has about ten. */
    private static final int CHILDREN = 3;

    /** Edits that pass with fewer moves are mostly twins, so a few of them tell all. */
    private static final int MOST_PASSERS = 8;

    /** The pairs of so many are about one wave. */
    private static final int MOST_PAIRED = 12;

    private final Variants variants;
    private final Budget budget;
    private final Scorer whole;
    private final Scorer quick;
    private final List<Edit> candidates;
    private final Ledger ledger;

    /** Those that left a text with no answer where it had one. They mostly hang, which is dear. */
    private final Set<Edit> ruinous = new HashSet<>();

    /** The candidates are the likeliest first. The two scorers may be one. */
    EditSearch(Variants variants, Budget budget, Scorer whole, Scorer quick, List<Edit> candidates, Ledger ledger) {
        this.ledger = ledger;
        this.variants = variants;
        this.budget = budget;
        this.whole = whole;
        this.quick = quick;
        this.candidates = candidates;
    }

    /** Whether the gate took some text. It may teach the whole scorer a board when it refuses one. */
    boolean find(List<Edit> settled, Predicate<List<Edit>> gate) {
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(this::distance));
        open.add(node(settled, 0, quick.score(settled)));
        Set<Set<Edit>> tried = new HashSet<>();
        while (!open.isEmpty() && !budget.isSpent()) {
            Node node = open.remove();
            if (!tried.add(new HashSet<>(node.edits)) || node.score.passes()) {
                continue;
            }
            List<Node> gains = new ArrayList<>();
            List<List<Edit>> waves = Waves.of(candidates, 3, variants);
            for (int i = 0; i < waves.size() && !hasComeAlive(node, gains); i++) {
                boolean triesPairs = i == Math.min(1, waves.size() - 1) && ledger.isOn("pairs");
                if (tryWave(node, singly(waves.get(i)), gate, gains)
                        || (triesPairs && tryWave(node, pairs(node, gains), gate, gains))) {
                    return true;
                }
            }
            Set<Statement> places = new HashSet<>();
            gains.stream()
                    .filter(gain -> gain.depth < MOST_EDITS)
                    .sorted(Comparator.comparingDouble(this::distance))
                    .filter(gain -> places.add(gain.last().at()))
                    .limit(CHILDREN)
                    .forEach(open::add);
        }
        return false;
    }

    /**
     * A text that halts hides its other faults, and is dear to run, so one that is mostly right is followed at once.
     */
    private static boolean hasComeAlive(Node node, List<Node> gains) {
        return node.score.distance() > 0.9
                && gains.stream().anyMatch(gain -> !gain.score.lacksAnAnswer() && gain.score.distance() < 0.3);
    }

    private static List<List<Edit>> singly(List<Edit> edits) {
        return edits.stream().map(List::of).toList();
    }

    /** Where two faults hide each other, each cure alone helps a little, or is a likely edit. */
    private List<List<Edit>> pairs(Node node, List<Node> gains) {
        List<Edit> helpers = gains.stream()
                .filter(gain -> gain.depth == node.depth + 1)
                .sorted(Comparator.comparingDouble(
                        gain -> distance(gain) + gain.last().cost() / 30.0))
                .map(Node::last)
                .toList();
        List<Edit> likely = candidates.stream()
                .filter(edit -> !ruinous.contains(edit))
                .limit(MOST_PAIRED)
                .toList();
        Set<Edit> partners =
                new LinkedHashSet<>(helpers.stream().limit(MOST_PAIRED).toList());
        likely.stream().limit(MOST_PAIRED / 2).forEach(partners::add);
        List<Edit> firsts = List.copyOf(partners);
        Stream.concat(
                        helpers.stream()
                                .sorted(Comparator.comparingInt(candidates::indexOf))
                                .limit(MOST_PAIRED),
                        likely.stream())
                .forEach(partners::add);
        List<List<Edit>> pairs = new ArrayList<>();
        for (Edit first : firsts) {
            partners.remove(first);
            partners.stream()
                    .filter(second -> !variants.needsOwnBuild(first) && !variants.needsOwnBuild(second))
                    .filter(second -> !Edit.clash(List.of(first, second)))
                    .forEach(second -> pairs.add(List.of(first, second)));
        }
        return pairs;
    }

    private Node node(List<Edit> edits, int depth, Score quickly) {
        return quickly.passes() && quick != whole
                ? new Node(edits, depth, whole, whole.score(edits))
                : new Node(edits, depth, quick, quickly);
    }

    /**
     * A text that is right with fewer moves is nearer than any that is not. Each further edit is a little less likely.
     */
    private double distance(Node node) {
        return node.score.distance() - (node.scorer == quick ? 0 : 1) + node.depth / 50.0;
    }

    private boolean tryWave(Node node, List<List<Edit>> wave, Predicate<List<Edit>> gate, List<Node> gains) {
        List<List<Edit>> passers = new ArrayList<>();
        wave.forEach(change ->
                ledger.tried(change.size() > 1 ? "pairs" : change.get(0).kind().toString()));
        node.scorer
                .score(
                        node.edits,
                        node.score,
                        budget.isSpent() ? List.of() : wave,
                        wave.stream().anyMatch(change -> change.size() > 1))
                .forEach((change, score) -> {
                    if (score.passes()) {
                        passers.add(change);
                    } else if (score.isRuinedBeside(node.score) && change.size() == 1) {
                        ruinous.addAll(change);
                    } else if (score.isComplete() && score.total() < node.score.total()) {
                        gains.add(new Node(
                                Edit.with(node.edits, change), node.depth + change.size(), node.scorer, score));
                    }
                });
        passers.sort(Comparator.comparingInt(
                change -> change.stream().mapToInt(candidates::indexOf).sum()));
        for (List<Edit> change : passers.subList(0, Math.min(passers.size(), MOST_PASSERS))) {
            List<Edit> edits = Edit.with(node.edits, change);
            Score score = whole.score(edits);
            if (score.passes() && gate.test(plainer(edits))) {
                if (change.size() > 1) {
                    ledger.succeeded("pairs");
                }

                return true;
            }
            gains.add(new Node(edits, node.depth + change.size(), whole, score.passes() ? whole.score(edits) : score));
            if (budget.isSpent()) {
                break;
            }
        }
        return false;
    }

    /** Another name in a test may only switch it off. If the test can go, that is the plainer edit. */
    private List<Edit> plainer(List<Edit> edits) {
        for (Edit edit : edits) {
            boolean renamesInTest = edit.kind() == EditKind.NAME && edit.at().is("if") && candidates.contains(edit);
            Optional<List<Edit>> plainer = candidates.stream()
                    .filter(removal -> renamesInTest
                            && removal.at() == edit.at()
                            && (removal.kind() == EditKind.DELETE || removal.kind() == EditKind.DROP_TEST))
                    .map(removal -> edits.stream()
                            .map(each -> each.equals(edit) ? removal : each)
                            .toList())
                    .filter(other -> !Edit.clash(other) && whole.score(other).passes())
                    .findFirst();
            if (plainer.isPresent()) {
                return plainer.get();
            }
        }
        return edits;
    }
}
