package maxtile.web;

/** Takes the place of the library's class. A worker has one thread, and a phone has little memory. */
final class Machine {
    private Machine() {}

    static int cores() {
        return 1;
    }

    static boolean showsMoves() {
        return true;
    }

    static long heapBytes() {
        return 384 << 20;
    }
}
