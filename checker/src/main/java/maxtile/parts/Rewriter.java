package maxtile.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Direction;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Splice;
import maxtile.edits.SpliceWriter;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;

/** Writes a right move in place of a block, or of its function for one line. It stores its result as that did. */
public final class Rewriter {
    private static final String LITERAL = "-?\\d+|\\([-\\d,]+\\)|['\"]\\w+['\"]|true|false|True|False";

    private final Code code;
    private final List<Statement> replaced;
    private final CodeWriter out;
    private final Effects effects;
    private final Set<String> taken = new HashSet<>();
    private final String line;
    private final String place;
    private final String tile;

    private Rewriter(Code code, List<Statement> replaced, Statement model, Effects effects) {
        this.code = code;
        this.replaced = replaced;
        out = new CodeWriter(code, model);
        this.effects = effects;
        Range range = new Range(
                replaced.get(0).first, replaced.get(replaced.size() - 1).last());
        code.names.all().stream()
                .filter(name ->
                        !range.contains(name.token()) && name.scope().range().contains(range.first()))
                .filter(name -> !isScratch(name))
                .forEach(name -> taken.add(name.name()));
        line = fresh("line", "slid");
        place = fresh("top", "place");
        tile = fresh("tile", "value");
    }

    /** A counter of a loop that has ended, or that is in another function's way only in name. */
    private boolean isScratch(Names.Variable name) {
        return code.dialect == Dialect.PYTHON
                && name.declaration().isLoop()
                && !name.declaration().range().contains(replaced.get(0).first)
                && !Wirings.isSizeName(name.name());
    }

    private String fresh(String... wanted) {
        String name = Stream.concat(
                        Arrays.stream(wanted), IntStream.range(2, 99).mapToObj(number -> wanted[0] + number))
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
        taken.add(name);
        return name;
    }

    /** Empty if the block's directions are not known, or its board cannot be written so. */
    public static Optional<Edit> ofBlock(Code code, Block block, Wiring wiring, Map<List<String>, Way> aims) {
        Set<Direction> directions =
                aims.values().stream().flatMap(way -> way.direction().stream()).collect(Collectors.toSet());
        boolean isByRows = wiring.storing() == Wiring.Storing.APPENDED && directions.size() > 1;
        if (!block.results().isEmpty() || directions.isEmpty() || isByRows) {
            return Optional.empty();
        }
        Rewriter rewriter = new Rewriter(
                code,
                block.core(),
                block.core().stream()
                        .filter(Statement::isLoop)
                        .findFirst()
                        .orElse(block.first().owner()),
                // In Python a helper's global may be none where the block stands.
                code.dialect == Dialect.PYTHON ? Effects.of(code, block.core()) : Effects.of(code, block));
        if (directions.size() == 1) {
            rewriter.writeOneWay(wiring, directions.iterator().next());
            return Optional.of(rewriter.edit());
        }
        List<Integer> all =
                IntStream.range(0, wiring.selectors().size()).boxed().toList();
        return Stream.concat(all.stream().map(List::of), Stream.of(all))
                .flatMap(indices -> rewriter.testsOf(aims, wiring.selectors(), indices).stream())
                .findFirst()
                .map(tests -> {
                    rewriter.writeEveryWay(wiring, tests);
                    return rewriter.edit();
                });
    }

    /** The test for each of the values of those selectors, and what it means, if they alone decide. */
    private Optional<Map<String, Direction>> testsOf(
            Map<List<String>, Way> aims, List<String> selectors, List<Integer> indices) {
        Map<String, Direction> tests = new TreeMap<>();
        for (Map.Entry<List<String>, Way> aim : aims.entrySet()) {
            Direction direction = aim.getValue().direction().orElseThrow();
            List<String> values = aim.getKey();
            if (!indices.stream()
                    .allMatch(
                            index -> index < values.size() && values.get(index).matches(LITERAL))) {
                return Optional.empty();
            }
            String test = indices.stream()
                    .map(index -> out.equal(selectors.get(index), values.get(index)))
                    .collect(Collectors.joining(" " + code.dialect.and() + " "));
            if (tests.computeIfAbsent(test, same -> direction) != direction) {
                return Optional.empty();
            }
        }
        return Optional.of(tests);
    }

    /** Each way in which a function that merges one line may be meant. */
    public static List<Edit> ofHelpers(Code code, Block block, Wiring wiring) {
        List<Edit> edits = new ArrayList<>();
        List<Statement> merges = new Idioms(code).merges();
        for (Statement helper : block.helpers()) {
            List<Statement> body = helper.children.stream()
                    .filter(step -> !code.tokens.is(step.first, "global", "nonlocal"))
                    .toList();
            Names.Variable row = code.names.all().stream()
                    .filter(name -> name.declaration() == helper
                            && name.rank() > 0
                            && !name.name().equals("self"))
                    .findFirst()
                    .orElse(null);
            if (row == null || merges.stream().noneMatch(merge -> merge.owner() == helper)) {
                continue;
            }
            boolean returns = helper.descendants().stream()
                    .anyMatch(step -> code.tokens.is(step.first, "return")
                            && code.expression(step).length() > 1);
            for (String size : List.of(Wirings.lengthOf(code.dialect, row.name()), wiring.size())) {
                for (boolean isBackward : new boolean[] {false, true}) {
                    Rewriter rewriter = new Rewriter(code, body, helper, Effects.of(code, body));
                    rewriter.writeLine(row.name(), size, isBackward, returns);
                    edits.add(rewriter.edit());
                }
            }
        }
        return edits;
    }

    private Edit edit() {
        Statement first = replaced.get(0);
        Splice splice = new SpliceWriter(code).rewrite(first, replaced.get(replaced.size() - 1), out.text());
        return Edit.of(EditKind.REWRITE, first, List.of(splice), "");
    }

    /** The author's own names for a row and a column, where they can be had. */
    private List<String> counters(Wiring wiring) {
        Matcher cell = Pattern.compile(Pattern.quote(wiring.from().array()) + "\\s*\\[([a-z]\\w*)]\\[([a-z]\\w*)]")
                .matcher(code.tokens.text(replaced.get(0).range()));
        boolean isFound = cell.find();
        return List.of(
                fresh(isFound ? cell.group(1) : "i", "i", "r", "row"),
                fresh(isFound ? cell.group(2) : "j", "j", "c", "col"));
    }

    private void writeOneWay(Wiring wiring, Direction direction) {
        boolean isVertical = direction == Direction.UP || direction == Direction.DOWN;
        List<String> counters = counters(wiring);
        String along = counters.get(isVertical ? 0 : 1);
        String from = wiring.from().at(counters.get(0), counters.get(1), wiring.size());
        boolean isCellwise = wiring.storing() == Wiring.Storing.CELL_BY_CELL
                || (isVertical && wiring.storing() == Wiring.Storing.ROW_BY_ROW);
        out.loop(counters.get(isVertical ? 1 : 0), wiring.base(), wiring.size(), false);
        slide(along, wiring, direction == Direction.RIGHT || direction == Direction.DOWN, !isCellwise, () -> from);
        writeBack(
                along,
                wiring,
                () -> from,
                isCellwise ? wiring.to().at(counters.get(0), counters.get(1), wiring.size()) : "");
        if (!isCellwise) {
            String append = code.dialect == Dialect.PYTHON
                    ? ".append("
                    : code.dialect == Dialect.CPP ? ".push_back(" : ".push(";
            out.step(wiring.to().array()
                    + (wiring.storing() == Wiring.Storing.APPENDED
                            ? append + line + ")"
                            : "[" + counters.get(isVertical ? 1 : 0) + "] = " + line));
        }
        out.close();
    }

    private void writeEveryWay(Wiring wiring, Map<String, Direction> tests) {
        String across = fresh("i", "lane");
        String along = fresh("j", "k");
        String row = fresh("r", "row");
        String column = fresh("c", "col");
        String far = wiring.size() + (wiring.base() == 0 ? " - 1 - " : " + 1 - ") + along;
        Function<Direction, String> index = forward -> {
            String chosen = across;
            for (Map.Entry<String, Direction> test : tests.entrySet()) {
                if (test.getValue() == forward || test.getValue() == forward.opposite()) {
                    chosen = out.choice(test.getKey(), test.getValue() == forward ? along : far, chosen);
                }
            }
            return chosen;
        };
        Supplier<String> cell = () -> {
            out.declare(row, index.apply(Direction.UP));
            out.declare(column, index.apply(Direction.LEFT));
            return wiring.from().at(row, column, wiring.size());
        };
        out.loop(across, wiring.base(), wiring.size(), false);
        slide(along, wiring, false, false, cell);
        writeBack(along, wiring, cell, wiring.to().at(row, column, wiring.size()));
        out.close();
    }

    private void writeLine(String row, String size, boolean isBackward, boolean returns) {
        String along = fresh("i", "j", "k");
        Wiring.Cells unused = new Wiring.Cells(row, "", false);
        Wiring wiring = new Wiring(unused, unused, Wiring.Storing.CELL_BY_CELL, size, 0, List.of());
        String cell = row + "[" + along + "]";
        slide(along, wiring, isBackward, returns, () -> cell);
        writeBack(along, wiring, () -> cell, returns ? "" : cell);
        if (returns) {
            out.step("return " + line);
        }
    }

    /** The supplier may write steps of its own before it names the cell. */
    private void slide(String along, Wiring wiring, boolean isBackward, boolean isKept, Supplier<String> cell) {
        String size = wiring.size();
        String top = line + "[" + place + "]";
        String step = isBackward ? "--" : "++";
        out.declareLine(line, wiring.base() == 0 ? size : size + " + 1", isKept);
        out.declare(place, !isBackward ? Integer.toString(wiring.base()) : wiring.base() == 0 ? size + " - 1" : size);
        out.loop(along, wiring.base(), size, isBackward);
        out.declare(tile, cell.get());
        out.branch("if", out.equal(tile, "0"), "continue");
        for (String best : effects.scoredOnMerge()) {
            out.branch(
                    "if",
                    out.equal(top, tile) + " " + code.dialect.and() + " " + tile + " * 2 > " + best,
                    best + " = " + tile + " * 2");
        }
        out.branch("if", out.equal(top, "0"), top + " = " + tile);
        if (out.isPython()) {
            String advance = place + (isBackward ? " -= 1" : " += 1");
            out.branch("elif", out.equal(top, tile), top + " *= 2", advance);
            out.branch("else", "", advance, top + " = " + tile);
        } else {
            out.branch("elif", out.equal(top, tile), line + "[" + place + step + "] *= 2");
            out.branch("else", "", line + "[" + step + place + "] = " + tile);
        }
        out.close();
    }

    /** With no cell to store to, it only does the block's work for the search. */
    private void writeBack(String along, Wiring wiring, Supplier<String> cell, String to) {
        if (to.isEmpty() && effects.scored().isEmpty() && effects.changeMarks().isEmpty()) {
            return;
        }
        String moved = line + "[" + along + "]";
        out.loop(along, wiring.base(), wiring.size(), false);
        String from = cell.get();
        effects.changeMarks().forEach(mark -> out.branch("if", out.unequal(from, moved), mark));
        effects.scored().forEach(best -> out.branch("if", moved + " > " + best, best + " = " + moved));
        if (!to.isEmpty()) {
            out.step(to + " = " + moved);
        }
        out.close();
    }
}
