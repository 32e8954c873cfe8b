import java.util.*;
class Main {
    static int n;
    static class State {
        int[][] tiles = new int[n][n];
        int depth;
//@ move search
        State next(int turns) {
            State s = new State();
            s.depth = depth + 1;
            int[][] work = tiles;
            for (int t = 0; t < turns; t++) work = turned(work);
            work = packed(work);
            for (int t = turns; t < 4; t++) work = turned(work);
            s.tiles = work;
            return s;
        }
    }
    static int[][] turned(int[][] b) {
        int[][] t = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) t[c][n - 1 - r] = b[r][c];
        return t;
    }
//@ move
    static int[][] packed(int[][] b) {
        int[][] t = new int[n][n];
        for (int r = 0; r < n; r++) {
            int size = 0;
            boolean open = false;
            for (int tile : b[r]) {
                if (tile == 0) continue;
                if (open && t[r][size - 1] == tile) {
                    t[r][size - 1] += tile;
                    open = false;
                } else {
                    t[r][size++] = tile;
                    open = true;
                }
            }
        }
        return t;
    }
//@ input
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        State first = new State();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) first.tiles[r][c] = in.nextInt();
//@ search score
        int answer = 0;
        Deque<State> queue = new ArrayDeque<>();
        queue.add(first);
        while (!queue.isEmpty()) {
            State state = queue.poll();
            for (int[] row : state.tiles)
                for (int tile : row) answer = Math.max(answer, tile);
            if (state.depth == 5) continue;
            for (int d = 0; d < 4; d++) queue.add(state.next(d));
        }
        System.out.println(answer);
    }
}
