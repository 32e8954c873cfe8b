package maxtile.source;

import java.util.ArrayList;
import java.util.List;

/** Cuts a text into tokens, and leaves out its comments. */
final class Lexer {
    /** The longest come first. */
    private static final List<String> SYMBOLS =
            List.of("=== !== <<= >>= ... **= //= == != <= >= && || ++ -- += -= *= /= %= &= |= ^= << >> -> => ** // ::"
                    .split(" ", -1));

    private final String text;
    private final Dialect dialect;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int line = 1;

    private Lexer(String text, Dialect dialect) {
        this.text = text;
        this.dialect = dialect;
    }

    static List<Token> tokens(String text, Dialect dialect) {
        Lexer lexer = new Lexer(text, dialect);
        while (lexer.at < text.length()) {
            lexer.next();
        }
        return lexer.tokens;
    }

    private void next() {
        char first = text.charAt(at);
        if (first <= ' ' || first == '\\' || first == '\u00A0') {
            skipTo(at + 1);
        } else if (text.startsWith(dialect == Dialect.PYTHON ? "#" : "//", at)) {
            skipTo(after("\n", at));
        } else if (dialect != Dialect.PYTHON && text.startsWith("/*", at)) {
            skipTo(after("*/", at + 2));
        } else if ("\"'`".indexOf(first) >= 0 || (first == '/' && startsPattern())) {
            add(Token.Kind.STRING, stringEnd(first));
        } else if (Character.isDigit(first)) {
            add(Token.Kind.NUMBER, numberEnd());
        } else if (isWordPart(at)) {
            add(Token.Kind.NAME, nameEnd());
        } else {
            add(Token.Kind.SYMBOL, at + symbolLength());
        }
    }

    private int symbolLength() {
        if (at + 1 == text.length() || "=<>.*/&|+-:".indexOf(text.charAt(at + 1)) < 0) {
            return 1;
        }
        for (String symbol : SYMBOLS) {
            if (text.startsWith(symbol, at) && !(dialect.isCOrCpp() && symbol.startsWith("**"))) {
                return symbol.length();
            }
        }
        return 1;
    }

    private boolean startsPattern() {
        return dialect == Dialect.JAVASCRIPT
                && !tokens.isEmpty()
                && List.of("(", ",", "=").contains(tokens.get(tokens.size() - 1).text());
    }

    private int after(String closing, int from) {
        int found = text.indexOf(closing, from);
        return found < 0 ? text.length() : found + closing.length();
    }

    private int stringEnd(char quote) {
        String triple = String.valueOf(quote).repeat(3);
        if (text.startsWith(triple, at)) {
            return after(triple, at + 3);
        }
        int end = at + 1;
        while (end < text.length() && text.charAt(end) != quote && (quote == '`' || text.charAt(end) != '\n')) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        return Math.min(end + 1, text.length());
    }

    private int numberEnd() {
        int end = at;
        while (isWordPart(end) || text.startsWith(".", end) || (dialect == Dialect.CPP && text.startsWith("'", end))) {
            end++;
        }
        return end;
    }

    private boolean isWordPart(int index) {
        char symbol = index < text.length() ? text.charAt(index) : ' ';
        return Character.isLetterOrDigit(symbol) || symbol == '_' || symbol == '$';
    }

    private int nameEnd() {
        int end = at;
        while (true) {
            while (isWordPart(end)) {
                end++;
            }
            end = dialect == Dialect.CPP || dialect == Dialect.JAVA ? typeArgumentsEnd(end) : end;
            if (dialect != Dialect.CPP || !text.startsWith("::", end)) {
                return end;
            }
            end += 2;
        }
    }

    /** Where the angle brackets that open here close, if only a type's spelling lies between. */
    private int typeArgumentsEnd(int from) {
        int start = text.startsWith(" <", from) ? from + 1 : from;
        if (!text.startsWith("<", start) || text.startsWith("<<", start)) {
            return from;
        }
        int depth = 0;
        for (int end = start; end < text.length(); end++) {
            char symbol = text.charAt(end);
            depth += symbol == '<' ? 1 : symbol == '>' ? -1 : 0;
            if (depth == 0) {
                return text.startsWith(">", end + 1) || text.startsWith("=", end + 1) ? from : end + 1;
            }
            if (!isWordPart(end) && "<> ,:*[].".indexOf(symbol) < 0) {
                break;
            }
        }
        return from;
    }

    private void add(Token.Kind kind, int end) {
        tokens.add(new Token(kind, text.substring(at, end), at, line));
        skipTo(end);
    }

    private void skipTo(int end) {
        for (; at < end; at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
    }
}
