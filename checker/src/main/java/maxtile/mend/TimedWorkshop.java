package maxtile.mend;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import maxtile.contest.Input;
import maxtile.contest.Run;

/** Refuses every build and run once its workshop is overdue. */
final class TimedWorkshop implements Workshop {
    /** Any method may throw it. */
    static final class OutOfTime extends RuntimeException {}

    private final Workshop workshop;

    TimedWorkshop(Workshop workshop) {
        this.workshop = workshop;
    }

    private void requireTime() {
        if (workshop.isOverdue()) {
            throw new OutOfTime();
        }
    }

    @Override
    public Draft draft(String text) {
        requireTime();
        Draft draft = workshop.draft(text);
        return new Draft() {
            @Override
            public boolean isBuilt() {
                return draft.isBuilt();
            }

            @Override
            public List<Integer> errorLines() {
                return draft.errorLines();
            }

            @Override
            public Run run(int variant, Input input, Duration limit) {
                requireTime();
                return draft.run(variant, input, limit);
            }

            @Override
            public void close() {
                draft.close();
            }
        };
    }

    @Override
    public <T> List<T> each(List<Supplier<T>> jobs) {
        return workshop.each(jobs);
    }
}
