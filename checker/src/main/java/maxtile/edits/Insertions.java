package maxtile.edits;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits that add one statement, in words that the program already has. */
final class Insertions {
    private Insertions() {}

    static void insert(EditSite site) {
        if (!site.isStep() || site.tokens.is(site.at.first, "global", "nonlocal")) {
            return;
        }
        boolean leaves = site.tokens.is(site.at.first, "return", "break", "continue");
        boolean isFirst = site.at.sibling(-1).isEmpty();
        candidates(site).forEach((text, tag) -> {
            if (isFirst && !site.code.names.declares(site.at) && !text.startsWith("break")) {
                site.add("before " + tag, 1, "", text, site.writer.insertBefore(site.at, text));
            }
            if (!leaves) {
                List<Splice> splices = site.writer.insertAfter(site.at, text).stream()
                        .map(splice -> site.code.names.declares(site.at)
                                ? splice.reaching(SpliceWriter.rest(site.at))
                                : splice)
                        .toList();
                site.add("after " + tag, doubt(tag), "", text, splices);
            }
        });
    }

    /** There are few places for a field or a return, and pasted blocks have to get theirs together. */
    private static int doubt(String tag) {
        return tag.startsWith("far") ? 2 : tag.startsWith("field") ? -5 : tag.equals("return") ? -2 : 0;
    }

    /** Each statement with its tag. */
    private static Map<String, String> candidates(EditSite site) {
        Tokens tokens = site.tokens;
        Map<String, String> found = new LinkedHashMap<>();
        BiConsumer<String, String> offer =
                (expression, tag) -> found.putIfAbsent(site.writer.statement(expression), tag);
        List<Statement> within = site.at.ancestors().stream()
                .filter(above -> above.owner() == site.at.owner() && (above.isLoop() || above.is("switch")))
                .toList();
        boolean endsBlock = site.at
                .sibling(site.at.chain().size())
                .map(next -> next.kind == Statement.Kind.MARK)
                .orElse(!site.around(1).isLoop());
        if (!within.isEmpty() && endsBlock) {
            offer.accept("break", "break");
            offer.accept("continue", "continue");
        }
        if (endsBlock && site.around(1).is("if") && within.isEmpty()) {
            offer.accept("return", "return");
        }
        List<Range> cells = within.isEmpty() ? List.of() : site.nearbyCells();
        for (int i = 0; i < cells.size(); i++) {
            if (site.isWhole(cells.get(i))) {
                offer.accept(tokens.text(cells.get(i)) + " = 0", "clear " + i);
            }
        }

        clearFields(site, offer);
        stepCounters(site, offer);
        repeatOthers(site, found);
        return found;
    }

    /** A cell that gets one of its fields keeps the others from before. */
    private static void clearFields(EditSite site, BiConsumer<String, String> offer) {
        Tokens tokens = site.tokens;
        int equals = site.equalsSign(site.at);
        if (tokens.is(equals - 3, "]") && tokens.isMember(equals - 1)) {
            String cell = tokens.text(new Range(site.at.first, equals - 2));
            site.around(2)
                    .range()
                    .tokens()
                    .filter(at -> tokens.is(at - 2, "]") && tokens.isMember(at) && tokens.is(at + 1, "="))
                    .mapToObj(tokens::word)
                    .filter(field -> !tokens.is(equals - 1, field))
                    .forEach(field -> offer.accept(cell + field + " = 0", "field " + field));
        }
    }

    /** The variables that are stored to nearby may need a step or a reset here too. */
    private static void stepCounters(EditSite site, BiConsumer<String, String> offer) {
        Tokens tokens = site.tokens;
        Range near = site.around(3).range();
        for (Names.Variable variable : site.visible.values()) {
            String name = variable.name();
            boolean isStored = near.tokens()
                    .anyMatch(at -> tokens.is(at, name)
                            && (tokens.is(at + 1, "=", "+=", "-=", "++", "--") || tokens.is(at - 1, "++", "--")));
            // A pass that merges a pair may have to skip its second tile, which a Python loop would not heed.
            boolean isFixed = variable.declaration().is("for")
                    && (site.dialect == Dialect.PYTHON
                            || variable.declaration() != site.around(2)
                            || site.around(1).isLoop());
            if (!isStored || isFixed || site.around(1).kind != Statement.Kind.COMPOUND) {
                continue;
            }
            if (variable.isFlag()) {
                offer.accept(name + " = " + site.dialect.truth(true), name + " true");
                offer.accept(name + " = " + site.dialect.truth(false), name + " false");
            } else if (variable.isNumber()) {
                boolean isPython = site.dialect == Dialect.PYTHON;
                offer.accept(name + (isPython ? " += 1" : "++"), name + " step");
                offer.accept(name + (isPython ? " -= 1" : "--"), name + " step");
                offer.accept(name + " = 0", name + " zero");
            }
        }
    }

    private static boolean isCall(EditSite site, Statement statement) {
        Range expression = site.code.expression(statement);
        return statement.kind == Statement.Kind.SIMPLE
                && site.tokens.operand(statement.first).equals(expression)
                && site.tokens.is(expression.last(), ")");
    }

    private static void repeatAssignment(
            EditSite site, Range assignment, boolean isSibling, Map<String, String> found) {
        String name = site.tokens.word(assignment.first());
        Range value = new Range(assignment.first() + 2, assignment.last());
        boolean isReset = value.length() == 1 || site.tokens.is(value.first(), "new", "[", "-");
        if ((isReset || isSibling) && site.visible.containsKey(name) && site.canName(value)) {
            found.putIfAbsent(site.writer.statement(site.tokens.text(assignment)), "far " + name);
        }
    }

    /** A reset, a restore or a slide that the function has elsewhere. */
    private static void repeatOthers(EditSite site, Map<String, String> found) {
        Tokens tokens = site.tokens;
        for (Statement other : site.at.owner().descendants()) {
            if (other == site.at || other.owner() != site.at.owner() || !site.code.runs(other)) {
                continue;
            }
            int equals = site.equalsSign(other);
            boolean isSibling = other.parent == site.at.parent && other.first < site.at.first;

            if (equals > 0 && tokens.isName(equals - 1) && !tokens.isMember(equals - 1)) {
                repeatAssignment(
                        site, new Range(equals - 1, site.code.expression(other).last()), isSibling, found);
            } else if ((isCall(site, other) || (isSibling && other.isLoop())) && site.canName(other.range())) {
                found.putIfAbsent(
                        site.writer.copy(other), "far again " + other.siblings().indexOf(other) + other.keyword);
            }
        }
    }
}
