package maxtile.source;

import java.util.stream.IntStream;

/** Tokens by their numbers, with both ends included. */
public record Range(int first, int last) {
    public static final Range NONE = new Range(0, -1);

    public static Range of(int token) {
        return new Range(token, token);
    }

    public boolean isEmpty() {
        return last < first;
    }

    public int length() {
        return last - first + 1;
    }

    public boolean contains(int token) {
        return token >= first && token <= last;
    }

    public IntStream tokens() {
        return IntStream.range(first, last + 1);
    }
}
