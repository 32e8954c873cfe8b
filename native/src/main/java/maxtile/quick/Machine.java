package maxtile.quick;

/** Takes the place of the library's class. TeaVM has one thread, and the pom sets the heap. */
final class Machine {
    private Machine() {}

    static int cores() {
        return 1;
    }

    static boolean showsMoves() {
        return false;
    }

    static long heapBytes() {
        return 128 << 20;
    }
}
