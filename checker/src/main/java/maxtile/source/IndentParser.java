package maxtile.source;

/** Finds the statements of Python. */
final class IndentParser {
    private final Tokens tokens;
    private int at;

    IndentParser(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Reads on for as long as lines are indented by more than so much. */
    void fill(Statement parent, int outerIndent) {
        while (at < tokens.size() && tokens.indent(at).length() > outerIndent) {
            int last = lineEnd();
            if (tokens.is(
                    at, "if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class")) {
                compound(parent, last);
            } else {
                simples(parent, last);
            }
        }
    }

    private int lineEnd() {
        int next = tokens.skip(at);
        while (next < tokens.size() && !tokens.startsLine(next)) {
            next = tokens.skip(next);
        }
        return next - 1;
    }

    private void compound(Statement parent, int lineEnd) {
        Statement.Kind kind = tokens.is(at, "def")
                ? Statement.Kind.FUNCTION
                : tokens.is(at, "class") ? Statement.Kind.TYPE : Statement.Kind.COMPOUND;
        Statement compound = new Statement(kind, kind == Statement.Kind.COMPOUND ? tokens.word(at) : "", at, parent);
        int colon = Math.min(lineEnd, tokens.find(at, lineEnd, ":"));
        compound.headLast = colon - 1;
        compound.enclosed = colon == lineEnd;
        at = colon + 1;
        if (compound.enclosed) {
            fill(compound, tokens.indent(compound.first).length());
        } else {
            simples(compound, lineEnd);
        }
        compound.last = at - 1;
    }

    private void simples(Statement parent, int lineEnd) {
        for (Range piece : tokens.split(new Range(at, lineEnd), ";")) {
            if (!piece.isEmpty()) {
                Statement simple = new Statement(Statement.Kind.SIMPLE, "", piece.first(), parent);
                simple.last = piece.last();
                simple.headLast = piece.last();
            }
        }
        at = lineEnd + 1;
    }
}
