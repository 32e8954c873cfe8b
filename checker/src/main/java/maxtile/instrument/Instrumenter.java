package maxtile.instrument;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import maxtile.source.Dialect;
import maxtile.source.Statement;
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
        Instrumenter unit = new Instrumenter(new OwnTokens(preprocessed, fileName, cpp ? Dialect.CPP : Dialect.C), cpp);
        unit.items(unit.tokens.code.root, null, Runnable::run);
        return unit.tokens.edited();
    }

    /** Methods wait until the end, because they can see fields that are declared after them. */
    private void members(Type.Structure structure, String name, int brace) {
        List<Runnable> methods = new ArrayList<>();
        boolean global = nameable && !name.isEmpty();
        nameable = false;
        tokens.code.statements.stream()
                .filter(type -> type.kind == Statement.Kind.TYPE && type.head().last() + 1 == brace)
                .forEach(type -> items(type, structure, methods::add));
        if (global) {
            copies.structures.put(name, structure);
        }
        methods.forEach(Runnable::run);
    }

    private void items(Statement parent, Type.@Nullable Structure owner, Consumer<Runnable> functions) {
        for (Statement item : parent.children) {
            boolean isTemplate = tokens.lastName(item.first).equals("template");
            nameable = parent.parent == null && !isTemplate;
            int start = isTemplate ? tokens.skipTemplateArguments(item.first + 1) : item.first;
            if (item.kind == Statement.Kind.TYPE && tokens.is(start, "namespace")) {
                namespace(item, functions);
            } else if (item.kind == Statement.Kind.FUNCTION) {
                function(item, owner, functions);
            } else if (owner != null && tokens.is(start, "static")) {
                owner.staticFunctions.add(tokens.get(tokens.find(start, "(", ";") - 1));
            } else if (item.kind != Statement.Kind.MARK && !tokens.is(start, "extern")) {
                functions.accept(() -> lambdas(item, Map.of()));
                declarations.read(start, owner == null ? globals : owner.fields);
            }
        }
    }

    /** Outside it, its variables go by other names. */
    private void namespace(Statement namespace, Consumer<Runnable> functions) {
        Set<String> outside = new HashSet<>(globals.keySet());
        items(namespace, null, functions);
        if (namespace.head().length() > 1) {
            globals.keySet().retainAll(outside);
        }
    }

    private void function(Statement definition, Type.@Nullable Structure enclosing, Consumer<Runnable> functions) {
        int parameters = tokens.find(definition.first, "(");
        List<String> path = tokens.path(parameters - 1);
        String name = tokens.lastName(parameters - 1);
        Set<String> specifiers = tokens.between(definition.first, parameters);
        Type owner = path.size() > 1 ? declarations.named.get(path.get(path.size() - 2)) : enclosing;
        boolean hasThis = !specifiers.contains("static") && !specifiers.contains("friend");
        // A function that runs while compiling cannot call the recorder, and operators only compare or index.
        if (specifiers.stream().noneMatch(word -> word.matches("constexpr|consteval|(.*::)?operator"))) {
            functions.accept(() -> new FunctionBody(this, name, definition)
                    .instrument(
                            owner instanceof Type.Structure structure
                                            && hasThis
                                            && !structure.staticFunctions.contains(name)
                                    ? structure.fields
                                    : Map.of(),
                            declarations.parameters(parameters)));
        }
    }

    /** Instruments those of one statement. */
    void lambdas(Statement statement, Map<String, Type> outer) {
        int equals = tokens.find(statement.first, "=", ";");
        String name = tokens.is(equals, "=") ? tokens.get(equals - 1) : "<lambda>";
        for (Statement lambda : statement.kind == Statement.Kind.SIMPLE ? statement.children : List.<Statement>of()) {
            int closing = lambda.first;
            while (closing > statement.first && !tokens.is(closing, ")")) {
                closing--;
            }
            int parameters = tokens.partner(closing);
            int bracket = tokens.partner(parameters - 1);
            if (tokens.is(bracket, "[")) {
                boolean capturesAll = tokens.is(bracket + 1, "&", "=") && tokens.is(bracket + 2, "]", ",");
                new FunctionBody(this, name, lambda)
                        .instrument(capturesAll ? outer : masked(outer), declarations.parameters(parameters));
            }
        }
    }

    /** What is not captured cannot be read, but still hides a global of its name. */
    private static Map<String, Type> masked(Map<String, Type> variables) {
        return variables.keySet().stream().collect(Collectors.toMap(name -> name, name -> Type.Plain.OTHER));
    }
}
