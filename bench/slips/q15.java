import java.util.*;
public class Main {
    static int n;
    static int[][] left(int[][] g) {
        int[][] t = new int[n][n];
        for (int i = 0; i < n; i++) {
            int j = 0, p = 0;
            while (j < n) {
                if (g[i][j] == 0) j++;
                else if (t[i][p] == 0) t[i][p] = g[i][j++];
                else if (t[i][p] == g[i][j]) t[i][p++] += g[i][j++];
                else if (p > 0) p++;
            }
        }
        return t;
    }
    static int go(int[][] g, int k) {
        int best = 0;
        for (int d = 0; d < 4; d++) {
            int[][] t = new int[n][n];
            for (int i = 0; i < n * n; i++) best = Math.max(best, t[i / n][i % n] = g[n - 1 - i % n][i / n]);
            g = t;
            if (k > 0) best = Math.max(best, go(left(g), k - 1));
        }
        return best;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] g = new int[n][n];
        for (int i = 0; i < n * n; i++) g[i / n][i % n] = in.nextInt();
        System.out.println(go(g, 5));
    }
}
