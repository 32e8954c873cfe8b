package maxtile.web;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.trial.Workshop;

/** Has the page build and run the drafts of one program. */
final class SandboxedWorkshop implements Workshop {

    private static final long LONGEST_SEARCH_MILLIS = 300_000;

    /** A page has only the wall clock, and pauses to collect garbage and to compile. */
    private static final Duration SLACK = Duration.ofMillis(60);

    private final long deadline = System.currentTimeMillis() + LONGEST_SEARCH_MILLIS;
    private final Builder builder;
    private final String fileName;

    SandboxedWorkshop(Builder builder, String fileName) {
        this.builder = builder;
        this.fileName = fileName;
    }

    @Override
    public Duration longestSearch() {
        return Duration.ofMillis(LONGEST_SEARCH_MILLIS);
    }

    @Override
    public boolean isOverdue() {
        return System.currentTimeMillis() > deadline;
    }

    @Override
    public Draft draft(String text) {
        Builder.Built built = builder.draft(text);
        return new Draft() {
            @Override
            public boolean isBuilt() {
                return !built.failed();
            }

            @Override
            public List<Integer> errorLines() {
                return Workshop.blamedLines(built.errors(), fileName);
            }

            @Override
            public Run run(int variant, Input input, Duration limit) {
                return Builder.Built.runIn(built.ask(input, limit.plus(SLACK), Map.of("variant", variant)));
            }

            @Override
            public void close() {
                Host.ask("discard", Map.of("program", built.program()));
            }
        };
    }
}
