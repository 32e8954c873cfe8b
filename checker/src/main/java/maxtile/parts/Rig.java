package maxtile.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import maxtile.edits.Edit;
import maxtile.edits.Splice;
import maxtile.edits.SpliceWriter;
import maxtile.messages.Resources;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/**
 * Splices that try one block where it stands. Each time that the program comes to it, a fresh board is dealt, and that
 * and the block's result are printed. So the search has no say in the verdict, but any state that it leaves has.
 */
public final class Rig {
    private final Code code;
    private final Tokens tokens;
    private final Block block;
    private final Wiring wiring;

    private Rig(Code code, Block block, Wiring wiring) {
        this.code = code;
        this.block = block;
        this.wiring = wiring;
        tokens = code.tokens;
    }

    /** The functions that every rig calls. */
    public static Splice prelude(Code code) {
        String name = switch (code.dialect) {
            case PYTHON -> "rig.py";
            case JAVASCRIPT -> "rig.js";
            case JAVA -> "Rig.java.txt";
            case C, CPP -> "rig.h";
        };
        boolean isHoisted = code.dialect == Dialect.JAVA || code.dialect == Dialect.JAVASCRIPT;
        // Python takes these imports only before all else.
        int place = isHoisted
                ? code.tokens.text.length()
                : code.root.children.stream()
                        .filter(statement -> code.tokens.is(statement.first + 1, "__future__"))
                        .mapToInt(statement -> code.tokens.get(statement.last()).end())
                        .max()
                        .orElse(0);
        return new Splice(place, place, "\n" + Resources.text(Rig.class, name), Range.of(0));
    }

    public static List<Splice> withPrelude(Code code, List<Edit> edits) {
        List<Splice> splices = new ArrayList<>(List.of(prelude(code)));
        splices.addAll(Edit.splicesOf(edits));
        return splices;
    }

    public static List<Splice> around(Code code, Block block, Wiring wiring) {
        Rig rig = new Rig(code, block, wiring);
        return rig.splices(rig.dealing());
    }

    /** It deals nothing, and prints the program's own boards. The block's number is its first selector. */
    public static List<Splice> logging(Code code, Block block, Wiring wiring, int number) {
        Rig rig = new Rig(code, block, wiring);
        List<String> steps =
                new ArrayList<>(List.of(rig.call("log(" + wiring.size() + ")"), rig.call("key(" + number + ")")));
        wiring.selectors().forEach(name -> steps.add(rig.call("key(" + name + ")")));
        steps.add(rig.eachCell(rig.call("show(" + rig.cell(wiring.from()) + ")")));
        steps.add(rig.call("start()"));
        return rig.splices(steps);
    }

    /** They lie as far out as they can, so that an edit at either end of the core comes between them. */
    private List<Splice> splices(List<String> opening) {
        Statement parent = block.first().parent;
        boolean needsBraces = parent != null && !parent.isEnclosed() && code.dialect != Dialect.PYTHON;
        int start = code.dialect == Dialect.PYTHON
                ? lineStart(block.first().first)
                : block.first().first == 0
                        ? 0
                        : tokens.get(block.first().first - 1).end();
        List<Splice> splices =
                new ArrayList<>(List.of(insertion(start, (needsBraces ? "{" : "") + lines(opening), block.first())));
        block.results().forEach(value -> {
            splices.add(insertion(tokens.get(value.first()).start(), "mt_result(", block.first()));
            splices.add(insertion(tokens.get(value.last()).end(), ")", block.first()));
        });
        int next = block.last().chainRange().last() + 1;
        int end = next == tokens.size()
                ? tokens.text.length()
                : code.dialect == Dialect.PYTHON
                        ? tokens.text.indexOf('\n', tokens.get(next - 1).end()) + 1
                        : tokens.get(next).start();
        List<String> showing = !block.results().isEmpty()
                ? List.of()
                : List.of(call("end()"), eachCell(call("show(" + cell(wiring.to()) + ")")), call("done()"));
        splices.add(insertion(end, lines(showing) + (needsBraces ? "}" : ""), block.last()));
        return splices;
    }

    private List<String> dealing() {
        String from = cell(wiring.from());
        String to = wiring.storing() == Wiring.Storing.CELL_BY_CELL && exists(wiring.to()) ? cell(wiring.to()) : from;
        List<String> steps = new ArrayList<>(List.of(call("begin(" + wiring.size() + ")")));
        wiring.selectors().forEach(name -> steps.add(call("key(" + name + ")")));
        steps.add(eachCell(call("see(" + from + ", " + to + ")")));
        steps.add(eachCell(from + " = " + call("deal()")));
        if (!to.equals(from)) {
            // A result that starts as a copy of the board must still be one.
            steps.add(loop(call("copied()"), to + " = " + from));
        }
        steps.add(eachCell(call("show(" + from + ")")));
        steps.add(call("start()"));
        return steps;
    }

    private boolean exists(Wiring.Cells cells) {
        return block.core().stream()
                .noneMatch(step -> code.names.all().stream()
                        .anyMatch(name -> name.declaration() == step
                                && name.name().equals(cells.array().replaceAll("\\W.*", ""))));
    }

    private String call(String text) {
        return call(code, text);
    }

    static String call(Code code, String text) {
        return (code.dialect == Dialect.JAVA ? "MaxtileRig." : "mt_") + text;
    }

    private String cell(Wiring.Cells cells) {
        return cells.at(
                "(" + call("row(mt_k)") + " + " + wiring.base() + ")",
                call("column(mt_k)") + " + " + wiring.base(),
                wiring.size());
    }

    private String eachCell(String step) {
        return loop(call("cells()"), step);
    }

    private String loop(String count, String step) {
        return code.dialect == Dialect.PYTHON
                ? "for mt_k in range(" + count + "): " + step
                : "for (" + (code.dialect.isCompiled() ? "int" : "let") + " mt_k = 0; mt_k < " + count + "; mt_k++) "
                        + step;
    }

    private String lines(List<String> steps) {
        String indent = tokens.indent(block.first().first);
        return code.dialect == Dialect.PYTHON
                ? steps.stream().map(step -> "\n" + indent + step).collect(Collectors.joining()) + "\n"
                : (code.dialect == Dialect.JAVASCRIPT ? "\n;" : "\n")
                        + steps.stream().map(step -> step + ";").collect(Collectors.joining()) + "\n";
    }

    private int lineStart(int token) {
        return tokens.text.lastIndexOf('\n', tokens.get(token).start()) + 1;
    }

    private Splice insertion(int place, String text, Statement beside) {
        return new Splice(
                place, place, text, code.names.declares(beside) ? SpliceWriter.rest(beside) : beside.chainRange());
    }
}
