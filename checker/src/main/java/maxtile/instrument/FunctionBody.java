package maxtile.instrument;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Puts the recorder's calls into one function or lambda: at its start, and before each statement. */
final class FunctionBody {
    private final Instrumenter unit;
    private final OwnTokens tokens;
    private final Declarations declarations;
    private final GridCopies copies;
    private final Map<String, Type> globals;
    private final String function;
    private final Set<String> mentioned;
    private final int opening;

    /** The local variables, the innermost block's last. */
    private final Deque<Map<String, Type>> scopes = new ArrayDeque<>();

    FunctionBody(Instrumenter unit, String name, int openingBrace) {
        tokens = unit.tokens;
        declarations = unit.declarations;
        copies = unit.copies;
        globals = unit.globals;
        this.unit = unit;
        function = name + "@" + openingBrace;
        opening = openingBrace;
        mentioned = tokens.between(openingBrace, tokens.skip(openingBrace));
    }

    /** The outer variables are a method's fields, or what a lambda captures. */
    void instrument(Map<String, Type> outer, Map<String, Type> parameters) {
        mentioned.addAll(parameters.keySet());
        scopes.add(outer);
        scopes.add(parameters);
        tokens.insertAfter(
                opening,
                poll() + "int maxtile_frame __attribute__((cleanup(maxtile_leave)))=maxtile_enter(\"" + function
                        + "\");");
        block(opening, this::poll);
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

    /** Like the others here, it returns the token after. The ending is written while the block's variables live. */
    private int block(int brace, Supplier<String> ending) {
        int closing = tokens.skip(brace) - 1;
        scopes.add(new LinkedHashMap<>());
        for (int at = brace + 1; at < closing; ) {
            at = statement(at);
        }
        tokens.insertBefore(closing, ending.get());
        scopes.removeLast();
        return closing + 1;
    }

    private int statement(int at) {
        if (tokens.is(at, "{")) {
            return block(at, () -> "");
        }
        if (tokens.is(at, "try", "catch")) {
            return tokens.is(at, "try") ? block(at + 1, () -> "") : tokens.skip(tokens.skip(at + 1));
        }
        if (tokens.is(at, "case") || (tokens.isName(at) && tokens.is(at + 1, ":"))) {
            return tokens.find(at, ":") + 1;
        }
        tokens.insertBefore(at, result(at) + hook(at));
        return switch (tokens.get(at)) {
            case "if", "for", "while", "switch" -> control(at);
            case "do" -> tokens.find(body(at + 1, () -> hook(at)), ";") + 1;
            default -> simple(at);
        };
    }

    /** A variable that is returned is also the call's result. */
    private String result(int at) {
        String name = tokens.get(at + 1);
        Type type = tokens.is(at, "return") && tokens.is(at + 2, ";") ? locals().get(name) : null;
        return type == null ? "" : copies.at(name, "return", type);
    }

    private int control(int keyword) {
        int head = tokens.find(keyword, "(");
        scopes.add(new LinkedHashMap<>());
        // Elsewhere "a < b && c > d" could pass for a declaration.
        if (tokens.is(keyword, "for") || tokens.is(tokens.find(head + 1, "="), "=")) {
            declare(head + 1);
        }
        int next = tokens.skip(head);
        if (tokens.is(keyword, "switch")) {
            next = statement(next);
        } else {
            next = body(next, () -> tokens.is(keyword, "if") ? "" : hook(keyword));
            next = tokens.is(keyword, "if") && tokens.is(next, "else") ? body(next + 1, () -> "") : next;
        }
        scopes.removeLast();
        return next;
    }

    /** A loop's head is told at both ends of each pass, so that the pass's own variables are seen as it leaves them. */
    private int body(int start, Supplier<String> head) {
        tokens.insertBefore(start, "{" + head.get());
        scopes.add(new LinkedHashMap<>());
        boolean braced = tokens.is(start, "{");
        int next = braced ? block(start, head) : statement(start);
        tokens.insertAfter(next - 1, (braced ? "" : head.get()) + "}");
        scopes.removeLast();
        return next;
    }

    private int simple(int start) {
        int end = tokens.find(start, ";");
        String name =
                tokens.is(tokens.find(start, "=", ";"), "=") ? tokens.get(tokens.find(start, "=") - 1) : "<lambda>";
        for (int at = start; at < end; ) {
            at = tokens.is(at, "[") ? unit.lambda(at, name, locals()) : at + 1;
        }
        declare(start);
        return end + 1;
    }

    private void declare(int start) {
        if (!locals().containsKey(tokens.get(start))) {
            declarations.read(start, scopes.getLast());
        }
    }
}
