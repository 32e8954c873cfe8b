package maxtile.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits of a whole loop. */
final class LoopEdits {
    /** More than a board with a wall around it. */
    private static final String SIDE = "[22]";

    private LoopEdits() {}

    /** Runs a counting loop the other way, or from 1 in place of 0. */
    static void changeRange(Spot spot) {
        Tokens tokens = spot.tokens;
        int closing = spot.at.head().last();
        if (!spot.at.is("for") || !tokens.is(closing, ")")) {
            return;
        }
        Range inside = tokens.inside(tokens.partner(closing));
        if (spot.dialect == Dialect.PYTHON) {
            if (tokens.is(inside.first() - 2, "range")) {
                changePythonRange(spot, inside);
            }
            return;
        }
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
        spot.replace(inside, start + last + "; " + counter + back + "; " + counter + (rises ? "--" : "++"), 0, "back");
        if (rises && (from.equals("0") || from.equals("1"))) {
            String shifted = from.equals("0") ? "1; " + counter + " <= " : "0; " + counter + " < ";
            spot.replace(inside, start + shifted + bound + "; " + tokens.text(clauses.get(2)), 1, "shift");
        }
    }

    private static void changePythonRange(Spot spot, Range inside) {
        List<String> parts =
                spot.tokens.split(inside, ",").stream().map(spot.tokens::text).toList();
        if (parts.size() == 3 && parts.get(2).equals("-1")) {
            String low = plus(parts.get(1), 1);
            spot.replace(inside, (low.equals("0") ? "" : low + ", ") + plus(parts.get(0), 1), 0, "back");
        } else if (parts.size() == 1 || parts.size() == 2) {
            String low = parts.size() == 1 ? "0" : parts.get(0);
            spot.replace(inside, plus(parts.get(parts.size() - 1), -1) + ", " + plus(low, -1) + ", -1", 0, "back");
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
    static void addMergedFlag(Spot spot) {
        Tokens tokens = spot.tokens;
        Range test = spot.code.condition(spot.at).orElse(null);
        Statement doubling = spot.at.children.stream()
                .filter(child ->
                        child.kind == Statement.Kind.SIMPLE && tokens.has(child.range(), "*=", "+=", "<<=", "*", "+"))
                .findFirst()
                .orElse(null);
        if (test == null || doubling == null || spot.at.isLoop() || !tokens.has(test, "==", "===")) {
            return;
        }
        String name = tokens.has(spot.code.root.range(), "merged") ? "justMerged" : "merged";
        List<Statement> loops = spot.at.ancestors().stream()
                .filter(above -> above.isLoop() && above.owner() == spot.at.owner())
                .toList();
        Range cell = tokens.operand(doubling.first);
        int column = tokens.partner(cell.last());
        boolean isGrid = tokens.is(cell.last(), "]") && tokens.is(column - 1, "]");
        for (int i = 0; i < loops.size(); i++) {
            if (isGrid) {
                String flag = name + tokens.text(new Range(tokens.partner(column - 1), cell.last()));
                spot.add(
                        "grid " + i, 1, "", name, flagged(spot, doubling, flag, loops.get(i), gridOfFlags(spot, name)));
            }
            if (i < 2) {
                addLineFlag(spot, doubling, name, loops.get(i));
            }
        }
    }

    /** The flag is cleared where a tile is put down without merging, which is one of the other branches. */
    private static void addLineFlag(Spot spot, Statement doubling, String name, Statement loop) {
        String cleared = name + " = " + spot.dialect.truth(false);
        String type = switch (spot.dialect) {
            case C -> "int ";
            case CPP -> "bool ";
            case JAVA -> "boolean ";
            case JAVASCRIPT -> "let ";
            case PYTHON -> "";
        };
        List<Statement> siblings = spot.at.siblings();
        for (Statement branch : spot.at.chain().subList(1, spot.at.chain().size())) {
            Statement last = branch.children.stream()
                    .filter(child -> !child.continuesAnother())
                    .reduce((one, next) -> next)
                    .orElse(null);
            if (last != null) {
                List<Splice> splices = flagged(spot, doubling, name, loop, type + cleared);
                splices.addAll(spot.typist.insertAfter(last, spot.typist.statement(cleared)));
                spot.add("line " + siblings.indexOf(branch) + loop.ancestors().size(), 0, "", name, splices);
            }
        }
    }

    private static List<Splice> flagged(
            Spot spot, Statement doubling, String flag, Statement loop, String declaration) {
        Typist typist = spot.typist;
        Range test = spot.code.condition(spot.at).orElseThrow();
        List<Splice> splices = new ArrayList<>();
        for (Splice splice : typist.insertBefore(loop, typist.statement(declaration))) {
            splices.add(splice.reach().first() == loop.first ? splice.reaching(Typist.rest(loop)) : splice);
        }
        splices.add(typist.replace(
                test, spot.tokens.text(test) + " " + spot.dialect.and() + " " + spot.dialect.not() + flag));
        splices.addAll(typist.insertAfter(doubling, typist.statement(flag + " = " + spot.dialect.truth(true))));
        return splices;
    }

    private static String gridOfFlags(Spot spot, String name) {
        String size = spot.sizes().stream().findFirst().orElse("20");
        return switch (spot.dialect) {
            case C -> "int " + name + SIDE + SIDE + " = {0}";
            case CPP -> "bool " + name + SIDE + SIDE + " = {}";
            case JAVA -> "boolean[][] " + name + " = new boolean" + SIDE + SIDE;
            case JAVASCRIPT -> "const " + name + " = Array.from({ length: " + size + " }, () => [])";
            case PYTHON -> name + " = [[False] * " + size + " for _ in range(" + size + ")]";
        };
    }
}
