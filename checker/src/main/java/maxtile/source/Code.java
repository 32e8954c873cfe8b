package maxtile.source;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A program's text, read. */
public final class Code {
    public final Tokens tokens;
    public final Dialect dialect;
    public final Statement root = new Statement(Statement.Kind.TYPE, "", 0, null);

    /** In the order of the text. */
    public final List<Statement> statements;

    public final Names names;

    private final Map<Statement, List<Statement>> calls = new HashMap<>();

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

    public int line(Statement statement) {
        return tokens.get(statement.first).line();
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

    /** Empty for a lambda that is not stored in a variable, and for anything but a function. */
    public String nameOf(Statement function) {
        int opening = tokens.find(function.first, function.head().last(), "(");
        Statement parent = function.parent;
        if (function.kind != Statement.Kind.FUNCTION || parent == null) {
            return "";
        }
        if (parent.kind == Statement.Kind.SIMPLE) {
            int equals = tokens.find(parent.first, function.first, "=");
            boolean isStored = equals < function.first && tokens.enclosing(function.first) < parent.first;
            return isStored ? tokens.word(equals - 1) : "";
        }
        // A function that returns a pointer to rows has its name inside the first brackets.
        String name =
                tokens.word(tokens.is(opening + 1, "*") && tokens.is(opening + 3, "(") ? opening + 2 : opening - 1);
        return name.substring(name.lastIndexOf(':') + 1);
    }

    /** The statements that name this function, to call it or to hand it on. */
    public List<Statement> callsOf(Statement function) {
        return calls.computeIfAbsent(function, same -> {
            String name = nameOf(function);
            return statements.stream()
                    .filter(statement -> !name.isEmpty() && statement.kind != Statement.Kind.FUNCTION)
                    .filter(statement -> statement != function.parent || statement.kind != Statement.Kind.SIMPLE)
                    .filter(statement -> runs(statement)
                            || statement.kind == Statement.Kind.MARK
                            || tokens.has(statement.head(), "="))
                    .filter(statement ->
                            Arrays.stream(statement.ownTokens()).anyMatch(at -> isCall(at, name, statement)))
                    .toList();
        });
    }

    private boolean isCall(int at, String name, Statement statement) {
        if (!tokens.is(at, name) && !tokens.word(at).endsWith("::" + name)) {
            return false;
        }
        Names.Variable meant = names.visibleAt(statement).get(name);
        return tokens.is(at + 1, "(") || tokens.is(at - 1, "::") || (meant != null && meant.rank() < 0);
    }

    /** All but the statements of functions that nothing calls. The language itself calls some. */
    public List<Statement> reachable() {
        Set<Statement> dead = statements.stream()
                .filter(function -> !isCalledByTheLanguage(nameOf(function)))
                .filter(function -> !tokens.has(function.head(), "operator"))
                .collect(Collectors.toCollection(HashSet::new));
        Predicate<Statement> isLive =
                statement -> !dead.contains(statement) && Collections.disjoint(statement.ancestors(), dead);
        for (int before = -1; before != dead.size(); ) {
            before = dead.size();
            List.copyOf(dead).stream()
                    .filter(function -> callsOf(function).stream().anyMatch(isLive))
                    .forEach(dead::remove);
        }
        return statements.stream().filter(isLive).toList();
    }

    private boolean isCalledByTheLanguage(String name) {
        return name.matches("|main|run|constructor|__.*|equals|hashCode|compare.*|toString")
                || IntStream.range(0, tokens.size())
                        .anyMatch(at -> tokens.is(at, "class", "struct") && tokens.is(at + 1, name));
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
