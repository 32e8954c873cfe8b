package maxtile.board;

import java.util.Locale;

/** The wall toward which a move slides every tile. */
public enum Direction {
    /** Toward row 0. */
    UP,
    /** Toward the last row. */
    DOWN,
    /** Toward column 0. */
    LEFT,
    /** Toward the last column. */
    RIGHT;

    /** {@return the other direction on the same axis} */
    public Direction opposite() {
        return this == UP ? DOWN : this == DOWN ? UP : this == LEFT ? RIGHT : LEFT;
    }

    /** {@return "up", "down", "left" or "right"} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
