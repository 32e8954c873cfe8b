package maxtile.edits;

import java.util.List;
import java.util.function.Predicate;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Writes splices in the program's own layout: its indents, braces, semicolons and line ends. */
public final class SpliceWriter {
    private final Code code;
    private final Tokens tokens;
    private final String newline;

    public SpliceWriter(Code code) {
        this.code = code;
        tokens = code.tokens;
        newline = tokens.text.contains("\r\n") ? "\r\n" : "\n";
    }

    public Splice replace(Range range, String text) {
        return new Splice(start(range), end(range), text, range);
    }

    /** An expression as a statement. */
    public String statement(String expression) {
        boolean isBare = code.dialect == Dialect.PYTHON
                || (code.dialect == Dialect.JAVASCRIPT && !tokens.has(code.root.range(), ";"));
        return isBare ? expression : expression + ";";
    }

    /** A statement's text with all that continues it, as if it were not indented. */
    String copy(Statement statement) {
        return tokens.text(statement.chainRange())
                .replace("\r", "")
                .replace("\n" + tokens.indent(statement.first), "\n");
    }

    /** Puts other statements, not indented, in this one's place. */
    Splice rewrite(Statement statement, String text) {
        return rewrite(statement, statement, text);
    }

    /** The same for a run of siblings. */
    public Splice rewrite(Statement first, Statement last, String text) {
        return replace(new Range(first.first, last.chainRange().last()), indented(text, first));
    }

    /** Deletes several statements, and leaves no block of Python's empty. */
    public List<Splice> delete(List<Statement> statements) {
        Predicate<Statement> goes =
                statement -> statements.stream().anyMatch(each -> each.chain().contains(statement));
        return statements.stream()
                .map(each -> code.dialect == Dialect.PYTHON
                                && each.sibling(-1).isEmpty()
                                && each.siblings().stream().allMatch(goes)
                        ? rewrite(each, "pass")
                        : delete(each))
                .toList();
    }

    Splice delete(Statement statement) {
        Range range = statement.chainRange();
        if (statement.parent != null
                && statement.chain().size() == statement.siblings().size()) {
            if (code.dialect == Dialect.PYTHON || !statement.parent.isEnclosed()) {
                return replace(range, code.dialect == Dialect.PYTHON ? "pass" : "{}");
            }
        }
        int lineEnd = tokens.text.indexOf('\n', end(range));
        if (tokens.startsLine(range.first()) && endsLine(range)) {
            int next = lineEnd < 0 ? end(range) : lineEnd + 1;
            return new Splice(tokens.text.lastIndexOf('\n', start(range)) + 1, next, "", range);
        }
        boolean followsAnother = !tokens.startsLine(range.first());
        if (code.dialect == Dialect.PYTHON && tokens.is(range.first() - 1, ";") && endsLine(range)) {
            return new Splice(tokens.get(range.first() - 1).start(), end(range), "", range);
        }
        int from = followsAnother ? tokens.get(range.first() - 1).end() : start(range);
        return new Splice(from, end(range), code.dialect == Dialect.PYTHON ? " pass" : "", range);
    }

    public List<Splice> insertBefore(Statement statement, String text) {
        Range range = statement.chainRange();
        String added = indented(text, statement) + separator(statement);
        return braced(statement, new Splice(start(range), start(range), added, range));
    }

    List<Splice> insertAfter(Statement statement, String text) {
        Range range = statement.chainRange();
        int lineEnd = tokens.text.indexOf(newline, end(range));
        // A comment stays on the line that it speaks of.
        int place = tokens.startsLine(range.first()) && endsLine(range) && lineEnd >= 0 ? lineEnd : end(range);
        return braced(statement, new Splice(place, place, separator(statement) + indented(text, statement), range));
    }

    /** From this statement to the end of its block, which is where a name declared there can be seen. */
    public static Range rest(Statement statement) {
        List<Statement> siblings = statement.siblings();
        return new Range(statement.first, siblings.get(siblings.size() - 1).last());
    }

    private List<Splice> braced(Statement statement, Splice insertion) {
        Statement parent = statement.parent;
        if (parent == null || parent.isEnclosed() || code.dialect == Dialect.PYTHON) {
            return List.of(insertion);
        }
        int opening = tokens.get(parent.head().last()).end();
        int closing = Math.max(end(statement.chainRange()), insertion.end());
        String gap = tokens.startsLine(statement.first) ? newline + tokens.indent(parent.first) : " ";
        return List.of(
                new Splice(opening, opening, " {", parent.range()),
                insertion.reaching(parent.range()),
                new Splice(closing, closing, gap + "}", parent.range()));
    }

    private String separator(Statement statement) {
        if (tokens.startsLine(statement.first)) {
            return newline + tokens.indent(statement.first);
        }
        return code.dialect == Dialect.PYTHON || !tokens.is(statement.last(), ";", "}") ? "; " : " ";
    }

    private String indented(String text, Statement beside) {
        return text.replace("\n", newline + tokens.indent(beside.first));
    }

    private boolean endsLine(Range range) {
        return tokens.endsLine(range.last());
    }

    private int start(Range range) {
        return tokens.get(range.first()).start();
    }

    private int end(Range range) {
        return tokens.get(range.last()).end();
    }
}
