import java.util.*;

/** Throws on a line that it has come back to from another. */
public class Main {
    static int size(Scanner in) {
        return in.nextInt();
    }

    public static void main(String[] args) {
        int[][] board = new int[1][1];
        try (Scanner in = new Scanner(System.in)) {
            board[0][size(in) + 1] = 2;
        }
    }
}
