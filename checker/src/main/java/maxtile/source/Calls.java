package maxtile.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Which statements call which of the program's own functions. It goes by names. */
public final class Calls {
    private static final Pattern CALLED_BY_THE_LANGUAGE =
            Pattern.compile("|main|run|constructor|__.*|equals|hashCode|compare.*|toString");

    private final Code code;
    private final Tokens tokens;
    private final Map<Statement, Set<Statement>> callees = new HashMap<>();
    private final List<Statement> reachable;

    Calls(Code code) {
        this.code = code;
        tokens = code.tokens;
        Map<String, List<Statement>> functions = new HashMap<>();
        Set<Statement> dead = new HashSet<>();
        for (Statement function : code.statements) {
            String name = nameOf(function);
            functions.computeIfAbsent(name, same -> new ArrayList<>()).add(function);
            if (!CALLED_BY_THE_LANGUAGE.matcher(name).matches() && !isConstructorOrOperator(function, name)) {
                dead.add(function);
            }
        }
        for (Statement statement : code.statements) {
            Set<Statement> called = new LinkedHashSet<>();
            for (int at : isPrototype(statement) ? new int[0] : statement.ownTokens()) {
                functions.getOrDefault(unqualified(at), List.of()).stream()
                        .filter(function -> tokens.isName(at) && isCall(at, statement, function))
                        .forEach(called::add);
            }
            callees.put(statement, called);
        }
        Predicate<Statement> isLive =
                statement -> !dead.contains(statement) && Collections.disjoint(statement.ancestors(), dead);
        for (int before = -1; before != dead.size(); ) {
            before = dead.size();
            code.statements.stream().filter(isLive).toList().forEach(live -> dead.removeAll(madeBy(live)));
        }
        reachable = code.statements.stream().filter(isLive).toList();
    }

    /** All but the statements of functions that nothing calls, in the order of the text. */
    public List<Statement> reachable() {
        return reachable;
    }

    /** The functions that a statement's own tokens call, or hand on to be called. */
    public Set<Statement> madeBy(Statement statement) {
        return callees.getOrDefault(statement, Set.of());
    }

    public List<Statement> to(Statement function) {
        return reachable.stream()
                .filter(statement -> madeBy(statement).contains(function))
                .toList();
    }

    /** The functions that can run while a statement does. */
    public Set<Statement> under(Statement statement) {
        Set<Statement> found = new LinkedHashSet<>();
        for (Deque<Statement> waiting = new ArrayDeque<>(List.of(statement)); !waiting.isEmpty(); ) {
            waiting.removeFirst().withDescendants().stream()
                    .flatMap(each -> madeBy(each).stream())
                    .forEach(function -> {
                        if (found.add(function)) {
                            waiting.add(function);
                        }
                    });
        }
        return found;
    }

    /** Empty for a lambda that is not stored in a variable, and for anything but a function. */
    public String nameOf(Statement function) {
        Statement parent = function.parent;
        if (function.kind != Statement.Kind.FUNCTION || parent == null) {
            return "";
        }
        if (parent.kind == Statement.Kind.SIMPLE) {
            int equals = tokens.find(parent.first, function.first, "=");
            return equals < function.first && tokens.enclosing(function.first) < parent.first
                    ? tokens.word(equals - 1)
                    : "";
        }
        int opening = tokens.find(function.first, function.head().last(), "(");
        // A function that returns a pointer to rows has its name inside the first brackets.
        return unqualified(tokens.is(opening + 1, "*") && tokens.is(opening + 3, "(") ? opening + 2 : opening - 1);
    }

    private String unqualified(int at) {
        return tokens.word(at).substring(tokens.word(at).lastIndexOf(':') + 1);
    }

    private boolean isConstructorOrOperator(Statement function, String name) {
        return tokens.has(function.head(), "operator")
                || tokens.has(function.owner().head(), name);
    }

    private boolean isPrototype(Statement statement) {
        return statement.kind == Statement.Kind.FUNCTION
                || (statement.kind == Statement.Kind.SIMPLE
                        && !code.runs(statement)
                        && !tokens.has(statement.head(), "="));
    }

    private boolean isCall(int at, Statement statement, Statement function) {
        if (tokens.isMember(at)) {
            boolean isMethod = function.owner() != code.root
                    || tokens.text(function.head()).contains("::")
                    || function.head().isEmpty();
            // A list's own add() is not the program's.
            return isMethod
                    && (!tokens.has(function.head(), "static")
                            || Character.isUpperCase(tokens.word(at - 2).charAt(0)));
        }
        Names.Variable meant = code.names.visibleAt(statement).get(tokens.word(at));
        return !code.names.isDeclaredAt(at)
                && (tokens.is(at + 1, "(") || tokens.is(at - 1, "::") || meant == null || meant.rank() < 0);
    }
}
