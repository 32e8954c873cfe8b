package maxtile.diagnosis;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import maxtile.building.LightHeaders;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.contest.Stopped;
import maxtile.messages.Message;
import maxtile.trial.Workshop;

/**
 * Someone's program, as far as a check needs to know it: inputs in, runs out. Any method throws {@link Stopped} when
 * the user has asked for the check to end.
 */
public interface Program extends AutoCloseable {
    /** The runs of some inputs, in their order. Closing it drops those that were not asked for. */
    interface Batch extends AutoCloseable {
        Run next();

        @Override
        void close();
    }

    /** A shared process gave another result than a fresh one. None will be shared again, and the check must restart. */
    final class Misled extends RuntimeException {}

    /** What the judge allows one run. */
    record Limits(Duration time, int megabytes) {}

    Listing listing();

    Limits limits();

    /** Where it does not, as in a browser, only a hang is held against the program. */
    default boolean runsAtJudgesSpeed() {
        return true;
    }

    /** Runs may go side by side, and share whatever a program cannot tell from a fresh process. */
    Batch start(List<Input> inputs, Duration limit);

    /** A run as a judge makes it: in a fresh process, with nothing beside it. */
    Run runAlone(Input input, Duration limit);

    /** A patient run of a copy that logs what it does, with all that it printed. */
    default Run transcribe(Input input) {
        return runAlone(input, limits().time());
    }

    /** Does the main work, and the other beside it if there are cores for that. The two may share no state. */
    default <T> T alongside(Runnable other, Supplier<T> main) {
        return main.get();
    }

    /** A hint that drafts will be asked for, so that what they share can be built meanwhile. */
    default void prepareToDraft() {}

    default void prepareToSanitize() {}

    /** The first of these runs that the sanitizers stop, or that does not end. Empty if there are no sanitizers. */
    default Optional<Run> sanitize(List<Input> inputs) {
        return Optional.empty();
    }

    /** Those of the compiler's warnings that may explain a failure. */
    default List<String> compilerWarnings() {
        return List.of();
    }

    /** What does no harm here, and would fail on a judge. */
    default List<Message> refusals() {
        return List.of();
    }

    /** Empty for a program that cannot be mended. */
    default Optional<Workshop> workshop() {
        return Optional.empty();
    }

    /** Whether its edited copies go through a fence. In a sandbox they need not. */
    default boolean fencesCopies() {
        return false;
    }

    /** Another text in this program's place, built as a judge builds it. Empty if it does not build. */
    default Optional<Program> rebuilt(String source) {
        return Optional.empty();
    }

    /** The same with a quicker build, on which no verdict rests. */
    default Optional<Program> sketched(String source) {
        String light = LightHeaders.in(source);
        return rebuilt(light).or(() -> light.equals(source) ? Optional.empty() : rebuilt(source));
    }

    @Override
    default void close() {}
}
