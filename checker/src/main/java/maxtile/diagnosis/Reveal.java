package maxtile.diagnosis;

import java.util.Locale;

/** How much a report gives away. Each level includes those before it. */
public enum Reveal {
    BOARD,
    CAUSE,
    LINE,
    FIX;

    public boolean includes(Reveal other) {
        return compareTo(other) >= 0;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
