package maxtile.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.text.BoardReader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The packed kernel beside the plain rules, on many positions so that the processor cannot learn their branches. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class KernelBenchmark {
    private static final int SIZE = 20;
    private static final int SAMPLES = 1024;
    private static final int MOVES_IN = 10;

    @Param({"dense-1", "half-1"})
    public String board = "";

    private final List<Board> boards = new ArrayList<>();
    private final List<Position> positions = new ArrayList<>();
    private final Position first = new Position(SIZE);
    private final Position second = new Position(SIZE);
    private final Transposer transposer = new Transposer(SIZE);
    private final Fingerprint fingerprint = new Fingerprint();
    private final Mover mover = new Mover(unbounded(Board.of(new int[SIZE][SIZE])));
    private int next;

    /** With moves to spare the bound cuts nothing, so every turn is played in full. */
    private static Question unbounded(Board start) {
        return new Question(start, 1, Solver.UNLIMITED);
    }

    @Setup
    public void playAtRandom() throws IOException {
        Board start = BoardReader.parse(Files.readString(Path.of("bench/boards", board + ".in")))
                .get(0);
        List<Direction> directions = List.of(Direction.values());
        Random random = new Random(1);
        for (int i = 0; i < SAMPLES; i++) {
            Board played = start;
            for (int move = 0; move < MOVES_IN; move++) {
                played = played.move(directions.get(random.nextInt(directions.size())));
            }
            boards.add(played);
            positions.add(Position.start(unbounded(played), false));
        }
    }

    @Benchmark
    public Board plainMove() {
        return boards.get(advance()).move(Direction.UP);
    }

    /** A transpose and a merge, which play two opposite moves at once. */
    @Benchmark
    public int packedTurn() {
        return mover.play(positions.get(advance()), next % 2 == 0 ? Turn.HEAD : Turn.TAIL, first, second);
    }

    @Benchmark
    public boolean transpose() {
        return transposer.transpose(positions.get(advance()).lines, next % 2 == 0, first.lines);
    }

    @Benchmark
    public long fingerprint() {
        fingerprint.take(positions.get(advance()));
        return fingerprint.high ^ fingerprint.low;
    }

    private int advance() {
        next = (next + 1) % SAMPLES;
        return next;
    }
}
