package maxtile.suite;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;

/** The boards that a program is tried on: all allowed by the contest, small ones first, the same for the same seed. */
public final class Suite {
    /** A few words on what a board is for, the board, and its answer. */
    public record Case(String purpose, Board board, long answer) {}

    /** The models play every sequence, so each further move would take four times as long. */
    public static final int MAX_MOVES = 10;

    public static final long DEFAULT_SEED = 1;

    /** How the purposes of the boards that take longest begin. */
    public static final String SLOW = "slow-";

    /** The purpose of the board that shows best whether a program is too slow. */
    public static final String SLOWEST = SLOW + "dense";

    /** The purpose of those that catch unsound shortcuts. */
    public static final String HARD = "hard-to-win";

    private static final int LARGEST = Contest.MAX_SIZE;
    private static final int TOP = Generator.TOP_EXPONENT;
    private static final int RANDOM_BOARDS = 16;
    private static final int LONG_PLAYS = 96;
    private static final int ROOMY_BOARDS = 3;
    private static final int EDGE_CANDIDATES = 12;

    /** Large boards take most of a check's time. These lie past the array sizes that people choose, odd and even. */
    private static final int[] SIZES = {5, 6, 7, 8, 9, 11, 17, LARGEST};

    private static final List<String> CORNERS = List.of("top-left", "top-right", "bottom-left", "bottom-right");
    private static final int BOTTOM_RIGHT = 3;
    private static final Map<String, List<Case>> KEPT = new LinkedHashMap<>();

    private final Map<Board, String> purposes = new LinkedHashMap<>();
    private final Generator generator;
    private final int moves;

    private Suite(long seed, int moves) {
        generator = new Generator(seed, moves);
        this.moves = moves;
    }

    /** Choosing takes seconds, and a check asks many times, so each suite is kept. */
    public static synchronized List<Case> of(long seed, int moves) {
        return KEPT.computeIfAbsent(seed + " " + moves, same -> {
            List<Case> stored = seed == DEFAULT_SEED ? StoredSuite.read(moves) : List.of();
            return stored.isEmpty() ? choose(seed, moves) : stored;
        });
    }

    static List<Case> choose(long seed, int moves) {
        Suite suite = new Suite(seed, moves);
        suite.addTileValues();
        List<Board> hard = HardBoards.of(moves);
        hard.forEach(board -> suite.add(HARD, board));
        // Empty lines change no play, and a shortcut may begin only at some size.
        hard.stream().limit(ROOMY_BOARDS).forEach(board -> suite.add(HARD, SpreadBoards.stretched(board, 6)));
        new MutationBoards(suite.generator, moves, suite::add).addAll(hard);
        DoublingBoards.addAll(suite.generator, moves, suite::add);
        BoundBoards.addAll(suite.generator, moves, suite::add);
        suite.addLongPlays();
        suite.addSizes();
        suite.addEdges();
        List<Board> onlyWay = hard.stream()
                .filter(board -> HardBoards.hasOnlyOneWay(board, moves))
                .toList();
        suite.addOpenings(onlyWay);
        suite.addSpread(onlyWay);
        suite.addHeavy();
        // An index that gets into the answer shows only where it exceeds every tile. A tile left behind would be a
        // fourth.
        long[][] corners = SpreadBoards.cross(LARGEST, 0, 1, 2).toArray();
        corners[0][0] = 0;
        suite.add("three-corners", Board.of(corners));
        return suite.purposes.entrySet().stream()
                .map(entry -> new Case(
                        entry.getValue(),
                        entry.getKey(),
                        Contest.solve(entry.getKey(), moves).best()))
                .sorted(Comparator.comparingInt(test -> test.board().size()))
                .toList();
    }

    private void add(String purpose, Board board) {
        purposes.putIfAbsent(board, purpose);
    }

    private void addTileValues() {
        add("one-cell", generator.random(1, 1, 1, 1));
        add("one-cell", generator.random(1, 1, TOP, TOP));
        add("one-tile", generator.random(2, 0, 1, TOP));
        for (int exponent = 1; exponent <= TOP; exponent++) {
            add("merge-" + (1 << exponent), generator.random(2, 1, exponent, exponent));
        }
        for (int size : new int[] {4, 6}) {
            add("largest-answer", generator.random(size, 1, TOP, TOP));
        }
        add("all-twos", generator.random(8, 1, 1, 1));
    }

    /** Past five moves programs prune, in more ways than any model has, and these leave them no move to waste. */
    private void addLongPlays() {
        int missing = moves > Contest.MOVES ? LONG_PLAYS : 0;
        while (missing > 0) {
            Board board = generator.smallChain(4 + missing % 4 / 3);
            if (Contest.solve(board, moves).moves().size() == moves) {
                add("needs-every-move", board);
                missing--;
            }
        }
    }

    /** Those boards are turned until some board needs each pair of first moves. */
    private void addOpenings(List<Board> onlyWay) {
        Set<List<Direction>> openings = new HashSet<>();
        Stream.concat(onlyWay.stream(), onlyWay.stream().flatMap(board -> Symmetry.images(board).stream()))
                .filter(board -> moves > 2 && board.size() <= 4)
                .filter(board ->
                        openings.add(Contest.solve(board, moves).moves().subList(0, 2)))
                .forEach(board -> add(HARD, board));
    }

    private void addSizes() {
        for (int i = 0; i < RANDOM_BOARDS; i++) {
            add("random", generator.random(3 + i % 4, 0.4 + i % 3 * 0.3, 1, 3 + i % 7));
        }
        for (int size : SIZES) {
            addCorner(size, size == LARGEST ? BOTTOM_RIGHT : size % CORNERS.size());
        }
    }

    /** An array that is one cell short fails only at the largest size, and there only at the last row or column. */
    private void addEdges() {
        for (int corner = 0; corner < CORNERS.size(); corner++) {
            add("stuck-" + CORNERS.get(corner), generator.stuck(3, corner / 2 * 2, corner % 2 * 2));
        }
        add("stuck-" + CORNERS.get(BOTTOM_RIGHT), generator.stuck(LARGEST, LARGEST - 1, LARGEST - 1));
        // However it is turned, the row that sorts last is not the one with the largest tile.
        add("stuck-centre", Board.of(new int[][] {{4, 2, 4}, {2, 64, 2}, {4, 2, 4}}));
        long[][] pair = generator.stuck(5, 4, 4).toArray();
        pair[4][3] = pair[4][4];
        addToLastRowAndColumn("pair", pair);
        long[][] line = new long[5][5];
        line[4][0] = 64;
        line[4][4] = 64;
        addToLastRowAndColumn("long-line", line);
    }

    /** Every size has a board, and at the largest every line matters, and so does each direction on the edges. */
    private void addSpread(List<Board> onlyWay) {
        add("every-outer-line", SpreadBoards.cross(LARGEST, 0, moves, Contest.MAX_TILE));
        add("every-inner-line", SpreadBoards.cross(LARGEST, 2, moves, 2));
        for (int size = 10; size < LARGEST; size++) {
            if (Arrays.binarySearch(SIZES, size) < 0) {
                add("every-outer-line", SpreadBoards.cross(size, 0, moves, 2L << size % TOP));
            }
        }
        EdgeBoards.covering(onlyWay.stream().limit(EDGE_CANDIDATES).toList(), moves)
                .forEach(board -> add("every-way-to-the-edge", board));
        if (moves <= Contest.MOVES) {
            EdgeBoards.needingLongLines(generator, moves).ifPresent(board -> add("long-lines", board));
        }
    }

    private void addToLastRowAndColumn(String purpose, long[][] inLastRow) {
        add(purpose + "-in-last-row", Board.of(inLastRow));
        add(purpose + "-in-last-column", Symmetry.TRANSPOSED.of(Board.of(inLastRow)));
    }

    /** The large tiles start in the corner, among small ones that are only in the way. */
    private void addCorner(int size, int corner) {
        Board fillers = generator.random(size, 1, 1, 4);
        int first = TOP + 1 - Math.min(moves, Contest.MOVES);
        add(
                "corner-" + CORNERS.get(corner),
                generator.chain(fillers, corner / 2 * (size - 1), corner % 2 * (size - 1), first));
    }

    /** Full and half-full boards whose answers are far below the tile sum, so that no search can stop early. */
    private void addHeavy() {
        add(SLOWEST, generator.random(LARGEST, 1, 1, TOP));
        if (moves <= Contest.MOVES) {
            // Here programs prune nothing, so one board is as slow as another.
            return;
        }
        add(SLOW + "half", generator.random(LARGEST, 0.5, 1, TOP));
        add(SLOW + "low", generator.random(LARGEST, 1, 1, 5));
        // One large tile defeats the cut by doubling, and the small ones never stop merging.
        long[][] rows = generator.random(LARGEST, 1, 1, 3).toArray();
        rows[LARGEST / 2][LARGEST / 2] = Contest.MAX_TILE;
        add(SLOW + "one-large-tile", Board.of(rows));
    }
}
