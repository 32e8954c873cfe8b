package maxtile.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;
import org.jspecify.annotations.Nullable;

/** Edits that delete or move whole statements. */
final class StatementEdits {
    private static final int DEEPEST_MOVE = 3;

    private StatementEdits() {}

    static void delete(Spot spot) {
        boolean isNeeded = spot.code.names.declares(spot.at)
                || spot.tokens.is(spot.at.first, "global", "nonlocal", "pass")
                || (spot.tokens.is(spot.at.first, "return") && spot.at.range().length() > 2);
        if (spot.isStep() && !isNeeded && !isAllOfItsIf(spot.at)) {
            boolean isBlock = spot.at.descendants().size() > 1;
            String words = isBlock ? headline(spot, spot.at) : spot.tokens.text(spot.at.chainRange());
            spot.add("", isBlock ? 2 : 0, words, "", List.of(spot.typist.delete(spot.at)));
        }
    }

    /** A person then deletes the "if" with it, and leaves no empty branch. */
    private static boolean isAllOfItsIf(Statement statement) {
        Statement parent = statement.parent;
        return parent != null && parent.is("if") && parent.chain().size() == 1 && parent.children.size() == 1;
    }

    private static String headline(Spot spot, Statement statement) {
        return spot.tokens.text(statement.head());
    }

    static void reorder(Spot spot) {
        Typist typist = spot.typist;
        spot.at
                .sibling(spot.at.chain().size())
                .filter(next -> spot.isStep() && spot.code.runs(next))
                .ifPresent(next -> spot.add(
                        "",
                        0,
                        headline(spot, spot.at),
                        headline(spot, next),
                        List.of(
                                typist.rewrite(spot.at, typist.copy(next)).reaching(reach(spot, spot.at)),
                                typist.rewrite(next, typist.copy(spot.at)).reaching(reach(spot, next)))));
    }

    private static Range reach(Spot spot, Statement statement) {
        return spot.code.names.declares(statement) ? Typist.rest(statement) : statement.chainRange();
    }

    /** Moves a statement out of its block, or into a neighbouring one. */
    static void relocate(Spot spot) {
        Statement at = spot.at;
        if (!spot.isStep() || at.chain().size() == at.siblings().size()) {
            return;
        }
        Statement parent = at.parent;
        if (parent != null && parent.kind == Statement.Kind.COMPOUND) {
            Statement start = parent;
            while (start.continuesAnother() && start.sibling(-1).isPresent()) {
                start = start.sibling(-1).get();
            }
            boolean isLast = at.chainRange().last() == Typist.rest(at).last();
            move(spot, start, false, at.sibling(-1).isEmpty() ? 0 : 2, "out");
            if (!spot.code.names.declares(at)) {
                move(spot, start, true, isLast ? 0 : 2, "out");
            }
        }
        moveIntoNeighbours(spot);
    }

    private static void moveIntoNeighbours(Spot spot) {
        Statement at = spot.at;
        for (Statement sibling : at.siblings()) {
            if (sibling.kind == Statement.Kind.COMPOUND && !at.chain().contains(sibling)) {
                int distance = at.siblings().indexOf(sibling) - at.siblings().indexOf(at);
                if (Math.abs(distance) <= DEEPEST_MOVE && (distance > 0 || !spot.code.names.declares(at))) {
                    moveInto(spot, sibling, distance < 0, 0, "in " + distance);
                }
            }
        }
    }

    private static void moveInto(Spot spot, Statement block, boolean atEnd, int depth, String tag) {
        List<Statement> steps = block.children.stream()
                .filter(child -> spot.code.runs(child) && !child.continuesAnother())
                .toList();
        if (!steps.isEmpty() && depth < DEEPEST_MOVE) {
            Statement edge = steps.get(atEnd ? steps.size() - 1 : 0);
            move(spot, edge, atEnd, depth, tag + " " + depth);
            if (edge.isLoop()) {
                moveInto(spot, edge, atEnd, depth + 1, tag);
            }
        }
    }

    private static void move(Spot spot, Statement beside, boolean after, int extra, String tag) {
        Typist typist = spot.typist;
        String text = typist.copy(spot.at);
        List<Splice> splices =
                new ArrayList<>(after ? typist.insertAfter(beside, text) : typist.insertBefore(beside, text));
        Range reach = spot.code.names.declares(spot.at) && beside.first < spot.at.first
                ? Typist.rest(beside)
                : reach(spot, spot.at);
        splices.add(typist.delete(spot.at).reaching(reach));
        spot.add(tag + after, extra, headline(spot, spot.at), "", splices);
    }

    /** A call whose result is dropped was meant to be stored or returned. */
    static void keepResult(Spot spot) {
        Tokens tokens = spot.tokens;
        Range call = spot.code.expression(spot.at);
        Names.Variable function = spot.variable(call.first()).orElse(null);
        if (!spot.isSimpleStep()
                || function == null
                || function.rank() >= 0
                || !tokens.operand(call.first()).equals(call)) {
            return;
        }
        Range body = function.declaration().range();
        if (body.tokens()
                .noneMatch(at -> tokens.is(at, "return") && !tokens.is(at + 1, ";") && !tokens.startsLine(at + 1))) {
            return;
        }
        spot.replace(call, "return " + tokens.text(call), 0, "return");
        for (Range argument : tokens.split(tokens.inside(call.first() + 1), ",")) {
            if (tokens.isName(argument.first())
                    && tokens.operand(argument.first()).equals(argument)) {
                spot.replace(call, tokens.text(argument) + " = " + tokens.text(call), 0, "store");
            }
        }
    }

    /** Keeps this print and deletes all the others, with any loop or branch that does nothing else. */
    static void deletePrints(Spot spot) {
        if (!spot.isSimpleStep() || !onlyPrints(spot, spot.at, null)) {
            return;
        }
        Predicate<Statement> goes = statement -> onlyPrints(spot, statement, spot.at);
        List<Statement> prints = spot.code.statements.stream()
                .filter(statement -> !statement.continuesAnother()
                        && statement.chain().stream().allMatch(goes))
                .toList();
        List<Statement> outermost = prints.stream()
                .filter(statement -> prints.stream()
                        .noneMatch(other ->
                                other != statement && other.chainRange().contains(statement.first)))
                .toList();
        List<Splice> splices = new ArrayList<>();
        for (Statement print : outermost) {
            boolean emptiesBlock = spot.dialect == Dialect.PYTHON
                    && print.sibling(-1).isEmpty()
                    && print.siblings().stream().allMatch(goes);
            splices.add(emptiesBlock ? spot.typist.rewrite(print, "pass") : spot.typist.delete(print));
        }
        if (!splices.isEmpty()) {
            spot.add("keep " + spot.at.first, 0, headline(spot, outermost.get(0)), "", splices);
        }
    }

    private static boolean onlyPrints(Spot spot, Statement statement, @Nullable Statement kept) {
        if (statement.kind == Statement.Kind.COMPOUND) {
            return !statement.children.isEmpty()
                    && statement.children.stream().allMatch(child -> onlyPrints(spot, child, kept));
        }
        Range start = spot.tokens.operand(statement.first);
        return statement.kind == Statement.Kind.SIMPLE
                && statement != kept
                && spot.tokens
                        .text(start)
                        .matches("(?s)(std::)?(cout|(p?print|printf|puts|putchar|pprint\\.pprint)\\s*\\(.*)"
                                + "|(System\\.out|console|(sys|process)\\.stdout)\\.(?!flush).*");
    }
}
