package maxtile.webjava.guest;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.teavm.interop.Export;

/** Starts a program, and ends it as a JVM does. */
public final class Guest {
    /** The program's line that last did something that may throw. */
    public static int line;

    static final List<Runnable> AT_EXIT = new ArrayList<>();

    private static int lineOfThrow;

    private Guest() {}

    public static void main(String[] arguments) {
        System.setOut(new PrintStream(Host.Channel.OUTPUT.open(), false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(Host.Channel.ERRORS.open(), false, StandardCharsets.UTF_8));
        try {
            mayFail();
            start(arguments);
            InlineThread.finishAll();
            exit(0, 0);
        } catch (Throwable uncaught) {
            int thrownAt = lineOfThrow;
            report("main", uncaught);
            exit(1, thrownAt);
        }
    }

    @Export(name = "run")
    static void run() {
        main(new String[0]);
    }

    /** The linker makes this call the program's main method. */
    private static native void start(String[] arguments);

    static void report(String thread, Throwable uncaught) {
        Host.Channel.ERRORS.say("Exception in thread \"" + thread + "\" "
                + uncaught.toString().replace(TokenScanner.class.getName() + "$", "java.util.") + "\n");
    }

    static void exit(int code, int thrownAt) {
        while (!AT_EXIT.isEmpty()) {
            AT_EXIT.remove(0).run();
        }
        Host.halt(code, thrownAt);
    }

    /** The linker has every exception call this as it is made. */
    public static void noteThrow() {
        lineOfThrow = line;
    }

    /** Never throws. TeaVM does not see that its own checks throw these, and would drop their names and methods. */
    public static void mayFail() {
        if (line < 0) {
            throw line == -1
                    ? new ArrayIndexOutOfBoundsException()
                    : line == -2 ? new NullPointerException() : new ClassCastException();
        }
    }

    public static void requireDivisor(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
    }
}
