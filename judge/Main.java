import java.util.Scanner;

/** 2048 with no new tiles: tries every sequence of moves, and prints the largest tile that any of them makes. */
public class Main {
    static final int MOVES = 5;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] board = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                board[row][column] = in.nextInt();
            }
        }
        System.out.println(search(board, MOVES));
    }

    /** A move never shrinks the largest tile, so it is enough to look after the last one. */
    static int search(int[][] board, int movesLeft) {
        if (movesLeft == 0) {
            return largestTile(board);
        }
        int best = 0;
        int[][] turned = board;
        // Turning the board lets one move stand for all four, so there are no four copies to get wrong.
        for (int side = 0; side < 4; side++) {
            best = Math.max(best, search(moveLeft(turned), movesLeft - 1));
            turned = turnClockwise(turned);
        }
        return best;
    }

    /** Returns a new board, because the caller still needs the old one for its other directions. */
    static int[][] moveLeft(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int row = 0; row < n; row++) {
            int filled = 0;
            boolean lastCanMerge = false;
            for (int tile : board[row]) {
                if (tile == 0) {
                    continue;
                }
                if (lastCanMerge && moved[row][filled - 1] == tile) {
                    moved[row][filled - 1] = 2 * tile;
                    lastCanMerge = false; // A merged tile does not merge again in this move.
                } else {
                    moved[row][filled++] = tile;
                    lastCanMerge = true;
                }
            }
        }
        return moved;
    }

    static int[][] turnClockwise(int[][] board) {
        int n = board.length;
        int[][] turned = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                turned[column][n - 1 - row] = board[row][column];
            }
        }
        return turned;
    }

    static int largestTile(int[][] board) {
        int largest = 0;
        for (int[] row : board) {
            for (int tile : row) {
                largest = Math.max(largest, tile);
            }
        }
        return largest;
    }
}
