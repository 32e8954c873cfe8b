package maxtile.trial;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.contest.Run;
import maxtile.edits.Edit;
import maxtile.edits.Splice;
import maxtile.replay.Play;
import maxtile.source.MoveLimit;
import maxtile.suite.Generator;

/** Scores edited texts on some boards, with all their moves or with the move limit lowered. */
public final class Scorer {
    private static final int QUICK_BOARDS = 56;
    private static final int WHOLE_BOARDS = 24;
    private static final int LARGEST_QUICK_BOARD = 5;

    /** An edit has to do better on one of so many failing boards to be asked any others. */
    private static final int OPENINGS = 3;

    /** After so many boards, an edit that has gained nothing is asked no more. */
    private static final int PATIENCE = 10;

    /** A variant that takes this many times the text's slowest run is taken for a hang. */
    private static final int HANG_FACTOR = 4;

    private static final int MOST_HANGS = 3;

    private static final Duration WHOLE_LIMIT = Duration.ofMillis(600);

    final Variants variants;
    final Shortening shortening;
    final Form form;
    private final int moves;
    private final Set<Probe> probes = new LinkedHashSet<>();

    /** A text is asked about again and again, and in C++ each time would be a build. */
    private final Map<List<Edit>, Score> scores = new HashMap<>();

    private final Map<List<Edit>, Probe> refusals = new LinkedHashMap<>();

    private Scorer(Variants variants, Shortening shortening, int moves, Form form) {
        this.variants = variants;
        this.shortening = shortening;
        this.moves = moves;
        this.form = form;
    }

    /** The failing boards are the simplest first. */
    public static Scorer whole(Variants variants, int moves, Form form, List<Board> failing) {
        Scorer whole = new Scorer(variants, Shortening.NONE, moves, form);
        failing.stream().limit(WHOLE_BOARDS / 2).forEach(whole::learn);
        Generator generator = new Generator(0, moves);
        while (whole.probes.size() < WHOLE_BOARDS) {
            whole.learn(generator.small());
        }
        return whole;
    }

    /** A guess at the limit is taken unless the text still gives the answers for all its moves, or none for fewer. */
    public Optional<Scorer> shortened(List<Edit> edits, List<Board> failing) {
        List<Board> boards = Stream.concat(
                        failing.stream().limit(4).flatMap(this::alongItsAnswer),
                        Stream.generate(new Generator(0, Shortening.MOVES)::small)
                                .limit(QUICK_BOARDS))
                .filter(board -> board.size() <= LARGEST_QUICK_BOARD)
                .distinct()
                .sorted(Comparator.comparingInt(Board::size))
                .toList();
        for (MoveLimit guess :
                moves > Shortening.MOVES ? MoveLimit.guesses(variants.code.tokens, moves) : List.<MoveLimit>of()) {
            Scorer quick = lowered(guess, Shortening.MOVES, boards);
            Score score = quick.score(edits);
            int evidence = IntStream.range(0, score.outputs().size())
                    .map(i -> Boolean.compare(
                            printed(score, i, boards.get(i), Shortening.MOVES),
                            printed(score, i, boards.get(i), moves)))
                    .sum();
            // A board that is never put back gets far in few moves too. It gets less far in one, if that is its limit.
            BooleanSupplier matters =
                    () -> !lowered(guess, 1, boards).score(edits).outputs().equals(score.outputs());
            if (guess.literal() == moves
                    ? evidence >= 0 || matters.getAsBoolean()
                    : evidence > 0 && matters.getAsBoolean()) {
                return Optional.of(quick);
            }
        }
        return Optional.empty();
    }

    private static boolean printed(Score score, int index, Board board, int moves) {
        return score.outputs()
                .get(index)
                .equals(Long.toString(Contest.solve(board, moves).best()));
    }

    private Scorer lowered(MoveLimit guess, int fewerMoves, List<Board> boards) {
        Scorer quick = new Scorer(variants, new Shortening(Optional.of(guess), fewerMoves), Shortening.MOVES, form);
        boards.forEach(quick::learn);
        return quick;
    }

    /** A fault that needs all the moves from a board may need only a few from further on. */
    private Stream<Board> alongItsAnswer(Board start) {
        Play play = Play.of(start, Contest.solve(start, moves).moves());
        int first = Math.max(0, play.moves().size() - Shortening.MOVES);
        return IntStream.concat(
                        IntStream.of(0),
                        IntStream.rangeClosed(first, play.moves().size()).limit(Shortening.MOVES - 1))
                .mapToObj(play::board);
    }

    /** A few that are large enough for most prints to run. */
    public List<Probe> sample() {
        return probes.stream()
                .filter(probe -> probe.input().size() > 1)
                .limit(3)
                .toList();
    }

    /** Of those edits, the ones with which a text that prints too little on the board prints its answer. */
    public List<Edit> rescuing(List<Edit> settled, Board board, List<Edit> edits) {
        Probe probe = Probe.of(board, moves, form);
        List<List<Edit>> changes = Stream.concat(
                        Stream.of(List.<Edit>of()), edits.stream().map(List::of))
                .toList();
        Map<List<Edit>, Integer> misses = variants.each(
                splicesOf(settled),
                changes,
                this::splicesOf,
                text -> text,
                (change, variant) -> probe.miss(variant.run(probe.input(), WHOLE_LIMIT, 1)));
        int own = misses.getOrDefault(List.of(), 0);
        return edits.stream()
                .filter(edit -> own > 0 && own < Probe.TOO_LARGE && misses.getOrDefault(List.of(edit), 1) == 0)
                .toList();
    }

    /** Those of the sets of edits with which the text passes. Boards that have refused one are asked first. */
    public List<List<Edit>> passing(List<List<Edit>> candidates) {
        List<Probe> order = Stream.concat(refusals.values().stream(), probes.stream())
                .distinct()
                .toList();
        variants.each(
                        List.of(),
                        candidates.stream()
                                .filter(edits -> !refusals.containsKey(edits) && !scores.containsKey(edits))
                                .toList(),
                        this::splicesOf,
                        text -> text,
                        (edits, variant) -> ask(variant, order, WHOLE_LIMIT, (soFar, hangs) -> soFar.total() > 0))
                .forEach((edits, score) -> {
                    if (score.passes()) {
                        scores.put(edits, score);
                    }
                    score.firstMiss().ifPresent(probe -> refusals.put(edits, probe));
                });
        return candidates.stream()
                .filter(edits -> scores.containsKey(edits) && scores.get(edits).passes())
                .toList();
    }

    /** A board that the text fails with those edits. */
    public Optional<Board> witness(List<Edit> edits) {
        return Optional.ofNullable(refusals.get(edits))
                .or(() -> score(edits).firstMiss())
                .map(Probe::board);
    }

    /** Asks this board too from now on. */
    public void learn(Board board) {
        if (probes.add(Probe.of(board, moves, form))) {
            scores.clear();
        }
    }

    /** A text that does not build gives no answer on any board. */
    public Score score(List<Edit> edits) {
        return scores.computeIfAbsent(List.copyOf(edits), this::scoreAnew);
    }

    private Score scoreAnew(List<Edit> edits) {
        Duration limit = isShortened() ? WHOLE_LIMIT.dividedBy(4) : WHOLE_LIMIT;
        return variants.each(
                        List.of(),
                        List.of(edits),
                        this::splicesOf,
                        shortening::of,
                        (same, variant) -> ask(variant, List.copyOf(probes), limit, (soFar, hangs) -> false))
                .getOrDefault(edits, new Score(Map.of(), List.of(), 0, false));
    }

    /**
     * Scores each change on top of the settled edits, while it may do better than those alone, or if it has to, pass.
     */
    public Map<List<Edit>, Score> score(List<Edit> settled, Score own, List<List<Edit>> changes, boolean mustPass) {
        List<Probe> order = order(own);
        // A text that cuts too much is quick, and its cure has to be given the time of a whole search.
        int search = (variants.code.dialect.isCOrCpp() ? 15 : 45) * (isShortened() ? 1 : 10);
        Duration limit = Duration.ofMillis(search + HANG_FACTOR * own.slowestMillis());
        return variants.each(
                splicesOf(settled),
                changes,
                this::splicesOf,
                shortening::of,
                (change, variant) -> ask(
                        variant,
                        order,
                        limit,
                        (soFar, hangs) -> mustPass ? soFar.total() > 0 : isHopeless(soFar, own, order, hangs)));
    }

    List<Splice> splicesOf(List<Edit> edits) {
        return edits.stream()
                .flatMap(edit -> shortening.of(edit, variants.code.tokens).stream())
                .toList();
    }

    private boolean isShortened() {
        return shortening.limit().isPresent();
    }

    /** The openings, and then right and failing boards in turn, the larger first since they refuse the most. */
    private List<Probe> order(Score own) {
        List<Probe> failing = probes.stream().filter(probe -> own.on(probe) > 0).toList();
        List<Probe> passing =
                probes.stream().filter(probe -> own.on(probe) == 0).toList();
        Set<Probe> order = new LinkedHashSet<>();
        for (int i = 0; i < OPENINGS && !failing.isEmpty(); i++) {
            order.add(failing.get(i * failing.size() / OPENINGS));
        }
        for (int i = 1; i <= probes.size(); i++) {
            for (List<Probe> some : List.of(passing, failing)) {
                if (i <= some.size()) {
                    order.add(some.get(some.size() - i));
                }
            }
        }
        return List.copyOf(order);
    }

    private Score ask(Variant variant, List<Probe> order, Duration limit, BiPredicate<Score, Integer> givesUp) {
        Map<Probe, Integer> misses = new LinkedHashMap<>();
        List<String> outputs = new ArrayList<>();
        long slowest = 0;
        int hangs = 0;
        for (Probe probe : order) {
            int size = probe.input().size();
            // An edit that would pass must not be lost to a slow moment, nor to a larger board than the text managed.
            int patience = misses.isEmpty() ? 1 : 1 + size / 2;
            int cost = (variants.code.dialect.isCompiled() ? 1 : 3)
                    * (isShortened() ? 1 : (4 + size * size / 10) * (moves > Contest.MOVES ? 4 : 1));
            Run run = hangs < MOST_HANGS ? variant.run(probe.input(), limit.multipliedBy(patience), cost) : null;
            misses.put(probe, run == null ? Probe.NO_ANSWER : probe.miss(run));
            if (run != null) {
                outputs.add(run.succeeded() ? form.read(run).output().strip() : "");
                slowest = Math.max(slowest, run.succeeded() ? run.millis() : 0);
                hangs += run.ending() == Run.Ending.EXITED ? 0 : 1;
            }
            if (misses.size() < order.size() && givesUp.test(new Score(misses, outputs, slowest, false), hangs)) {
                return new Score(misses, outputs, slowest, false);
            }
        }
        return new Score(misses, outputs, slowest, true);
    }

    private static boolean isHopeless(Score soFar, Score own, List<Probe> order, int hangs) {
        int asked = soFar.misses().size();
        int gain = soFar.misses().keySet().stream()
                .mapToInt(probe -> own.on(probe) - soFar.on(probe))
                .sum();
        boolean endsOpenings = asked == OPENINGS || own.on(order.get(asked)) == 0;
        boolean hasHelped = soFar.misses().keySet().stream().anyMatch(probe -> soFar.on(probe) < own.on(probe));
        return soFar.isRuinedBeside(own)
                || (!hasHelped && (endsOpenings || hangs > 0))
                || (asked >= PATIENCE && gain <= 0);
    }
}
