package maxtile.edits;

import java.util.ArrayList;
import java.util.List;
import maxtile.source.Range;
import maxtile.source.Statement;

/** Edits that delete or move whole statements. */
final class StatementEdits {
    private static final int DEEPEST_MOVE = 3;

    private StatementEdits() {}

    static void delete(EditSite site) {
        boolean isNeeded = site.code.names.declares(site.at)
                || site.tokens.is(site.at.first, "global", "nonlocal", "pass")
                || (site.tokens.is(site.at.first, "return") && site.at.range().length() > 2);
        if (site.isStep() && !isNeeded && !isAllOfItsIf(site.at)) {
            boolean isBlock = site.at.descendants().size() > 1;
            String words = isBlock ? headline(site, site.at) : site.tokens.text(site.at.chainRange());
            site.add("", isBlock ? 2 : 0, words, "", List.of(site.writer.delete(site.at)));
        }
    }

    /** A person then deletes the "if" with it, and leaves no empty branch. */
    private static boolean isAllOfItsIf(Statement statement) {
        Statement parent = statement.parent;
        return parent != null && parent.is("if") && parent.chain().size() == 1 && parent.children.size() == 1;
    }

    private static String headline(EditSite site, Statement statement) {
        return site.tokens.text(statement.head());
    }

    static void reorder(EditSite site) {
        SpliceWriter writer = site.writer;
        site.at
                .sibling(site.at.chain().size())
                .filter(next -> site.isStep() && site.code.runs(next))
                // A step after a jump never runs, and deleting it says so.
                .filter(next -> !site.tokens.is(next.first, "return", "break", "continue"))
                .ifPresent(next -> site.add(
                        "",
                        0,
                        headline(site, site.at),
                        headline(site, next),
                        List.of(
                                writer.rewrite(site.at, writer.copy(next)).reaching(reach(site, site.at)),
                                writer.rewrite(next, writer.copy(site.at)).reaching(reach(site, next)))));
    }

    private static Range reach(EditSite site, Statement statement) {
        return site.code.names.declares(statement) ? SpliceWriter.rest(statement) : statement.chainRange();
    }

    /** Moves a statement out of its block, or into a neighbouring one. */
    static void relocate(EditSite site) {
        Statement at = site.at;
        if (!site.isStep() || at.chain().size() == at.siblings().size()) {
            return;
        }
        boolean isLast = at.chainRange().last() == SpliceWriter.rest(at).last();
        List<Statement> around = at.ancestors();
        for (int level = 0; level < 2 && around.get(level).kind == Statement.Kind.COMPOUND; level++) {
            Statement start = around.get(level).chainStart();
            move(site, start, false, level + (at.sibling(-1).isEmpty() ? 0 : 2), "out " + level);
            if (!site.code.names.declares(at)) {
                move(site, start, true, level + (isLast ? 0 : 2), "out " + level);
            }
        }
        moveIntoNeighbours(site);
    }

    private static void moveIntoNeighbours(EditSite site) {
        Statement at = site.at;
        for (Statement sibling : at.siblings()) {
            if (sibling.kind == Statement.Kind.COMPOUND && !at.chain().contains(sibling)) {
                int distance = at.siblings().indexOf(sibling) - at.siblings().indexOf(at);
                if (Math.abs(distance) <= DEEPEST_MOVE && (distance > 0 || !site.code.names.declares(at))) {
                    moveInto(site, sibling, distance < 0, 0, "in " + distance);
                }
            }
        }
    }

    private static void moveInto(EditSite site, Statement block, boolean atEnd, int depth, String tag) {
        List<Statement> steps = block.children.stream()
                .filter(child -> site.code.runs(child) && !child.continuesAnother())
                .toList();
        if (!steps.isEmpty() && depth < DEEPEST_MOVE) {
            Statement edge = steps.get(atEnd ? steps.size() - 1 : 0);
            // A copy that is made before the loop over the directions is mostly meant for each of them.
            boolean isPerDirection =
                    block.isLoop() && site.code.calls().under(block).contains(block.owner());
            move(site, edge, atEnd, isPerDirection ? -2 : depth, tag + " " + depth);
            if (edge.isLoop()) {
                moveInto(site, edge, atEnd, depth + 1, tag);
            }
        }
    }

    private static void move(EditSite site, Statement beside, boolean after, int extra, String tag) {
        SpliceWriter writer = site.writer;
        String text = writer.copy(site.at);
        List<Splice> splices =
                new ArrayList<>(after ? writer.insertAfter(beside, text) : writer.insertBefore(beside, text));
        Range reach = site.code.names.declares(site.at) && beside.first < site.at.first
                ? SpliceWriter.rest(beside)
                : reach(site, site.at);
        splices.add(writer.delete(site.at).reaching(reach));
        site.add(tag + after, extra, headline(site, site.at), "", splices);
    }
}
