package maxtile.source;

/** Finds the statements of C, C++, Java and JavaScript. */
final class BraceParser {
    private final Tokens tokens;

    BraceParser(Tokens tokens) {
        this.tokens = tokens;
    }

    void fill(Statement parent, Range body) {
        for (int at = body.first(); at <= body.last(); ) {
            at = Math.max(at, statement(parent, at, body.last()).last) + 1;
        }
    }

    private Statement statement(Statement parent, int first, int limit) {
        if (tokens.is(first, "#") && tokens.dialect.isCOrCpp()) {
            int last = first;
            while (last < limit && !tokens.startsLine(last + 1)) {
                last++;
            }
            return leaf(Statement.Kind.MARK, parent, first, last);
        }
        if (isLabel(first)) {
            return leaf(Statement.Kind.MARK, parent, first, Math.min(limit, tokens.find(first, limit, ":", "->")));
        }
        if (tokens.is(first, "else") && tokens.is(first + 1, "if")) {
            return compound(parent, "elif", new Range(first, tokens.partner(first + 2)), limit);
        }
        if (tokens.is(first, "if", "for", "while", "switch", "catch", "try", "else", "do", "finally")) {
            int opening = first + (tokens.is(first + 1, "await", "constexpr") ? 2 : 1);
            boolean hasHead = tokens.is(opening, "(") && !tokens.is(first, "else", "do");
            return compound(
                    parent, tokens.word(first), new Range(first, hasHead ? tokens.partner(opening) : first), limit);
        }
        if (tokens.is(first, "{")) {
            return compound(parent, "", new Range(first, first - 1), limit);
        }
        return isMacroLoop(parent, first)
                ? compound(parent, "for", new Range(first, tokens.partner(first + 1)), limit)
                : definitionOrSimple(parent, first, limit);
    }

    private boolean isLabel(int first) {
        return tokens.is(first, "case")
                || (tokens.is(first, Token.Kind.NAME) && tokens.is(first + 1, ":"))
                || (tokens.is(first, "default") && tokens.is(first + 1, "->"));
    }

    private boolean isMacroLoop(Statement parent, int first) {
        int next = tokens.skip(first + 1);
        return tokens.dialect.isCOrCpp()
                && parent.kind != Statement.Kind.TYPE
                && tokens.isName(first)
                && tokens.is(first + 1, "(")
                && (tokens.is(next, "{") || tokens.is(next, Token.Kind.NAME));
    }

    private static Statement leaf(Statement.Kind kind, Statement parent, int first, int last) {
        Statement leaf = new Statement(kind, "", first, parent);
        leaf.last = last;
        leaf.headLast = last;
        return leaf;
    }

    private Statement compound(Statement parent, String keyword, Range head, int limit) {
        Statement compound = new Statement(Statement.Kind.COMPOUND, keyword, head.first(), parent);
        compound.headLast = Math.min(limit, head.last());
        compound.last = compound.headLast;
        if (tokens.is(head.last() + 1, "{")) {
            enclose(compound, head.last() + 1);
        } else if (head.last() < limit) {
            Statement child = statement(compound, head.last() + 1, limit);
            while (child.is("if", "elif") && tokens.is(child.last + 1, "else") && child.last < limit) {
                child = statement(compound, child.last + 1, limit);
            }
            compound.last = child.last;
        }
        if (keyword.equals("do") && tokens.is(compound.last + 1, "while")) {
            int closing = tokens.partner(compound.last + 2);
            compound.last = Math.min(limit, tokens.is(closing + 1, ";") ? closing + 1 : closing);
        }
        return compound;
    }

    private void enclose(Statement statement, int brace) {
        statement.headLast = brace - 1;
        statement.last = tokens.partner(brace);
        statement.enclosed = true;
        fill(statement, tokens.inside(brace));
    }

    private Statement definitionOrSimple(Statement parent, int first, int limit) {
        int last = simpleEnd(first, limit);
        int brace = bodyOrValue(first, last);
        Range head = new Range(first, brace - 1);
        boolean hasParameters = tokens.find(first, brace - 1, "(") < brace;
        boolean isType = tokens.has(head, "class", "struct", "union", "enum", "interface", "namespace");
        if (brace <= last && tokens.is(brace, "{") && (hasParameters || isType)) {
            Statement definition =
                    new Statement(hasParameters ? Statement.Kind.FUNCTION : Statement.Kind.TYPE, "", first, parent);
            enclose(definition, brace);
            if (!hasParameters && tokens.dialect.isCOrCpp() && !tokens.is(first, "namespace")) {
                definition.last = last;
            }
            return definition;
        }
        Statement simple = leaf(Statement.Kind.SIMPLE, parent, first, last);
        for (int at = first; at <= last; at++) {
            if (tokens.is(at, "{")
                    && (tokens.is(at - 1, ")", "=>", "->", "mutable")
                            || (tokens.is(at - 2, "->") && tokens.is(at - 3, ")")))) {
                enclose(new Statement(Statement.Kind.FUNCTION, "", at, simple), at);
                at = tokens.partner(at);
            }
        }
        return simple;
    }

    /** Past the name of an operator, and the braces by which a constructor initialises its fields. */
    private int bodyOrValue(int first, int last) {
        int at = tokens.find(first, last, "{", "=", "return", "new", "=>", "->");
        boolean isInHead = tokens.is(at, "{")
                ? tokens.is(at - 2, ":", ",") && tokens.isName(at - 1) && tokens.is(tokens.skip(at), "{", ",")
                : tokens.is(at - 1, "operator");
        return isInHead && at <= last && tokens.dialect == Dialect.CPP ? bodyOrValue(tokens.skip(at), last) : at;
    }

    private int simpleEnd(int first, int limit) {
        int at = first;
        while (!tokens.is(at, ";") && tokens.skip(at) <= limit && !endsWithoutSemicolon(tokens.skip(at) - 1)) {
            at = tokens.skip(at);
        }
        return Math.min(limit, tokens.skip(at) - 1);
    }

    private boolean endsWithoutSemicolon(int at) {
        boolean mayEnd = !tokens.is(at, Token.Kind.SYMBOL) || tokens.is(at, ")", "]", "}", "++", "--");
        return tokens.dialect == Dialect.JAVASCRIPT
                && mayEnd
                && tokens.startsLine(at + 1)
                && (tokens.is(at + 1, Token.Kind.NAME) || tokens.is(at + 1, "++", "--"));
    }
}
