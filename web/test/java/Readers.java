package 백준.삼성;

import java.awt.Point;
import java.io.*;
import java.util.*;
import java.util.stream.*;

/** Reads the board in four ways, keeps it in static state, and writes it in three. */
public class 이공사팔 {
    static int 실행횟수;
    static final List<Point> 칸들 = new ArrayList<>();

    enum 방향 { 위, 아래 }

    public static void main(String[] args) throws IOException {
        실행횟수++;
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        int 크기 = Integer.parseInt(lines.readLine().trim());
        StringTokenizer words = new StringTokenizer(lines.readLine());
        while (words.hasMoreTokens()) 칸들.add(new Point(칸들.size(), Integer.parseInt(words.nextToken())));

        System.setIn(new FileInputStream("/dev/stdin"));
        Scanner scanner = new Scanner(System.in);
        int n = scanner.nextInt();
        String rest = scanner.nextLine();
        int[] row = Arrays.stream(scanner.nextLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        long sum = 0;
        while (scanner.hasNextInt()) sum += scanner.nextLong();

        StreamTokenizer tokens = new StreamTokenizer(new BufferedReader(new FileReader(new File("/dev/stdin"))));
        tokens.nextToken();
        Deque<Integer> queue = new ArrayDeque<>(칸들.stream().map(칸 -> 칸.y).collect(Collectors.toList()));
        Integer small = 127, same = 127, large = 128, equal = 128;

        System.out.printf("%d|%4d|%-4d|%03d|%s|%c%n", 실행횟수, 크기, n, (int) tokens.nval, 방향.아래, 'x');
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write("a line of well over thirty-two characters, 한글도 있음: " + Arrays.toString(row) + rest + sum);
        out.newLine();
        out.flush();
        PrintWriter writer = new PrintWriter(System.out);
        writer.println(new StringBuilder().append(queue).append(small == same).append(large == equal).reverse());
        writer.close();
        System.exit(0);
        System.err.println("never");
        throw new AssertionError();
    }
}
