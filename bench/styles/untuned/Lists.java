import java.io.*;
import java.util.*;
class Main {
    static int n;
//@ input
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        int[][] board = new int[n][n];
        for (int i = 0; i < n; i++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int j = 0; j < n; j++) board[i][j] = Integer.parseInt(words.nextToken());
        }
//@ search score
        System.out.println(best(board, 0));
    }
    static int best(int[][] board, int used) {
        int most = 0;
        if (used == 5) {
            for (int[] row : board)
                for (int tile : row) most = Math.max(most, tile);
            return most;
        }
        most = Math.max(best(rows(board, false), used + 1), best(rows(board, true), used + 1));
        most = Math.max(most, best(columns(board, false), used + 1));
        return Math.max(most, best(columns(board, true), used + 1));
    }
//@ move
    static List<Integer> merged(LinkedList<Integer> tiles) {
        List<Integer> out = new ArrayList<>();
        while (!tiles.isEmpty()) {
            int tile = tiles.pollFirst();
            if (!tiles.isEmpty() && tiles.peekFirst() == tile) tile += tiles.pollFirst();
            out.add(tile);
        }
        return out;
    }
//@ move left,right
    static int[][] rows(int[][] board, boolean back) {
        int[][] after = new int[n][n];
        for (int r = 0; r < n; r++) {
            LinkedList<Integer> tiles = new LinkedList<>();
            for (int c = 0; c < n; c++)
                if (board[r][c] != 0) tiles.add(back ? 0 : tiles.size(), board[r][c]);
            List<Integer> line = merged(tiles);
            for (int k = 0; k < line.size(); k++) after[r][back ? n - 1 - k : k] = line.get(k);
        }
        return after;
    }
//@ move up,down
    static int[][] columns(int[][] board, boolean back) {
        int[][] after = new int[n][n];
        for (int c = 0; c < n; c++) {
            LinkedList<Integer> tiles = new LinkedList<>();
            for (int r = 0; r < n; r++)
                if (board[r][c] != 0) tiles.add(back ? 0 : tiles.size(), board[r][c]);
            List<Integer> line = merged(tiles);
            for (int k = 0; k < line.size(); k++) after[back ? n - 1 - k : k][c] = line.get(k);
        }
        return after;
    }
}
