/** Never stops calling itself. */
public class Main {
    static int search(int depth) { return search(depth + 1) + 1; }

    public static void main(String[] args) {
        System.out.println(search(0));
    }
}
