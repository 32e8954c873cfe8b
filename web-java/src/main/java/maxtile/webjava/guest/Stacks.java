package maxtile.webjava.guest;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Export;

/** A browser's stack holds some thousands of calls and a judge's millions, so a deep recursion goes on in a new one. */
public final class Stacks {
    private static final int CALLS_PER_STACK = 1000;

    /** An exception leaves it too high, which only brings the next stack sooner. */
    private static int calls;

    private static Supplier<@Nullable Object> waiting = () -> null;
    private static @Nullable Object result;
    private static @Nullable Throwable failure;

    private Stacks() {}

    /** Whether this call needs a new stack. */
    public static boolean enter() {
        return ++calls > CALLS_PER_STACK;
    }

    public static void leave() {
        calls--;
    }

    public static void onNew(Runnable call) throws Throwable {
        onNew(() -> {
            call.run();
            return null;
        });
    }

    public static @Nullable Object onNew(Supplier<@Nullable Object> call) throws Throwable {
        int below = calls - 1;
        calls = 0;
        waiting = call;
        Throwable thrown = Host.newStack() ? failure : new StackOverflowError();
        calls = below;
        if (thrown != null) {
            throw thrown;
        }
        return result;
    }

    @SuppressWarnings("StaticAssignmentOfThrowable") // It is thrown again on the stack below.
    @Export(name = "resume")
    static void resume() {
        try {
            result = waiting.get();
            failure = null;
        } catch (Throwable thrown) {
            failure = thrown;
        }
    }
}
