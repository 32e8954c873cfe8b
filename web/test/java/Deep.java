/** Recurs far deeper than a browser's stack, in a thread of its own, and throws from the bottom. */
class Solution implements Runnable {
    long down(int left, int[] calls) {
        calls[0]++;
        return left == 0 ? 0 : left + down(left - 1, calls);
    }

    static void dive(int left) {
        if (left > 0) dive(left - 1);
        else System.out.print(1 / left);
    }

    public void run() {
        int[] calls = {0};
        System.out.print(down(200_000, calls) + "/" + calls[0]);
        try {
            dive(50_000);
        } catch (ArithmeticException caught) {
            System.out.println("/" + caught.getMessage());
        }
    }

    public static void main(String[] args) {
        new Thread(null, new Solution(), "deep", 1 << 28).start();
    }
}
