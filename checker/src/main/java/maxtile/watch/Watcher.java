package maxtile.watch;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import maxtile.board.Direction;
import maxtile.contest.Symmetry;
import maxtile.parts.Pass;
import maxtile.parts.Way;
import maxtile.solver.Solution;
import org.jspecify.annotations.Nullable;

/** Says where a logged run parts from the rules. Boards are compared however they are turned. */
public final class Watcher {
    private record Step(Pass pass, Grid before, Grid after) {}

    private final Logbook log;
    private final int moves;
    private final Grid.Pool pool = new Grid.Pool();
    private final Grid input;
    private final List<Step> steps;
    private final Set<Grid> held = new LinkedHashSet<>();
    private final Routes routes;

    /** The first step from a board that was neither the input nor any earlier step's result. */
    private Optional<Step> stray = Optional.empty();

    public Watcher(Logbook log, int moves) {
        this.log = log;
        this.moves = moves;
        input = pool.of(log.input().toArray());
        steps = log.passes().stream()
                .map(pass -> new Step(pass, pool.of(pass.before().toArray()), pool.of(pass.after())))
                .toList();
        held.add(input.shape());
        for (Step step : steps) {
            stray = stray.isEmpty() && !held.contains(step.before.shape()) ? Optional.of(step) : stray;
            held.add(step.after.shape());
        }
        routes = new Routes(input, held);
    }

    /** Where each move starts from what another left, the blocks are whole moves and not parts of one. */
    public boolean chains() {
        return stray.isEmpty() && steps.stream().anyMatch(step -> step.before.shape() != input.shape());
    }

    /** The nearest step that is not what its block is meant to do. The selectors start with the block's number. */
    public Optional<Sighting> wrongMove(Function<List<String>, Optional<Way>> aims) {
        return steps.stream()
                .flatMap(step -> aims
                        .apply(step.pass.selectors())
                        .filter(aim -> !step.pass.fits(aim))
                        .flatMap(aim -> upright(step, aim))
                        .stream())
                .min(Comparator.comparingInt(seen -> seen.way().size()));
    }

    private Optional<Sighting> upright(Step step, Way aim) {
        return routes.upright(step.before, moves - 1).flatMap(board -> {
            Symmetry turn = Routes.turn(step.before, board);
            Grid due = step.before.move(aim.direction().orElseThrow()).image(turn);
            Grid made = step.after.image(aim.symmetry().inverse()).image(turn);
            return Stream.concat(aim.direction().stream(), Grid.DIRECTIONS.stream())
                    .filter(direction -> board.move(direction) == due)
                    .findFirst()
                    .map(direction -> seen(Sighting.Kind.WRONG_MOVE, board, direction, made));
        });
    }

    /** For a program whose moves are right, and which printed that. */
    public Optional<Sighting> wrongSearch(Solution solution, long printed) {
        return stray.isPresent()
                // One that never moves the input itself may just as well have misread it.
                ? stray.filter(first -> steps.stream().anyMatch(step -> step.before.shape() == input.shape()))
                        .flatMap(this::changedBoard)
                : printed > solution.best()
                        ? extraMove(solution.best(), printed)
                        : missedScore(solution.best()).or(() -> missedMove(solution));
    }

    private Optional<Sighting> changedBoard(Step step) {
        return Stream.concat(
                        Stream.of(input),
                        steps.stream().limit(steps.indexOf(step)).map(Step::after))
                .min(Comparator.comparingInt(step.before::distance))
                .flatMap(likest -> routes.upright(likest, moves)
                        .map(board -> seen(
                                Sighting.Kind.CHANGED_BOARD,
                                board,
                                null,
                                step.before.image(Routes.turn(likest, board)))));
    }

    /** No play within the limit beats the answer, so the move that does is one too many. */
    private Optional<Sighting> extraMove(long answer, long printed) {
        return steps.stream()
                .filter(step -> step.after.largest() > answer
                        && step.before.largest() <= answer
                        && held.stream().anyMatch(grid -> grid.largest() == printed))
                .flatMap(step -> routes.upright(step.before, Integer.MAX_VALUE).stream()
                        .flatMap(board -> Grid.DIRECTIONS.stream()
                                .filter(move -> board.move(move).shape() == step.after.shape())
                                .map(move -> seen(Sighting.Kind.EXTRA_MOVE, board, move, null))))
                .min(Comparator.comparingInt(seen -> seen.way().size()));
    }

    private Optional<Sighting> missedScore(long answer) {
        return held.stream()
                .filter(grid -> grid.largest() == answer && !steps.isEmpty())
                .flatMap(grid -> routes.upright(grid, moves).stream())
                .min(Comparator.comparingInt(board -> routes.to(board).size()))
                .map(board -> seen(Sighting.Kind.MISSED_SCORE, board, null, null));
    }

    /** The first board on the winning way that it never made, and the move to it. */
    private Optional<Sighting> missedMove(Solution solution) {
        Grid board = input;
        for (int played = 0; played < solution.moves().size() && log.isComplete(); played++) {
            Direction move = solution.moves().get(played);
            if (!held.contains(board.move(move).shape())) {
                return Optional.of(new Sighting(
                                Sighting.Kind.MISSED_MOVE,
                                solution.moves().subList(0, played),
                                board.board(),
                                Optional.of(move),
                                Optional.empty()))
                        .filter(seen -> held.stream().noneMatch(grid -> grid.largest() == solution.best()));
            }
            board = board.move(move);
        }
        return Optional.empty();
    }

    private Sighting seen(Sighting.Kind kind, Grid board, @Nullable Direction direction, @Nullable Grid made) {
        return new Sighting(
                kind, routes.to(board), board.board(), Optional.ofNullable(direction), Optional.ofNullable(made));
    }
}
