package maxtile.check;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import maxtile.board.Board;

/** The boards that a program is tried on: all allowed by the contest, small ones first, the same for the same seed. */
public final class Suite {
    /** A few words on what a board is for, the board, and its answer. */
    public record Case(String purpose, Board board, long answer) {}

    /** The models play every sequence, so each further move would take four times as long. */
    public static final int MAX_MOVES = 10;

    private static final int LARGEST = Contest.MAX_SIZE;
    private static final int TOP = Generator.TOP_EXPONENT;
    private static final int RANDOM_BOARDS = 24;
    private static final List<String> CORNERS = List.of("top-left", "top-right", "bottom-left", "bottom-right");

    private final Map<Board, String> purposes = new LinkedHashMap<>();
    private final Generator generator;
    private final int moves;

    private Suite(long seed, int moves) {
        generator = new Generator(seed, moves);
        this.moves = moves;
    }

    public static List<Case> of(long seed, int moves) {
        Suite suite = new Suite(seed, moves);
        suite.addTileValues();
        new MutationBoards(suite.generator, moves, suite::add).addAll();
        OnlyWayBoards.addAll(suite.generator, moves, suite::add);
        suite.addSizes();
        suite.addEdges();
        suite.addHeavy();
        return suite.purposes.entrySet().stream()
                .map(entry -> new Case(
                        entry.getValue(),
                        entry.getKey(),
                        Judge.solve(entry.getKey(), moves).best()))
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
        for (int size : new int[] {4, 6, LARGEST}) {
            add("largest-answer", generator.random(size, 1, TOP, TOP));
        }
        add("all-twos", generator.random(LARGEST, 1, 1, 1));
    }

    private void addSizes() {
        for (int i = 0; i < RANDOM_BOARDS; i++) {
            add("random", generator.random(3 + i % 4, 0.4 + i % 3 * 0.3, 1, 3 + i % 7));
        }
        for (int size = 2; size <= LARGEST; size++) {
            add("size-" + size, generator.random(size, size % 2 == 0 ? 1 : 0.6, 1, size % 3 == 0 ? 4 : TOP));
            if (size > 4) {
                addCorner(size, size % CORNERS.size());
            }
        }
    }

    private void addEdges() {
        for (int corner = 0; corner < CORNERS.size(); corner++) {
            addCorner(LARGEST, corner);
            for (int size : new int[] {3, LARGEST}) {
                add(
                        "stuck-" + CORNERS.get(corner),
                        generator.stuck(size, corner / 2 * (size - 1), corner % 2 * (size - 1)));
            }
        }
        for (int size : new int[] {5, LARGEST}) {
            long[][] pair = generator.stuck(size, size - 1, size - 1).toArray();
            pair[size - 1][size - 2] = pair[size - 1][size - 1];
            addToLastRowAndColumn("pair", pair);
            long[][] apart = new long[size][size];
            apart[size - 1][0] = Contest.MAX_TILE;
            apart[size - 1][size - 1] = Contest.MAX_TILE;
            addToLastRowAndColumn("far-pair", apart);
        }
        long[][] line = new long[LARGEST][LARGEST];
        Arrays.fill(line[LARGEST - 1], LARGEST - 16, LARGEST, 64);
        addToLastRowAndColumn("long-line", line);
    }

    private void addToLastRowAndColumn(String purpose, long[][] inLastRow) {
        add(purpose + "-in-last-row", Board.of(inLastRow));
        add(purpose + "-in-last-column", Generator.transposed(Board.of(inLastRow)));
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
        for (int round = 0; round < (moves > Contest.MOVES ? 2 : 1); round++) {
            add("slow-dense", generator.random(LARGEST, 1, 1, TOP));
            add("slow-half", generator.random(LARGEST, 0.5, 1, TOP));
            add("slow-low", generator.random(LARGEST, 1, 1, 5));
        }
        // One large tile defeats the cut by doubling, and the small ones never stop merging.
        long[][] rows = generator.random(LARGEST, 1, 1, 3).toArray();
        rows[LARGEST / 2][LARGEST / 2] = Contest.MAX_TILE;
        add("slow-one-large-tile", Board.of(rows));
    }
}
