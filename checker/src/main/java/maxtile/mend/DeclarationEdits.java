package maxtile.mend;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import maxtile.contest.Contest;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits of a variable's type, size, first value or scope. */
final class DeclarationEdits {
    private DeclarationEdits() {}

    static boolean isArraySize(Spot spot, int token) {
        Tokens tokens = spot.tokens;
        if (!tokens.is(token - 1, "[") || !tokens.is(token + 1, "]")) {
            return false;
        }
        int name = token - 2;
        while (tokens.is(name, "]")) {
            name = tokens.partner(name) - 1;
        }
        return spot.code.names.isDeclaredAt(name) || tokens.is(name - 1, "new");
    }

    static void redeclare(Spot spot) {
        Tokens tokens = spot.tokens;
        for (int at : spot.own) {
            if (tokens.number(at) > 0 && isArraySize(spot, at)) {
                enlarge(spot, at);
            }
            boolean isNarrow = tokens.is(at, "char", "short", "byte", "unsigned", "size_t")
                    || (tokens.is(at, "bool") && tokens.has(spot.at.range(), "-", "["));
            if (isNarrow && spot.code.names.isDeclaredAt(at + 1)) {
                spot.replace(Range.of(at), "int", 0);
            }
            if (spot.dialect.isCOrCpp()) {
                redeclareInC(spot, at);
            }
        }
        if (spot.dialect == Dialect.PYTHON && spot.at.kind == Statement.Kind.FUNCTION && !spot.at.children.isEmpty()) {
            shareGlobals(spot);
        }
    }

    /** Arrays of one size are copied and passed as each other, so they grow together. */
    private static void enlarge(Spot spot, int size) {
        Tokens tokens = spot.tokens;
        int[] all = IntStream.range(0, tokens.size())
                .filter(at -> tokens.is(at, tokens.word(size)) && isArraySize(spot, at))
                .toArray();
        int old = tokens.number(size);
        for (int larger : all[0] == size
                ? new int[] {old + 1, old < Contest.MAX_SIZE ? Contest.MAX_SIZE + 2 : 2 * old}
                : new int[0]) {
            String text = Integer.toString(larger);
            spot.add(
                    "size " + text,
                    larger == old + 1 ? 1 : 2,
                    "[" + old + "]",
                    "[" + text + "]",
                    Arrays.stream(all)
                            .mapToObj(at -> spot.typist.replace(Range.of(at), text))
                            .toList());
        }
    }

    private static void redeclareInC(Spot spot, int at) {
        Tokens tokens = spot.tokens;
        boolean isFunction = spot.at.kind == Statement.Kind.FUNCTION;
        if (isFunction && at == spot.at.first && tokens.is(at + 2, "(") && !tokens.is(at + 1, "main")) {
            if (spot.at.range().tokens().noneMatch(token -> tokens.is(token, "return") && !tokens.is(token + 1, ";"))) {
                spot.replace(Range.of(at), "void", -1);
            }
        } else if (spot.code.names.isDeclaredAt(at)) {
            redeclareName(spot, at, isFunction);
        } else if (tokens.is(at, "static") && spot.code.runs(spot.at)) {
            spot.replace(new Range(at, at + 1), tokens.word(at + 1), 1);
        } else if (tokens.is(spot.at.first, "scanf") && tokens.is(at - 1, ",") && tokens.isName(at)) {
            spot.replace(Range.of(at), "&" + tokens.word(at), 0);
        }
    }

    private static void redeclareName(Spot spot, int name, boolean isParameter) {
        Tokens tokens = spot.tokens;
        Range declarator = tokens.operand(name);
        boolean canRefer = spot.dialect == Dialect.CPP && (isParameter || tokens.is(name + 1, ":"));
        if (canRefer && tokens.is(name - 1, "&")) {
            spot.replace(new Range(name - 2, name), tokens.word(name - 2) + " " + tokens.word(name), 1);
        } else if (canRefer && declarator.length() == 1 && !tokens.is(name - 1, "int", "*")) {
            spot.replace(declarator, "&" + tokens.word(name), 1);
        } else if (!isParameter
                && spot.code.runs(spot.at)
                && tokens.is(declarator.last() + 1, ",", ";")
                && !tokens.has(declarator, "(")) {
            boolean isNumber =
                    spot.variable(name).filter(variable -> variable.rank() == 0).isPresent();
            spot.replace(declarator, tokens.text(declarator) + (isNumber ? " = 0" : " = {0}"), 0);
        }
    }

    /** Storing to a name makes it local, unless the function says that it is global. */
    private static void shareGlobals(Spot spot) {
        spot.code.names.all().stream()
                .filter(local -> local.scope() == spot.at && local.declaration().kind == Statement.Kind.SIMPLE)
                .map(Names.Variable::name)
                .distinct()
                .filter(name -> spot.code.names.all().stream()
                        .anyMatch(global -> global.scope() == spot.code.root
                                && global.name().equals(name)))
                .map(name -> "global " + name)
                .forEach(text -> spot.add(text, 0, "", text, spot.typist.insertBefore(spot.at.children.get(0), text)));
    }

    /** One array for every depth is overwritten by the deeper calls. */
    static void makeLocal(Spot spot) {
        Tokens tokens = spot.tokens;
        Statement function = spot.at;
        String name = tokens.word(tokens.find(function.first, function.head().last(), "(") - 1);
        Range body = new Range(function.head().last() + 1, function.last());
        if (function.kind != Statement.Kind.FUNCTION || function.children.isEmpty() || !tokens.has(body, name)) {
            return;
        }
        Statement first = function.children.get(0);
        for (Names.Variable shared : spot.visible.values()) {
            if (shared.rank() > 0 && shared.scope().kind == Statement.Kind.TYPE && tokens.has(body, shared.name())) {
                localDeclaration(spot, shared)
                        .map(spot.typist::statement)
                        .ifPresent(text -> spot.add(
                                shared.name(),
                                0,
                                shared.name(),
                                text,
                                spot.typist.insertBefore(first, text).stream()
                                        .map(splice -> splice.reaching(Typist.rest(first)))
                                        .toList()));
            }
        }
    }

    private static Optional<String> localDeclaration(Spot spot, Names.Variable shared) {
        Tokens tokens = spot.tokens;
        if (spot.dialect.isCOrCpp()) {
            return Optional.of(shared.type() + " " + tokens.text(tokens.operand(shared.token())));
        }
        String type =
                spot.dialect == Dialect.JAVASCRIPT ? "let " : shared.type().isEmpty() ? "" : shared.type() + " ";
        return spot.code.statements.stream()
                .filter(statement -> tokens.is(spot.equalsSign(statement) - 1, shared.name()))
                .findFirst()
                .map(made -> type
                        + tokens.text(new Range(
                                spot.equalsSign(made) - 1,
                                spot.code.expression(made).last())));
    }
}
