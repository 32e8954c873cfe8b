package maxtile.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;
import maxtile.replay.Play;
import maxtile.solver.Solution;
import maxtile.suite.Generator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WatcherTest {
    private final Scripted program = new Scripted();

    /** What is seen on each of some boards that it gets wrong. Every sighting must start from its own board. */
    private List<Sighting> sightings() throws Recorder.Unavailable {
        List<Sighting> seen = new ArrayList<>();
        Generator generator = new Generator(3, Scripted.MOVES);
        for (int i = 0; i < 400 && seen.size() < 8; i++) {
            Board board = generator.random(3, 0.8, 1, 3);
            Solution solution = Contest.solve(board, Scripted.MOVES);
            long printed = program.answer(board);
            if (printed != solution.best()) {
                new Watcher(program, Scripted.MOVES)
                        .explain(board, solution, printed, false)
                        .ifPresent(sighting -> {
                            assertThat(Play.of(board, sighting.way()).end())
                                    .isEqualTo(sighting.before().board());
                            seen.add(sighting);
                        });
            }
        }
        assertThat(seen).isNotEmpty();
        return seen;
    }

    private static Board withCell(Board board, int row, int column, long value) {
        long[][] cells = board.toArray();
        cells[row][column] = value;
        return Board.of(cells);
    }

    @ParameterizedTest
    @EnumSource(Direction.class)
    void aWrongMoveIsBlamedOnItsOwnDirectionAndNotOnAMirrorImage(Direction faulty) throws Exception {
        program.move = (board, direction) ->
                direction == faulty ? board.move(direction).move(direction) : board.move(direction);

        assertThat(sightings()).allSatisfy(seen -> {
            Sighting.WrongMove move = (Sighting.WrongMove) seen;
            assertThat(move.direction()).isEqualTo(faulty);
            assertThat(move.after().board()).isEqualTo(move.correct().move(faulty));
            assertThat(move.scene().function()).isEqualTo("move");
            assertThat(move.turned()).isFalse();
        });
    }

    @Test
    void aMoveThatShouldChangeNothingIsNotTakenForAnother() throws Exception {
        program.move = (board, direction) -> {
            long[][] rows = board.move(direction).toArray();
            int last = rows.length - 1;
            for (long[] row : rows) {
                if (direction == Direction.RIGHT && row[last - 2] == row[last]) {
                    row[last] *= 2;
                    row[last - 2] = 0;
                }
            }
            return Board.of(rows);
        };
        Board board = Board.of(new int[][] {{0, 0, 0}, {4, 2, 4}, {0, 0, 0}});

        assertThat(new Watcher(program, Scripted.MOVES).explain(board, Contest.solve(board, Scripted.MOVES), 8, false))
                .hasValueSatisfying(seen ->
                        assertThat(((Sighting.WrongMove) seen).direction()).isEqualTo(Direction.RIGHT));
    }

    @Test
    void aBoardThatIsNotPutBackIsNoWrongMove() throws Exception {
        program.restore = (saved, moved) -> moved;

        assertThat(sightings())
                .noneMatch(Sighting.WrongMove.class::isInstance)
                .anyMatch(seen -> seen instanceof Sighting.WrongStart start && start.madeEarlier());
    }

    @Test
    void aBoardThatIsHalfPutBackIsNoWrongMove() throws Exception {
        program.restore = (saved, moved) -> withCell(saved, 2, 2, moved.toArray()[2][2]);

        assertThat(sightings())
                .noneMatch(seen -> seen instanceof Sighting.WrongMove || seen instanceof Sighting.LeftOver);
    }

    @Test
    void oneMoveTooManyIsShown() throws Exception {
        program.depth++;

        assertThat(sightings())
                .allMatch(
                        seen -> seen instanceof Sighting.ExtraMove && seen.way().size() == Scripted.MOVES);
    }

    @Test
    void aDirectionThatIsNeverTriedIsShown() throws Exception {
        program.directions = List.of(Direction.UP, Direction.DOWN, Direction.LEFT);

        assertThat(sightings())
                .allMatch(seen -> seen instanceof Sighting.MissedMove move
                        && (move.direction() == Direction.RIGHT || move.way().contains(Direction.RIGHT)));
    }

    @Test
    void anAnswerThatWasHeldButNotPrintedIsShown() throws Exception {
        Board board = Board.of(new int[][] {{2, 2}, {0, 4}});

        assertThat(new Watcher(program, Scripted.MOVES).explain(board, Contest.solve(board, Scripted.MOVES), 4, false))
                .hasValueSatisfying(seen -> assertThat(
                                ((Sighting.MissedScore) seen).before().board().largestTile())
                        .isEqualTo(8));
    }

    @Test
    void aBoardThatIsTurnedRowByRowIsNotMoved() {
        Recorder turning = requests -> requests.stream()
                .map(request -> {
                    StringBuilder text = new StringBuilder();
                    for (Symmetry turn : List.of(Symmetry.CLOCKWISE, Symmetry.COUNTERCLOCKWISE)) {
                        long[][] rows = request.board().toArray();
                        text.append(Scripted.grid("a", Board.of(rows))).append("c turn\nl 2\n");
                        for (int row = 0; row < rows.length; row++) {
                            rows[row] = turn.of(request.board().toArray())[row];
                            text.append("l 3\n")
                                    .append(Scripted.grid("a", Board.of(rows)))
                                    .append("l 2\n");
                        }
                        text.append("r\n");
                    }
                    return text + "e\n";
                })
                .toList();
        Board board = Board.of(new int[][] {{0, 0}, {2, 2}});

        assertThatThrownBy(() -> new Watcher(turning, 5).explain(board, Contest.solve(board, 5), 2, false))
                .hasMessage("unwatched.no-moves");
    }

    @ParameterizedTest
    @ValueSource(strings = {"l 1\ne\n", "g directions 2 0 0 0 0\nl 1\ne\n"})
    void aRecordingWithNoBoardSaysSo(String recording) {
        Board board = Board.of(new int[][] {{2}});
        Recorder blind = requests -> Collections.nCopies(requests.size(), recording);

        assertThatThrownBy(() -> new Watcher(blind, 1).explain(board, Contest.solve(board, 1), 4, false))
                .hasMessage("unwatched.no-board");
    }

    @Test
    void tilesThatLeaveTheBoardInMostRunsMakeItUnwatchable() {
        Recorder leaking = requests -> requests.stream()
                .map(request -> {
                    int size = request.board().size();
                    long[][] wider = new long[size + 1][size + 1];
                    for (int row = 0; row < size; row++) {
                        wider[row] = Arrays.copyOf(request.board().toArray()[row], size + 1);
                    }
                    String read = Scripted.grid("a", Board.of(wider));
                    wider[0][size] = size > 2 ? 2 : 0;
                    wider[0][0] = 64;
                    return read + "l 1\n" + Scripted.grid("a", Board.of(wider)) + "l 2\ne\n";
                })
                .toList();
        Board board = Board.of(new int[][] {{0, 0}, {2, 2}});

        assertThatThrownBy(() -> new Watcher(leaking, 5).explain(board, Contest.solve(board, 5), 2, false))
                .hasMessage("unwatched.outside");
    }

    @Test
    void aLoopIsEndlessOnlyIfTheRecordingNeverLeavesIt() throws Exception {
        String looping = "l 1\nc f\nl 3\n" + "l 4\nl 5\n".repeat(5000);
        Board board = Board.of(new int[][] {{2}});

        assertThat(new Watcher(requests -> List.of(looping), 5).findEndlessLoop(board))
                .contains(new Place("f", 4));
        assertThat(new Watcher(requests -> List.of(looping + "r\ne\n"), 5).findEndlessLoop(board))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 4/8 16", "2 4 8 16", "0 0 0/0 2 4/0 8 16", "2 4 0 0/8 16 0 0/0 0 0 0", "0 2 4 8 16"})
    void theBoardIsFoundHoweverItIsLaidOut(String cells) {
        Trace trace =
                new Trace(Board.of(new int[][] {{2, 4}, {8, 16}}), "g a " + cells + "\nl 1\ne\n", new Grid.Pool());

        assertThat(trace.grid(0, "a")).isSameAs(trace.input);
    }
}
