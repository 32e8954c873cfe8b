import java.util.Scanner;
class Main {
    static int n, best;
    static int[][] start, map;
    static int[] order = new int[5];
//@ input
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        start = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) start[i][j] = in.nextInt();
//@ search score
        choose(0);
        System.out.println(best);
    }
//@ search
    static void choose(int index) {
        if (index == 5) {
            play();
            return;
        }
        for (int d = 0; d < 4; d++) {
            order[index] = d;
            choose(index + 1);
        }
    }
    static void play() {
        map = new int[n][];
        for (int i = 0; i < n; i++) map[i] = start[i].clone();
        for (int d : order) tilt(d);
//@ score search
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) best = Math.max(best, map[i][j]);
    }
//@ move
    static void tilt(int d) {
        for (int i = 0; i < n; i++) {
            int[] line = new int[n + 1];
            int p = 0;
            for (int j = 0; j < n; j++) {
                int k = d % 2 == 0 ? j : n - 1 - j;
                int tile = d < 2 ? map[i][k] : map[k][i];
                if (tile == 0) continue;
                if (line[p] == 0) line[p] = tile;
                else if (line[p] == tile) line[p++] *= 2;
                else line[++p] = tile;
            }
            for (int j = 0; j < n; j++) {
                int k = d % 2 == 0 ? j : n - 1 - j;
                if (d < 2) map[i][k] = line[j];
                else map[k][i] = line[j];
            }
        }
    }
}
