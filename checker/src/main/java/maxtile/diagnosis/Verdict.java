package maxtile.diagnosis;

import java.util.Locale;

/** What became of a program. */
public enum Verdict {
    PASSED,
    /** Right on every board that was run, but some took too long where time is not judged. */
    INCOMPLETE,
    WRONG_ANSWER,
    EXTRA_OUTPUT,
    CRASHED,
    TOO_SLOW,
    TOO_MUCH_MEMORY;

    /** The name in JSON, such as "wrong-answer". */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
