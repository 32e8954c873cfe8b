package maxtile.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A text's tokens by their numbers, with its brackets paired. A range of tokens includes both ends. */
public final class Tokens {
    public final String text;
    public final Dialect dialect;

    private final List<Token> tokens;
    private final int[] partners;

    public Tokens(String text, Dialect dialect) {
        this.text = text;
        this.dialect = dialect;
        tokens = Lexer.tokens(text, dialect);
        partners = new int[tokens.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < tokens.size(); at++) {
            partners[at] = at;
            if (is(at, "(", "[", "{")) {
                open.push(at);
            } else if (is(at, ")", "]", "}") && !open.isEmpty()) {
                partners[at] = open.pop();
                partners[partners[at]] = at;
            }
        }
    }

    public int size() {
        return tokens.size();
    }

    public Token get(int at) {
        return tokens.get(at);
    }

    /** Empty past either end. */
    public String word(int at) {
        return at >= 0 && at < tokens.size() ? tokens.get(at).text() : "";
    }

    public boolean is(int at, String... any) {
        String word = word(at);
        for (String each : any) {
            if (each.equals(word)) {
                return true;
            }
        }
        return false;
    }

    public boolean is(int at, Token.Kind kind) {
        return at >= 0 && at < tokens.size() && tokens.get(at).kind() == kind;
    }

    /** A name that is no keyword. */
    public boolean isName(int at) {
        return is(at, Token.Kind.NAME) && !dialect.keywords.contains(word(at));
    }

    public boolean isMember(int at) {
        return is(at - 1, ".", "->");
    }

    /** The value of a small decimal literal, or -1. */
    public int number(int at) {
        return is(at, Token.Kind.NUMBER) && word(at).matches("0|[1-9]\\d{0,5}") ? Integer.parseInt(word(at)) : -1;
    }

    /** The bracket that pairs with this one. Any other token is its own partner. */
    public int partner(int at) {
        return at >= 0 && at < partners.length ? partners[at] : at;
    }

    /** The token after this one, or after the group that it opens. */
    public int skip(int at) {
        return Math.max(at, partner(at)) + 1;
    }

    /** The first of these outside any group, or else the token after the range. */
    public int find(int from, int to, String... any) {
        int at = from;
        while (at <= to && !is(at, any)) {
            at = skip(at);
        }
        return Math.min(at, to + 1);
    }

    /** The pieces of a range between such separators. */
    public List<Range> split(Range range, String... separators) {
        List<Range> pieces = new ArrayList<>();
        for (int from = range.first(); from <= range.last(); ) {
            int end = find(from, range.last(), separators);
            pieces.add(new Range(from, end - 1));
            from = end + 1;
        }
        return pieces;
    }

    /** What is between this opening bracket and its partner. */
    public Range inside(int opening) {
        return new Range(opening + 1, partner(opening) - 1);
    }

    /** The bracket that this token lies in, or -1. */
    public int enclosing(int token) {
        int at = token - 1;
        while (at >= 0 && partner(at) <= at) {
            at = partner(at) - 1;
        }
        return at;
    }

    /** The name that starts here with all its subscripts, calls and members. */
    public Range operand(int first) {
        int at = skip(first);
        while (is(at, "[", "(") || (is(at, ".", "->") && isName(at + 1))) {
            at = is(at, "[", "(") ? skip(at) : at + 2;
        }
        return new Range(first, Math.min(at, size()) - 1);
    }

    public String text(Range range) {
        return range.isEmpty()
                ? ""
                : text.substring(get(range.first()).start(), get(range.last()).end());
    }

    public List<String> words(Range range) {
        return range.tokens().mapToObj(this::word).toList();
    }

    public boolean has(Range range, String... any) {
        return range.tokens().anyMatch(at -> is(at, any));
    }

    public boolean startsLine(int at) {
        if (at == 0) {
            return true;
        }
        String gap = text.substring(get(at - 1).end(), get(at).start());
        return gap.contains("\n") && !gap.matches("\\s*\\\\\\s*");
    }

    public boolean endsLine(int at) {
        return at + 1 == size() || startsLine(at + 1);
    }

    /** The white space that starts this token's line. */
    public String indent(int at) {
        int start = text.lastIndexOf('\n', get(at).start()) + 1;
        int end = start;
        while (end < get(at).start() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        return text.substring(start, end);
    }
}
