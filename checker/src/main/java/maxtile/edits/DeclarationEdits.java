package maxtile.edits;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits of a name's type or first value, and of what is imported. */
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
