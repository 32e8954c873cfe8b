package maxtile.mend;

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

    static void insert(Spot spot) {
        if (!spot.isStep() || spot.tokens.is(spot.at.first, "global", "nonlocal")) {
            return;
        }
        boolean leaves = spot.tokens.is(spot.at.first, "return", "break", "continue");
        boolean isFirst = spot.at.sibling(-1).isEmpty();
        candidates(spot).forEach((text, tag) -> {
            if (isFirst && !spot.code.names.declares(spot.at) && !text.startsWith("break")) {
                spot.add("before " + tag, 1, "", text, spot.typist.insertBefore(spot.at, text));
            }
            if (!leaves) {
                List<Splice> splices = spot.typist.insertAfter(spot.at, text).stream()
                        .map(splice ->
                                spot.code.names.declares(spot.at) ? splice.reaching(Typist.rest(spot.at)) : splice)
                        .toList();
                spot.add("after " + tag, tag.startsWith("far") ? 2 : 0, "", text, splices);
            }
        });
    }

    /** Each statement with its tag. */
    private static Map<String, String> candidates(Spot spot) {
        Tokens tokens = spot.tokens;
        Map<String, String> found = new LinkedHashMap<>();
        BiConsumer<String, String> offer =
                (expression, tag) -> found.putIfAbsent(spot.typist.statement(expression), tag);
        List<Statement> within = spot.at.ancestors().stream()
                .filter(above -> above.owner() == spot.at.owner() && (above.isLoop() || above.is("switch")))
                .toList();
        boolean endsBlock = spot.at
                .sibling(spot.at.chain().size())
                .map(next -> next.kind == Statement.Kind.MARK)
                .orElse(!spot.around(1).isLoop());
        if (!within.isEmpty() && endsBlock) {
            offer.accept("break", "break");
            offer.accept("continue", "continue");
        }
        if (endsBlock && spot.around(1).is("if") && within.isEmpty()) {
            offer.accept("return", "return");
        }
        List<Range> cells = within.isEmpty() ? List.of() : spot.nearbyCells();
        for (int i = 0; i < cells.size(); i++) {
            if (spot.isWhole(cells.get(i))) {
                offer.accept(tokens.text(cells.get(i)) + " = 0", "clear " + i);
            }
        }
        if (spot.at.isLoop()) {
            clearLastCells(spot, offer);
        }
        stepCounters(spot, offer);
        repeatOthers(spot, found);
        return found;
    }

    /** A loop that shifts a line along leaves its last cell as it was. */
    private static void clearLastCells(Spot spot, BiConsumer<String, String> offer) {
        Tokens tokens = spot.tokens;
        for (Statement child : spot.at.children) {
            int equals = spot.equalsSign(child);
            for (int at = child.first; at < equals; at++) {
                boolean isCounter = spot.variable(at)
                        .filter(name -> name.declaration() == spot.at)
                        .isPresent();
                if (isCounter && tokens.is(at - 1, "[") && tokens.is(at + 1, "]")) {
                    String start = tokens.text(new Range(child.first, at - 1));
                    String end = tokens.text(new Range(at + 1, equals - 1)) + " = 0";
                    offer.accept(start + "0" + end, "end");
                    spot.sizes().forEach(size -> offer.accept(start + size + " - 1" + end, "end"));
                }
            }
        }
    }

    /** The variables that are stored to nearby may need a step or a reset here too. */
    private static void stepCounters(Spot spot, BiConsumer<String, String> offer) {
        Tokens tokens = spot.tokens;
        Range near = spot.around(3).range();
        for (Names.Variable variable : spot.visible.values()) {
            String name = variable.name();
            boolean isStored = near.tokens()
                    .anyMatch(at -> tokens.is(at, name)
                            && (tokens.is(at + 1, "=", "+=", "-=", "++", "--") || tokens.is(at - 1, "++", "--")));
            // A pass that merges a pair may have to skip its second tile, which a Python loop would not heed.
            boolean isFixed = variable.declaration().is("for")
                    && (spot.dialect == Dialect.PYTHON
                            || variable.declaration() != spot.around(2)
                            || spot.around(1).isLoop());
            if (!isStored || isFixed || spot.around(1).kind != Statement.Kind.COMPOUND) {
                continue;
            }
            if (variable.isFlag()) {
                offer.accept(name + " = " + spot.dialect.truth(true), name + " true");
                offer.accept(name + " = " + spot.dialect.truth(false), name + " false");
            } else if (variable.isNumber()) {
                boolean isPython = spot.dialect == Dialect.PYTHON;
                offer.accept(name + (isPython ? " += 1" : "++"), name + " step");
                offer.accept(name + (isPython ? " -= 1" : "--"), name + " step");
                offer.accept(name + " = 0", name + " zero");
            }
        }
    }

    private static boolean isCall(Spot spot, Statement statement) {
        Range expression = spot.code.expression(statement);
        return statement.kind == Statement.Kind.SIMPLE
                && spot.tokens.operand(statement.first).equals(expression)
                && spot.tokens.is(expression.last(), ")");
    }

    private static void repeatAssignment(Spot spot, Range assignment, boolean isSibling, Map<String, String> found) {
        String name = spot.tokens.word(assignment.first());
        Range value = new Range(assignment.first() + 2, assignment.last());
        boolean isReset = value.length() == 1 || spot.tokens.is(value.first(), "new", "[", "-");
        if ((isReset || isSibling) && spot.visible.containsKey(name) && spot.canName(value)) {
            found.putIfAbsent(spot.typist.statement(spot.tokens.text(assignment)), "far " + name);
        }
    }

    /** A reset, a restore or a slide that the function has elsewhere. */
    private static void repeatOthers(Spot spot, Map<String, String> found) {
        Tokens tokens = spot.tokens;
        for (Statement other : spot.at.owner().descendants()) {
            if (other == spot.at || other.owner() != spot.at.owner() || !spot.code.runs(other)) {
                continue;
            }
            int equals = spot.equalsSign(other);
            boolean isSibling = other.parent == spot.at.parent && other.first < spot.at.first;

            if (equals > 0 && tokens.isName(equals - 1) && !tokens.isMember(equals - 1)) {
                repeatAssignment(
                        spot, new Range(equals - 1, spot.code.expression(other).last()), isSibling, found);
            } else if ((isCall(spot, other) || (isSibling && other.isLoop())) && spot.canName(other.range())) {
                found.putIfAbsent(
                        spot.typist.copy(other), "far again " + other.siblings().indexOf(other) + other.keyword);
            }
        }
    }
}
