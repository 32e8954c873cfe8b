package maxtile.instrument;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Walks a preprocessed file's top level and its structures, and has each function that it finds instrumented. */
public final class Instrumenter {
    final OwnTokens tokens;
    final Declarations declarations;
    final GridCopies copies;
    final Map<String, Type> globals = new LinkedHashMap<>();

    private boolean nameable = true;

    private Instrumenter(OwnTokens tokens, boolean cpp) {
        this.tokens = tokens;
        declarations = new Declarations(tokens, this::members);
        copies = new GridCopies(cpp);
    }

    /** The text must have recorder.h in it, and line markers by which the user's own file can be told. */
    public static String instrument(String preprocessed, String fileName, boolean cpp) {
        Instrumenter unit = new Instrumenter(new OwnTokens(preprocessed, fileName), cpp);
        unit.items(0, unit.tokens.size(), null, Runnable::run);
        return unit.tokens.edited();
    }

    /** Methods wait until the end, because they can see fields that are declared after them. */
    private void members(Type.Structure structure, String name, int brace) {
        List<Runnable> methods = new ArrayList<>();
        boolean global = nameable && !name.isEmpty();
        nameable = false;
        items(brace + 1, tokens.skip(brace) - 1, structure, methods::add);
        if (global) {
            copies.structures.put(name, structure);
        }
        methods.forEach(Runnable::run);
    }

    private void items(int from, int to, Type.@Nullable Structure owner, Consumer<Runnable> functions) {
        for (int at = from; at < to; ) {
            nameable = owner == null && !tokens.is(at, "template") && from == 0;
            int start = tokens.is(at, "template") ? tokens.skipTemplateArguments(at + 1) : at;
            int stop = tokens.find(start, ";", "{", "=", "(");
            if (tokens.is(start, "public", "private", "protected")) {
                at = start + 2;
            } else if (tokens.is(start, "namespace", "extern") && tokens.is(stop, "{")) {
                at = namespace(stop, functions);
            } else {
                int body = functionBody(start);
                at = body < 0 ? variables(start, owner, functions) : function(start, body, owner, functions);
            }
        }
    }

    /** Outside it, its variables go by other names. */
    private int namespace(int brace, Consumer<Runnable> functions) {
        Set<String> outside = new HashSet<>(globals.keySet());
        items(brace + 1, tokens.skip(brace) - 1, null, functions);
        if (!tokens.is(brace - 1, "namespace")) {
            globals.keySet().retainAll(outside);
        }
        return tokens.skip(brace);
    }

    /** The token of the parameter list, past any parentheses in the return type's template arguments. */
    private int parameterList(int start) {
        int at = start;
        while (at < tokens.size() && !tokens.is(at, "(", ";", "{", "=", "operator")) {
            at = Math.max(tokens.skip(at), tokens.skipTemplateArguments(at));
        }
        return tokens.is(at, "operator") ? tokens.find(tokens.is(at + 1, "(") ? at + 3 : at, "(") : at;
    }

    /** The opening brace, or -1 if no function is defined here. */
    private int functionBody(int start) {
        int parameters = parameterList(start);
        int brace = tokens.is(parameters, "(") ? tokens.find(parameters, "{", ";", "=") : -1;
        // A constructor may initialise its fields with braces.
        while (tokens.is(brace, "{") && tokens.is(brace - 2, ":", ",")) {
            brace = tokens.find(tokens.skip(brace), "{", ";");
        }
        return tokens.is(brace, "{") ? brace : -1;
    }

    private int variables(int start, Type.@Nullable Structure owner, Consumer<Runnable> functions) {
        int end = tokens.find(start, ";");
        int equals = tokens.find(start, "=", ";");
        if (owner != null && tokens.is(start, "static")) {
            owner.staticFunctions.add(tokens.get(parameterList(start) - 1));
        } else if (!tokens.is(start, "extern")) {
            if (tokens.is(equals + 1, "[") && tokens.is(equals, "=")) {
                functions.accept(() -> lambda(equals + 1, tokens.get(equals - 1), Map.of()));
            }
            declarations.read(start, owner == null ? globals : owner.fields);
        }
        return end + 1;
    }

    private int function(int start, int brace, Type.@Nullable Structure enclosing, Consumer<Runnable> functions) {
        int parameters = parameterList(start);
        String name = tokens.get(parameters - 1);
        Set<String> specifiers = tokens.between(start, parameters);
        Type owner = tokens.is(parameters - 2, "::") ? declarations.named.get(tokens.get(parameters - 3)) : enclosing;
        boolean hasThis = !specifiers.contains("static") && !specifiers.contains("friend");
        // A function that runs while compiling cannot call the recorder, and operators only compare or index.
        if (Collections.disjoint(specifiers, Set.of("constexpr", "consteval", "operator"))) {
            functions.accept(() -> new FunctionBody(this, name, brace)
                    .instrument(
                            owner instanceof Type.Structure structure
                                            && hasThis
                                            && !structure.staticFunctions.contains(name)
                                    ? structure.fields
                                    : Map.of(),
                            declarations.parameters(parameters)));
        }
        return tokens.skip(brace);
    }

    /** Instruments the lambda that starts at this bracket, if one does. Returns the token to go on from. */
    int lambda(int bracket, String name, Map<String, Type> outer) {
        int parameters = tokens.skip(bracket);
        int brace = tokens.find(parameters, "{", ";", ",");
        if (!tokens.is(bracket - 1, "=", "(", ",", "{", "return")
                || !tokens.is(parameters, "(", "{")
                || !tokens.is(brace, "{")) {
            return bracket + 1;
        }
        boolean capturesAll = tokens.is(bracket + 1, "&", "=") && tokens.is(bracket + 2, "]", ",");
        new FunctionBody(this, name, brace)
                .instrument(capturesAll ? outer : masked(outer), declarations.parameters(parameters));
        return tokens.skip(brace);
    }

    /** What is not captured cannot be read, but still hides a global of its name. */
    private static Map<String, Type> masked(Map<String, Type> variables) {
        return variables.keySet().stream().collect(Collectors.toMap(name -> name, name -> Type.Plain.OTHER));
    }
}
