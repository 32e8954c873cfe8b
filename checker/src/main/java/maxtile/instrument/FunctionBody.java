package maxtile.instrument;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import maxtile.source.Statement;

/** Puts the recorder's calls into one function or lambda: at its start, and before each statement. */
final class FunctionBody {
    private final Instrumenter unit;
    private final OwnTokens tokens;
    private final Declarations declarations;
    private final GridCopies copies;
    private final Map<String, Type> globals;
    private final String function;
    private final Set<String> mentioned;
    private final Statement definition;

    /** The local variables, the innermost block's last. */
    private final Deque<Map<String, Type>> scopes = new ArrayDeque<>();

    FunctionBody(Instrumenter unit, String name, Statement definition) {
        tokens = unit.tokens;
        declarations = unit.declarations;
        copies = unit.copies;
        globals = unit.globals;
        this.unit = unit;
        function = name + "@" + definition.first;
        this.definition = definition;
        mentioned = tokens.between(definition.head().last() + 1, definition.last());
    }

    /** The outer variables are a method's fields, or what a lambda captures. */
    void instrument(Map<String, Type> outer, Map<String, Type> parameters) {
        mentioned.addAll(parameters.keySet());
        scopes.add(outer);
        scopes.add(parameters);
        tokens.insertAfter(
                definition.head().last() + 1,
                poll() + "int maxtile_frame __attribute__((cleanup(maxtile_leave)))=maxtile_enter(\"" + function
                        + "\");");
        block(definition, this::poll);
    }

    private Map<String, Type> locals() {
        Map<String, Type> visible = new LinkedHashMap<>();
        scopes.forEach(visible::putAll);
        return visible;
    }

    private String poll() {
        Map<String, Type> locals = locals();
        StringBuilder code = new StringBuilder();
        globals.forEach((name, type) ->
                code.append(mentioned.contains(name) && !locals.containsKey(name) ? copies.at(name, name, type) : ""));
        locals.forEach((name, type) ->
                code.append(mentioned.contains(name) ? copies.at(name, function + ":" + name, type) : ""));
        return "{" + code + "}";
    }

    private String hook(int token) {
        return "{" + poll() + "maxtile_line(" + tokens.line(token) + ");}";
    }

    /** The ending is written while the block's variables live. */
    private void block(Statement block, Supplier<String> ending) {
        scopes.add(new LinkedHashMap<>());
        block.children.forEach(this::statement);
        tokens.insertBefore(tokens.partner(block.head().last() + 1), ending.get());
        scopes.removeLast();
    }

    private void statement(Statement statement) {
        int at = statement.first;
        if (statement.kind == Statement.Kind.COMPOUND && statement.is("", "try")) {
            block(statement, () -> "");
        } else if (statement.kind != Statement.Kind.MARK && !statement.is("catch")) {
            tokens.insertBefore(at, statement.continuesAnother() ? "" : result(at) + hook(at));
            if (statement.kind == Statement.Kind.COMPOUND) {
                control(statement);
            } else {
                unit.lambdas(statement, locals());
                declare(at);
            }
        }
    }

    /** A variable that is returned is also the call's result. */
    private String result(int at) {
        String name = tokens.get(at + 1);
        Type type = tokens.is(at, "return") && tokens.is(at + 2, ";") ? locals().get(name) : null;
        return type == null ? "" : copies.at(name, "return", type);
    }

    private void control(Statement statement) {
        int head = statement.first + 1;
        scopes.add(new LinkedHashMap<>());
        // Elsewhere "a < b && c > d" could pass for a declaration.
        if (statement.is("for") || (tokens.is(head, "(") && tokens.is(tokens.find(head + 1, "="), "="))) {
            declare(head + 1);
        }
        body(statement, () -> statement.isLoop() ? hook(statement.first) : "");
        scopes.removeLast();
    }

    /** A loop's head is told at both ends of each pass, so that the pass's own variables are seen as it leaves them. */
    private void body(Statement statement, Supplier<String> head) {
        int start = statement.head().last() + 1;
        tokens.insertBefore(start, "{" + head.get());
        if (statement.isEnclosed()) {
            block(statement, head);
            tokens.insertAfter(tokens.partner(start), "}");
        } else {
            statement.children.forEach(this::statement);
            tokens.insertAfter(
                    statement.children.stream().mapToInt(Statement::last).max().orElse(start), head.get() + "}");
        }
    }

    private void declare(int start) {
        if (!locals().containsKey(tokens.get(start))) {
            declarations.read(start, scopes.getLast());
        }
    }
}
