package maxtile.source;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A program's text, read. */
public final class Code {
    private static final int MOST_LINES = 1000;
    private static final int MOST_CHARACTERS = 64_000;
    private static final int DEEPEST_BRACES = 100;

    public final Tokens tokens;
    public final Dialect dialect;
    public final Statement root = new Statement(Statement.Kind.TYPE, "", 0, null);

    /** In the order of the text. */
    public final List<Statement> statements;

    public final Names names;

    private @Nullable Calls calls;

    public Code(String text, Dialect dialect) {
        this.dialect = dialect;
        tokens = new Tokens(text, dialect);
        root.last = tokens.size() - 1;
        root.enclosed = true;
        if (dialect == Dialect.PYTHON) {
            new IndentParser(tokens).fill(root, -1);
        } else {
            new BraceParser(tokens).fill(root, root.range());
        }
        statements = root.descendants();
        names = new Names(tokens, statements);
    }

    /** Whether a text is small enough to be taken apart. Much of that work grows with the square of its length. */
    public static boolean isReadable(String text) {
        int depth = 0;
        for (int at = 0; at < text.length() && depth <= DEEPEST_BRACES; at++) {
            depth = Math.max(0, depth + (text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0));
        }
        return text.length() <= MOST_CHARACTERS
                && depth <= DEEPEST_BRACES
                && text.stripTrailing().split("\n", -1).length <= MOST_LINES;
    }

    /** Worked out when it is first asked for. */
    public Calls calls() {
        calls = calls == null ? new Calls(this) : calls;
        return calls;
    }

    public int line(Statement statement) {
        return tokens.get(statement.first).line();
    }

    /** The outermost function that this token lies in. */
    public Optional<Statement> functionAt(int token) {
        Optional<Statement> around = Optional.of(root);
        while (around.isPresent() && around.get().kind != Statement.Kind.FUNCTION) {
            around = around.get().children.stream()
                    .filter(child -> child.range().contains(token))
                    .findFirst();
        }
        return around;
    }

    /** Whether it is a step that runs, as opposed to a member, a definition or a label. */
    public boolean runs(Statement statement) {
        Statement owner = statement.owner();
        return (statement.kind == Statement.Kind.SIMPLE || statement.kind == Statement.Kind.COMPOUND)
                && (owner.kind == Statement.Kind.FUNCTION || (owner == root && !dialect.isCompiled()));
    }

    /** What a branch or a loop tests. */
    public Optional<Range> condition(Statement statement) {
        Range head = statement.head();
        if (dialect == Dialect.PYTHON) {
            return Optional.of(new Range(head.first() + 1, head.last()))
                    .filter(range -> statement.is("if", "elif", "while") && !range.isEmpty());
        }
        if (!statement.is("if", "elif", "while", "for") || !tokens.is(head.last(), ")")) {
            return Optional.empty();
        }
        List<Range> clauses = tokens.split(tokens.inside(tokens.partner(head.last())), ";");
        int wanted = statement.is("for") ? 1 : 0;
        return clauses.stream().skip(wanted).findFirst().filter(range -> !range.isEmpty());
    }

    /** Whether most of its loops over the board run from 1 to the size. */
    public boolean countsFromOne() {
        return statements.stream()
                        .filter(Statement::isLoop)
                        .map(loop -> tokens.text(loop.head()).replaceAll("\\s", ""))
                        .mapToInt(head -> head.matches(".*(=1;\\w+<=[a-zA-Z]\\w*;.*|range\\(1,\\w+\\+1\\))")
                                ? 1
                                : head.matches(".*(=0;\\w+<[a-zA-Z]\\w*;.*|range\\([a-zA-Z]\\w*\\))") ? -1 : 0)
                        .sum()
                > 0;
    }

    /** A simple statement less its semicolon. */
    public Range expression(Statement statement) {
        return new Range(statement.first, statement.last - (tokens.is(statement.last, ";") ? 1 : 0));
    }

    /** The operands in the statement's own tokens that end in a subscript, such as {@code b.cells[i][j]}. */
    public List<Range> cells(Statement statement) {
        return Arrays.stream(statement.ownTokens())
                .filter(at -> tokens.isName(at) && !tokens.isMember(at) && !names.isDeclaredAt(at))
                .mapToObj(tokens::operand)
                .filter(range -> tokens.is(range.last(), "]") && !tokens.is(range.last() - 1, "["))
                .filter(range -> !tokens.is(range.first() - 1, "new") && !tokens.has(range, ":"))
                .toList();
    }
}
