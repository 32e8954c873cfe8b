import java.io.*;
import java.util.*;
public class Main {
    enum Dir { UP, DOWN, LEFT, RIGHT }
    static int n;
    static class State {
        int[][] g;
        int depth;
        State(int[][] g, int depth) { this.g = g; this.depth = depth; }
        State next(Dir d) {
            int[][] t = new int[n][n];
            boolean vertical = d == Dir.UP || d == Dir.DOWN, back = d == Dir.DOWN || d == Dir.RIGHT;
            for (int i = 0; i < n; i++) {
                List<Integer> line = new ArrayList<>();
                for (int j = 0; j < n; j++) {
                    int k = back ? n - 1 - j : j, v = vertical ? g[k][i] : g[i][k];
                    if (v > 0) line.add(v);
                }
                line = merge(line);
                for (int j = 0; j < line.size(); j++) {
                    int k = back ? n - 1 - j : j;
                    t[vertical ? k : i][vertical ? i : k] = line.get(j);
                }
            }
            return new State(t, depth + 1);
        }
    }
    static List<Integer> merge(List<Integer> line) {
        List<Integer> out = new ArrayList<>();
        for (int j = 0; j < line.size(); j++) {
            if (j + 1 < line.size() && line.get(j).equals(line.get(j + 1))) out.add(line.get(j++) + 2);
            else out.add(line.get(j));
        }
        return out;
    }
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        int[][] g = new int[n][];
        for (int i = 0; i < n; i++) g[i] = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        Queue<State> q = new LinkedList<>(List.of(new State(g, 0)));
        int best = 0;
        while (!q.isEmpty()) {
            State s = q.poll();
            for (int[] row : s.g) for (int v : row) best = Math.max(best, v);
            if (s.depth < 5) for (Dir d : Dir.values()) q.add(s.next(d));
        }
        System.out.println(best);
    }
}
