package maxtile.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits of a whole loop. */
final class LoopEdits {
    /** More than a board with a wall around it. */
    private static final String SIDE = "[22]";

    private LoopEdits() {}

    static void runBackward(EditSite site) {
        changeRange(site, true);
    }

    /** From 1 in place of 0, or the other way round. */
    static void countFromOtherBase(EditSite site) {
        changeRange(site, false);
    }

    /** Permutations, combinations and too short a product leave sequences out. An import is renamed with it. */
    static void listAllSequences(EditSite site) {
        Tokens tokens = site.tokens;
        for (int at : site.own) {
            List<Range> arguments = tokens.split(tokens.inside(at + 1), ",");
            if (tokens.word(at).matches("permutations|combinations\\w*|product")
                    && tokens.is(at + 1, "(")
                    && !arguments.isEmpty()) {
                Range call = new Range(at, tokens.partner(at + 1));
                String length =
                        arguments.size() == 2 && !tokens.is(at, "product") ? tokens.text(arguments.get(1)) : "5";
                String product = "product(" + tokens.text(arguments.get(0)) + ", repeat=" + length + ")";
                List<Splice> splices = new ArrayList<>(List.of(site.writer.replace(call, product)));
                IntStream.range(0, at)
                        .filter(other -> tokens.is(other, tokens.word(at))
                                && !tokens.is(at, "product")
                                && !tokens.is(other + 1, "("))
                        .forEach(other -> splices.add(site.writer.replace(Range.of(other), "product")));
                site.add("", 0, tokens.word(at), product, splices);
            }
        }
    }

    private static void changeRange(EditSite site, boolean backward) {
        Tokens tokens = site.tokens;
        int closing = site.at.head().last();
        if (!site.at.is("for") || !tokens.is(closing, ")")) {
            return;
        }
        Range inside = tokens.inside(tokens.partner(closing));
        if (site.dialect == Dialect.PYTHON) {
            if (backward && tokens.is(inside.first() - 2, "range")) {
                changePythonRange(site, inside);
            }
            return;
        }
        changeClauses(site, inside, backward);
    }

    private static void changeClauses(EditSite site, Range inside, boolean backward) {
        Tokens tokens = site.tokens;
        List<Range> clauses = tokens.split(inside, ";");
        if (clauses.size() != 3 || !tokens.is(clauses.get(1).first() + 1, "<", "<=", ">", ">=")) {
            return;
        }
        int equals = tokens.find(inside.first(), clauses.get(0).last(), "=");
        String counter = tokens.word(clauses.get(1).first());
        String comparison = tokens.word(clauses.get(1).first() + 1);
        String from = tokens.text(new Range(equals + 1, clauses.get(0).last()));
        String bound =
                tokens.text(new Range(clauses.get(1).first() + 2, clauses.get(1).last()));
        boolean rises = comparison.startsWith("<");
        String start = tokens.text(new Range(inside.first(), equals)) + " ";
        String last = comparison.endsWith("=") ? bound : plus(bound, rises ? -1 : 1);
        String back = rises ? " >= " + from : " < " + plus(from, 1);
        if (backward) {
            site.replace(
                    inside, start + last + "; " + counter + back + "; " + counter + (rises ? "--" : "++"), 0, "back");
        } else if (rises && (from.equals("0") || from.equals("1"))) {
            String shifted = from.equals("0") ? "1; " + counter + " <= " : "0; " + counter + " < ";
            site.replace(inside, start + shifted + bound + "; " + tokens.text(clauses.get(2)), 0, "shift");
        }
    }

    private static void changePythonRange(EditSite site, Range inside) {
        List<String> parts =
                site.tokens.split(inside, ",").stream().map(site.tokens::text).toList();
        if (parts.size() == 3 && parts.get(2).equals("-1")) {
            String low = plus(parts.get(1), 1);
            site.replace(inside, (low.equals("0") ? "" : low + ", ") + plus(parts.get(0), 1), 0, "back");
        } else if (parts.size() == 1 || parts.size() == 2) {
            String low = parts.size() == 1 ? "0" : parts.get(0);
            site.replace(inside, plus(parts.get(parts.size() - 1), -1) + ", " + plus(low, -1) + ", -1", 0, "back");
        }
    }

    /** A sum as a person writes it: {@code n - 1} plus 1 is {@code n}. */
    private static String plus(String value, int step) {
        Matcher sum = Pattern.compile("(.*?)\\s*([+-]|^)\\s*(\\d{1,6})").matcher(value);
        boolean hasConstant = sum.matches();
        String rest = hasConstant ? sum.group(1) : value;
        int constant = step + (hasConstant ? Integer.parseInt(sum.group(2) + sum.group(3)) : 0);
        if (rest.isEmpty()) {
            return Integer.toString(constant);
        }
        return constant == 0 ? rest : rest + (constant > 0 ? " + " : " - ") + Math.abs(constant);
    }

    /** Stops a tile that has just merged from merging again: by one flag for a line, or by one for each cell. */
    static void addMergedFlag(EditSite site) {
        Tokens tokens = site.tokens;
        Range test = site.code.condition(site.at).orElse(null);
        Statement doubling = site.at.children.stream()
                .filter(child ->
                        child.kind == Statement.Kind.SIMPLE && tokens.has(child.range(), "*=", "+=", "<<=", "*", "+"))
                .findFirst()
                .orElse(null);
        if (test == null || doubling == null || site.at.isLoop() || !tokens.has(test, "==", "===")) {
            return;
        }
        String name = tokens.has(site.code.root.range(), "merged") ? "justMerged" : "merged";
        List<Statement> loops = site.at.ancestors().stream()
                .filter(above -> above.isLoop() && above.owner() == site.at.owner())
                .toList();
        Range cell = tokens.operand(doubling.first);
        int column = tokens.partner(cell.last());
        boolean isGrid = tokens.is(cell.last(), "]") && tokens.is(column - 1, "]");
        for (int i = 0; i < loops.size(); i++) {
            if (isGrid) {
                String flag = name + tokens.text(new Range(tokens.partner(column - 1), cell.last()));
                site.add(
                        "grid " + i, 1, "", name, flagged(site, doubling, flag, loops.get(i), gridOfFlags(site, name)));
            }
            if (i < 2) {
                addLineFlag(site, doubling, name, loops.get(i));
            }
        }
    }

    /** The flag is cleared where a tile is put down without merging, which is one of the other branches. */
    private static void addLineFlag(EditSite site, Statement doubling, String name, Statement loop) {
        String cleared = name + " = " + site.dialect.truth(false);
        String type = switch (site.dialect) {
            case C -> "int ";
            case CPP -> "bool ";
            case JAVA -> "boolean ";
            case JAVASCRIPT -> "let ";
            case PYTHON -> "";
        };
        List<Statement> siblings = site.at.siblings();
        for (Statement branch : site.at.chain().subList(1, site.at.chain().size())) {
            Statement last = branch.children.stream()
                    .filter(child -> !child.continuesAnother())
                    .reduce((one, next) -> next)
                    .orElse(null);
            if (last != null) {
                List<Splice> splices = flagged(site, doubling, name, loop, type + cleared);
                splices.addAll(site.writer.insertAfter(last, site.writer.statement(cleared)));
                site.add("line " + siblings.indexOf(branch) + loop.ancestors().size(), 0, "", name, splices);
            }
        }
    }

    private static List<Splice> flagged(
            EditSite site, Statement doubling, String flag, Statement loop, String declaration) {
        SpliceWriter writer = site.writer;
        Range test = site.code.condition(site.at).orElseThrow();
        List<Splice> splices = new ArrayList<>();
        for (Splice splice : writer.insertBefore(loop, writer.statement(declaration))) {
            splices.add(splice.reach().first() == loop.first ? splice.reaching(SpliceWriter.rest(loop)) : splice);
        }
        splices.add(writer.replace(
                test, site.tokens.text(test) + " " + site.dialect.and() + " " + site.dialect.not() + flag));
        splices.addAll(writer.insertAfter(doubling, writer.statement(flag + " = " + site.dialect.truth(true))));
        return splices;
    }

    private static String gridOfFlags(EditSite site, String name) {
        String size = site.sizes().stream().findFirst().orElse("20");
        return switch (site.dialect) {
            case C -> "int " + name + SIDE + SIDE + " = {0}";
            case CPP -> "bool " + name + SIDE + SIDE + " = {}";
            case JAVA -> "boolean[][] " + name + " = new boolean" + SIDE + SIDE;
            case JAVASCRIPT -> "const " + name + " = Array.from({ length: " + size + " }, () => [])";
            case PYTHON -> name + " = [[False] * " + size + " for _ in range(" + size + ")]";
        };
    }
}
