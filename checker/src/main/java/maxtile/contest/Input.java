package maxtile.contest;

/** What a program is given to read, and the size of the board that it is judged on. */
public record Input(String text, int size) {}
