import java.util.Arrays;
import java.util.Scanner;

/** 2048 with no new tiles, for ten moves: tries every sequence that could still beat the best tile so far. */
public class Pruning {
    static final int MOVES = 10;

    static int n;
    static int best;

    /** No tile can be larger than the sum of them all. */
    static int ceiling;

    /** One board for each depth, row after row. */
    static int[][] boards;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        boards = new int[MOVES + 1][n * n];
        Arrays.setAll(boards[0], cell -> in.nextInt());
        ceiling = Integer.highestOneBit(Arrays.stream(boards[0]).sum());
        search(0, Arrays.stream(boards[0]).max().getAsInt());
        System.out.println(best);
    }

    static void search(int depth, int largest) {
        best = Math.max(best, largest);
        // Each direction is where its first line starts, the step along a line, and the step to the next line.
        int[][] directions = {{0, 1, n}, {n - 1, -1, n}, {0, n, 1}, {n * n - n, -n, 1}};
        for (int[] direction : directions) {
            // A move at most doubles the largest tile.
            if (Math.min(ceiling, largest << (MOVES - depth)) <= best) {
                return;
            }
            int made = move(boards[depth], boards[depth + 1], direction[0], direction[1], direction[2]);
            // A move that changes nothing only uses one up.
            if (!Arrays.equals(boards[depth], boards[depth + 1])) {
                search(depth + 1, Math.max(largest, made));
            }
        }
    }

    /** Returns the largest tile that a merge made. */
    static int move(int[] from, int[] to, int first, int along, int across) {
        Arrays.fill(to, 0);
        int made = 0;
        for (int line = 0; line < n; line++) {
            int wall = first + line * across;
            int free = wall;
            int mergeable = 0;
            for (int i = 0; i < n; i++) {
                int tile = from[wall + i * along];
                if (tile != 0 && tile == mergeable) {
                    to[free - along] = 2 * tile;
                    made = Math.max(made, 2 * tile);
                    mergeable = 0;
                } else if (tile != 0) {
                    to[free] = tile;
                    free += along;
                    mergeable = tile;
                }
            }
        }
        return made;
    }
}
