package maxtile.source;

/** A word or a symbol, with its offset in the text and its line, counted from 1. */
public record Token(Kind kind, String text, int start, int line) {
    public enum Kind {
        /** A keyword too. A qualified or generic type, such as {@code std::vector<int>}, is one name. */
        NAME,
        NUMBER,
        STRING,
        SYMBOL
    }

    public int end() {
        return start + text.length();
    }
}
