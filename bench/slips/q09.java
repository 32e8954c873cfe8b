import java.util.*;
public class Main {
    static int n, best;
    static int[][] map, work;
    static int[] order = new int[5];
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        map = new int[n][n];
        for (int[] row : map) Arrays.setAll(row, j -> in.nextInt());
        choose(0);
        System.out.println(best);
    }
    static void choose(int k) {
        if (k < 5) {
            for (order[k] = 0; order[k] < 4; order[k]++) choose(k + 1);
            return;
        }
        work = new int[n][];
        for (int i = 0; i < n; i++) work[i] = map[i].clone();
        for (int d : order) move(d);
        for (int[] row : work) for (int v : row) best = Math.max(best, v);
    }
    static void move(int d) {
        for (int i = 0; i < n; i++) {
            switch (d) {
                case 0: line(0, i, 1, 0);
                case 1: line(n - 1, i, -1, 0); break;
                case 2: line(i, 0, 0, 1); break;
                default: line(i, n - 1, 0, -1);
            }
        }
    }
    static void line(int r, int c, int dr, int dc) {
        Deque<Integer> q = new ArrayDeque<>();
        for (int j = 0; j < n; j++) {
            if (work[r + j * dr][c + j * dc] != 0) q.add(work[r + j * dr][c + j * dc]);
            work[r + j * dr][c + j * dc] = 0;
        }
        for (; !q.isEmpty(); r += dr, c += dc) {
            int v = q.poll();
            work[r][c] = !q.isEmpty() && q.peek() == v ? v + q.poll() : v;
        }
    }
}
