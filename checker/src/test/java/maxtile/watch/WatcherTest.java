package maxtile.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.parts.Pass;
import maxtile.parts.Way;
import org.junit.jupiter.api.Test;

/** Logs of searches that are played here, each with one fault. */
class WatcherTest {
    private static final Board BOARD = Board.of(new int[][] {{2, 2, 8}, {0, 4, 0}, {16, 0, 4}});
    private static final List<Direction> ALL = List.of(Direction.values());

    private static Logbook search(
            int moves, List<Direction> directions, boolean restores, BiFunction<Board, Direction, Board> move) {
        List<Pass> passes = new ArrayList<>();
        List<Board> level = List.of(BOARD);
        for (int played = 0; played < moves; played++) {
            List<Board> next = new ArrayList<>();
            for (Board start : level) {
                Board before = restores || played == 0
                        ? start
                        : start.move(Direction.DOWN).move(Direction.LEFT);
                for (Direction direction : directions) {
                    Board after = move.apply(before, direction);
                    passes.add(new Pass(List.of(direction.name()), before, after.toArray(), Pass.Outcome.ENDED));
                    next.add(after);
                }
            }
            level = next;
        }
        return new Logbook(BOARD, passes, true);
    }

    private static Optional<Sighting.Kind> kind(Logbook log, long printed) {
        return new Watcher(log, 3).wrongSearch(Contest.solve(BOARD, 3), printed).map(Sighting::kind);
    }

    private static Optional<Sighting> wrongMove(Logbook log) {
        return new Watcher(log, 3).wrongMove(selectors -> Optional.of(Way.of(Direction.valueOf(selectors.get(0)))));
    }

    @Test
    void rightMovesAreNotAccused() {
        assertThat(wrongMove(search(3, ALL, true, Board::move))).isEmpty();
    }

    @Test
    void aWrongMoveIsShownFromTheNearestBoard() {
        Sighting seen = wrongMove(search(3, ALL, true, (board, way) -> way == Direction.UP ? board : board.move(way)))
                .orElseThrow();
        assertThat(seen.direction()).contains(Direction.UP);
        assertThat(seen.before()).isEqualTo(BOARD);
    }

    @Test
    void theSearchsFaultsAreToldApart() {
        assertThat(kind(search(3, ALL, false, Board::move), 2)).contains(Sighting.Kind.CHANGED_BOARD);
        assertThat(kind(search(3, ALL, true, Board::move), 2)).contains(Sighting.Kind.MISSED_SCORE);
    }

    @Test
    void eachCureOfTheRouteShowsByItself() {
        List<Direction> two = List.of(Direction.UP, Direction.LEFT);
        assertThat(Stream.of(
                                search(2, two, true, Board::move),
                                search(3, two, true, Board::move),
                                search(3, ALL, true, Board::move))
                        .map(log -> log.likeness(3))
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(1.0);
        assertThat(search(5, ALL, true, Board::move).likeness(3)).isLessThan(1);
    }

    @Test
    void aBoardThatMayHaveBeenMisreadIsNotBlamedOnTheSearch() {
        Logbook ofAnother = new Logbook(
                Board.of(new int[][] {{64, 0, 0}, {0, 0, 0}, {0, 0, 0}}),
                search(3, ALL, true, Board::move).passes(),
                true);

        assertThat(kind(ofAnother, 2)).isEmpty();
    }
}
