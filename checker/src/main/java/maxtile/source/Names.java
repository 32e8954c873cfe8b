package maxtile.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The program's variables and functions: where each can be seen, and which can stand in for each other. */
public final class Names {
    /** The type is empty where the language writes none. The rank counts subscripts, and is -1 for a function. */
    public record Variable(String name, String type, int rank, int token, Statement declaration, Statement scope) {
        public boolean isFlag() {
            return type.startsWith("bool");
        }

        public boolean isNumber() {
            return rank == 0 && !isFlag();
        }

        public boolean isLike(Variable other) {
            return isFlag() == other.isFlag() && (rank == other.rank || (type.isEmpty() && rank > 0 && other.rank > 0));
        }
    }

    private static final Pattern PLAIN_TYPE = Pattern.compile(
            "|int|long|short|char|byte|unsigned|bool|boolean|double|ll|size_t|auto|Integer|u?int\\d+_t");

    private final Tokens tokens;
    private final List<Variable> variables = new ArrayList<>();
    private final Set<Integer> declaringTokens = new HashSet<>();
    private final Set<Statement> declarations = new HashSet<>();
    private final Map<String, Integer> ranksInUse = new HashMap<>();

    Names(Tokens tokens, List<Statement> statements) {
        this.tokens = tokens;
        for (int at = 0; at < tokens.size(); at++) {
            if (tokens.isName(at)) {
                ranksInUse.merge(tokens.word(at), rankInUse(at), Math::max);
            }
        }
        statements.forEach(this::read);
    }

    public List<Variable> all() {
        return Collections.unmodifiableList(variables);
    }

    public boolean isDeclaredAt(int token) {
        return declaringTokens.contains(token);
    }

    /** Whether it brings a name into its block. In Python nothing does. */
    public boolean declares(Statement statement) {
        return declarations.contains(statement);
    }

    /** By name, the innermost of each. */
    public Map<String, Variable> visibleAt(Statement statement) {
        Map<String, Variable> visible = new LinkedHashMap<>();
        for (Variable variable : variables) {
            boolean isHoisted = !tokens.dialect.isCOrCpp()
                    && (variable.scope().kind == Statement.Kind.TYPE || variable.scope() != statement.owner())
                    && variable.scope().owner() != statement.owner();
            boolean isEarlier = variable.token() <= statement.head().last();
            if (variable.scope().range().contains(statement.first) && (isEarlier || isHoisted)) {
                visible.merge(
                        variable.name(),
                        variable,
                        (one, other) -> other.scope().first > one.scope().first ? other : one);
            }
        }
        return visible;
    }

    private int rankInUse(int name) {
        int rank = 0;
        for (int at = name + 1; tokens.is(at, "["); at = tokens.skip(at)) {
            rank++;
        }
        boolean isContainer = tokens.is(name + 1, ".")
                || (tokens.is(name - 2, "len") && tokens.is(name + 1, ")"))
                || (tokens.is(name - 1, "in", "of") && !tokens.is(name + 1, "("))
                || (tokens.is(name + 1, "=") && tokens.is(name + 2, "["));
        return Math.max(rank, isContainer ? 1 : 0);
    }

    private void read(Statement statement) {
        Statement parent = statement.parent == null ? statement : statement.parent;
        Range head = statement.head();
        int opening = tokens.find(head.first(), head.last(), "(");
        if (statement.kind == Statement.Kind.FUNCTION) {
            // A function that returns a pointer to rows has its name inside the first brackets.
            int parameters = tokens.is(opening + 1, "*") && tokens.is(opening + 3, "(") ? opening + 3 : opening;
            if (opening <= head.last()) {
                variables.add(new Variable(tokens.word(parameters - 1), "", -1, parameters - 1, statement, parent));
            }
            readParameters(statement, parameters);
        } else if (tokens.dialect == Dialect.PYTHON) {
            readPython(statement);
        } else if (statement.kind == Statement.Kind.SIMPLE && declarators(head, statement, parent, false)) {
            declarations.add(statement);
        } else if (statement.is("for") && opening <= head.last()) {
            Range inside = tokens.inside(opening);
            Range start = new Range(inside.first(), tokens.find(inside.first(), inside.last(), ";") - 1);
            boolean isMacro = !tokens.is(head.first(), "for");
            declarators(isMacro ? Range.of(inside.first()) : start, statement, statement, isMacro);
        } else if (tokens.is(head.first() + 1, "define") && head.length() == 4) {
            add(head.first() + 2, "", statement, parent);
        }
    }

    /** An arrow function has no head, and its parameters stand before it. */
    private void readParameters(Statement function, int opening) {
        int arrow = function.first - 1;
        int closing = tokens.is(arrow, ")") ? arrow : arrow - 1;
        boolean isArrow = function.head().isEmpty();
        Range parameters = isArrow && !tokens.is(closing, ")")
                ? Range.of(closing)
                : tokens.inside(isArrow ? tokens.partner(closing) : opening);
        tokens.split(parameters, ",").forEach(each -> declarators(each, function, function, true));
    }

    private void readPython(Statement statement) {
        Range head = statement.head();
        int equals = tokens.find(head.first(), head.last(), "=");
        for (int at = head.first(); at <= head.last(); at++) {
            if (tokens.is(at, "for")) {
                Statement scope = at == head.first() ? statement.owner() : statement;
                new Range(at, tokens.find(at, head.last(), "in"))
                        .tokens()
                        .filter(tokens::isName)
                        .forEach(name -> add(name, "", statement, scope));
            } else if (at < equals
                    && equals <= head.last()
                    && tokens.isName(at)
                    && tokens.is(at + 1, ",", "=")
                    && !tokens.isMember(at)) {
                add(at, "", statement, statement.owner());
            }
        }
    }

    /** Returns whether the range declares anything. A parameter needs no type. */
    private boolean declarators(Range range, Statement statement, Statement scope, boolean isParameter) {
        int name = range.first();
        int next = pastType(name);
        for (; next <= range.last() && isTypeOrName(next) && isTypeOrName(name); next = pastType(name)) {
            name = next;
        }
        if (tokens.is(name, "const", "let", "var") && tokens.is(name + 1, "[")) {
            tokens.inside(name + 1).tokens().filter(tokens::isName).forEach(each -> add(each, "", statement, scope));
            return true;
        }
        if (tokens.is(name, "int", "long", "short") && tokens.is(name + 1, "(") && tokens.is(name + 4, ")")) {
            variables.add(new Variable(tokens.word(name + 3), tokens.word(name), 2, name + 3, statement, scope));
            declaringTokens.add(name + 3);
            return true;
        }
        if (!tokens.isName(name) || (name == range.first() && !isParameter)) {
            return false;
        }
        String type = tokens.dialect.isCompiled() ? tokens.text(new Range(range.first(), name - 1)) : "";
        for (Range declarator : tokens.split(new Range(name, range.last()), ",")) {
            declarator.tokens().filter(tokens::isName).findFirst().ifPresent(each -> add(each, type, statement, scope));
        }
        return true;
    }

    private boolean isTypeOrName(int at) {
        return tokens.isName(at) || tokens.is(at, "struct", "enum", "public", "private", "protected");
    }

    private int pastType(int word) {
        int at = word + 1;
        while (tokens.is(at, "*", "&") || (tokens.is(at, "[") && tokens.is(at + 1, "]"))) {
            at = tokens.skip(at);
        }
        return at;
    }

    private void add(int token, String written, Statement declaration, Statement scope) {
        String type = written.replaceAll("\\b(static|const|final|public|private|protected)\\b|&", "")
                .strip();
        String base = type.replaceAll(".*\\s", "");
        int rank = ranksInUse.getOrDefault(tokens.word(token), 0);
        if (!type.isEmpty() && !base.equals("auto")) {
            boolean isPlain =
                    PLAIN_TYPE.matcher(base).matches() && !tokens.is(token + 1, "[") && !tokens.is(token - 1, "*");
            rank = isPlain ? 0 : Math.max(1, rank);
        }
        if (tokens.is(token + 1, "=") && tokens.is(token + 2, "true", "false", "True", "False") && type.isEmpty()) {
            type = "bool";
        }
        boolean isLambda = tokens.is(token + 1, "=")
                && (tokens.is(token + 2, "function", "lambda") || tokens.is(tokens.skip(token + 2), "=>"));
        variables.add(new Variable(tokens.word(token), type, isLambda ? -1 : rank, token, declaration, scope));
        if (tokens.dialect != Dialect.PYTHON || scope == declaration || declaration.is("for")) {
            declaringTokens.add(token);
        }
    }
}
