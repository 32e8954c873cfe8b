package maxtile.edits;

import java.util.List;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;

/** Edits by which an answer that has been worked out reaches its caller, or the judge. */
final class OutputEdits {
    private OutputEdits() {}

    /** A script's last step works the answer out, and drops it. */
    static void printResult(EditSite site) {
        Range call = site.code.expression(site.at);
        boolean isLastCall = site.at.parent == site.code.root
                && site.at.sibling(1).isEmpty()
                && site.tokens.operand(call.first()).equals(call);
        if (site.isSimpleStep() && isLastCall && site.variable(call.first()).isPresent()) {
            site.replace(
                    call,
                    (site.dialect == Dialect.PYTHON ? "print(" : "console.log(") + site.tokens.text(call) + ")",
                    0);
        }
    }

    /** A script's function works a board out and drops it, though a caller wants it. */
    static void returnResult(EditSite site) {
        Statement function = site.at.owner();
        boolean endsIt = !site.dialect.isCompiled()
                && site.isStep()
                && site.at.parent == function
                && site.at.sibling(site.at.chain().size()).isEmpty()
                && !site.tokens.is(site.at.first, "return");
        if (endsIt
                && site.code.calls().to(function).stream()
                        .anyMatch(call ->
                                !site.tokens.is(call.first, site.code.calls().nameOf(function)))) {
            site.visible.values().stream()
                    .filter(board -> board.rank() > 0 && board.scope() == function)
                    .map(board -> site.writer.statement("return " + board.name()))
                    .forEach(text -> site.add(text, 0, "", text, site.writer.insertAfter(site.at, text)));
        }
    }

    /** A script goes on after its answer, mostly with a second attempt. */
    static void endAtAnswer(EditSite site) {
        List<Statement> steps = site.code.root.children;
        List<Statement> rest = steps.subList(steps.indexOf(site.at) + 1, steps.size());
        if (site.at.parent == site.code.root
                && site.isSimpleStep()
                && site.tokens.is(site.at.first, "print", "console")
                && !rest.isEmpty()) {
            Range tail = new Range(rest.get(0).first, site.code.root.last());
            int end = site.tokens.get(site.at.last()).end();
            site.add(
                    "",
                    0,
                    site.tokens.text(site.at.head()),
                    "",
                    List.of(new Splice(end, site.tokens.get(tail.last()).end(), "", tail)));
        }
    }

    static void flush(EditSite site) {
        if (usesWriter(site) && !site.tokens.has(site.code.root.range(), "flush")) {
            String flush = site.tokens.word(site.at.first) + ".flush();";
            site.add("", 0, site.tokens.word(site.at.first), flush, site.writer.insertAfter(site.at, flush));
        }
    }

    /** A Writer takes a number for a character's code. */
    static void writeAsText(EditSite site) {
        if (usesWriter(site) && site.tokens.is(site.at.first + 2, "write")) {
            Range value = site.tokens.inside(site.at.first + 3);
            site.replace(value, "String.valueOf(" + site.tokens.text(value) + ")", 0);
        }
    }

    private static boolean usesWriter(EditSite site) {
        return site.isSimpleStep()
                && site.tokens.is(site.at.first + 2, "write", "append", "print", "println", "printf")
                && site.variable(site.at.first)
                        .filter(writer -> writer.type().endsWith("Writer"))
                        .isPresent();
    }
}
