package maxtile.edits;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maxtile.contest.Contest;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits of a name's type, size, first value or scope. */
final class DeclarationEdits {
    /** What Python programs use, and the line that each needs. */
    private static final Map<String, String> IMPORTS = Map.of(
            "sys", "import sys",
            "copy", "import copy",
            "itertools", "import itertools",
            "deepcopy", "from copy import deepcopy",
            "deque", "from collections import deque",
            "product", "from itertools import product");

    private DeclarationEdits() {}

    static boolean isArraySize(EditSite site, int token) {
        Tokens tokens = site.tokens;
        if (!tokens.is(token - 1, "[") || !tokens.is(token + 1, "]")) {
            return false;
        }
        int name = token - 2;
        while (tokens.is(name, "]")) {
            name = tokens.partner(name) - 1;
        }
        return site.code.names.isDeclaredAt(name) || tokens.is(name - 1, "new");
    }

    /** Arrays of one size are copied and passed as each other, so they grow together. */
    static void enlargeArrays(EditSite site) {
        Tokens tokens = site.tokens;
        for (int size : site.own) {
            int old = tokens.number(size);
            int[] all = IntStream.range(0, old > 0 && isArraySize(site, size) ? tokens.size() : 0)
                    .filter(at -> tokens.is(at, tokens.word(size)) && isArraySize(site, at))
                    .toArray();
            int roomy = old < Contest.MAX_SIZE ? Contest.MAX_SIZE + 2 : 2 * old;
            for (int larger : all.length > 0 && all[0] == size ? new int[] {old + 1, roomy} : new int[0]) {
                String text = Integer.toString(larger);
                site.add(
                        text,
                        larger == roomy ? 1 : 0,
                        Integer.toString(old),
                        text,
                        Arrays.stream(all)
                                .mapToObj(at -> site.writer.replace(Range.of(at), text))
                                .toList());
            }
        }
    }

    /** A type that is too narrow, or a result that is promised and never returned. */
    static void changeType(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.own) {
            boolean isNarrow = tokens.is(at, "char", "short", "byte", "unsigned", "size_t")
                    || (tokens.is(at, "bool") && tokens.has(site.at.range(), "-", "["));
            if (isNarrow && site.code.names.isDeclaredAt(at + 1)) {
                site.replace(Range.of(at), "int", 0);
            }
        }
        int first = site.at.first;
        if (site.dialect.isCOrCpp()
                && site.at.kind == Statement.Kind.FUNCTION
                && tokens.is(first + 2, "(")
                && !tokens.is(first + 1, "main")
                && site.at.range().tokens().noneMatch(at -> tokens.is(at, "return") && !tokens.is(at + 1, ";"))) {
            site.replace(Range.of(first), "void", -1);
        }
    }

    static void giveFirstValue(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.own) {
            Range declarator = tokens.operand(at);
            if (site.dialect.isCOrCpp()
                    && site.code.runs(site.at)
                    && site.code.names.isDeclaredAt(at)
                    && tokens.is(declarator.last() + 1, ",", ";")
                    && !tokens.has(declarator, "(")) {
                boolean isNumber = site.variable(at)
                        .filter(variable -> variable.rank() == 0)
                        .isPresent();
                String value = isNumber ? " = 0" : " = {0}";
                site.add(
                        value,
                        0,
                        tokens.word(at),
                        value.substring(3),
                        List.of(site.writer.replace(declarator, tokens.text(declarator) + value)));
            } else if (tokens.is(site.at.first, "global")
                    && tokens.isName(at)
                    && !isAtTopLevel(site, tokens.word(at))) {
                List<Statement> above = site.at.ancestors();
                site.add(
                        tokens.word(at),
                        0,
                        tokens.word(at),
                        "0",
                        site.writer.insertBefore(above.get(Math.max(0, above.size() - 2)), tokens.word(at) + " = 0"));
            }
        }
    }

    private static boolean isAtTopLevel(EditSite site, String name) {
        return site.code.statements.stream()
                .filter(step -> step.kind == Statement.Kind.SIMPLE
                        && step.owner() == site.code.root
                        && site.tokens.has(step.head(), "="))
                .anyMatch(step ->
                        site.tokens.has(new Range(step.first, site.tokens.find(step.first, step.last(), "=")), name));
    }

    /** Whether a variable itself is handed over, or only its value. */
    static void changeReference(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.dialect.isCOrCpp() ? site.own : new int[0]) {
            boolean canRefer = site.dialect == Dialect.CPP
                    && site.code.names.isDeclaredAt(at)
                    && (site.at.kind == Statement.Kind.FUNCTION || tokens.is(at + 1, ":"));
            boolean isScanned = tokens.is(site.at.first, "scanf") && tokens.is(at - 1, ",") && tokens.isName(at);
            if (canRefer && tokens.is(at - 1, "&")) {
                site.replace(new Range(at - 2, at), tokens.word(at - 2) + " " + tokens.word(at), 0);
            } else if (isScanned || (canRefer && !tokens.is(at + 1, "[") && !tokens.is(at - 1, "int", "*"))) {
                site.replace(Range.of(at), "&" + tokens.word(at), 0);
            }
        }
    }

    /** Storing to a name makes it local, unless the function says that it is global. */
    static void shareGlobals(EditSite site) {
        if (site.dialect == Dialect.PYTHON && site.at.kind == Statement.Kind.FUNCTION) {
            site.code.names.all().stream()
                    .filter(local -> local.scope() == site.at && local.declaration().kind == Statement.Kind.SIMPLE)
                    .map(Names.Variable::name)
                    .distinct()
                    .filter(name -> isAtTopLevel(site, name))
                    .forEach(name -> site.add(
                            name,
                            0,
                            name,
                            "global " + name,
                            site.writer.insertBefore(site.at.children.get(0), "global " + name)));
        }
    }

    static void addImport(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.dialect == Dialect.PYTHON ? site.own : new int[0]) {
            String name = tokens.word(at);
            String line = IMPORTS.get(name);
            if (line != null
                    && !tokens.isMember(at)
                    && IntStream.range(0, at)
                            .noneMatch(earlier -> tokens.is(earlier, name) && !tokens.is(earlier - 1, "from"))) {
                site.add(name, 0, name, line, site.writer.insertBefore(site.code.root.children.get(0), line));
            }
        }
    }
}
