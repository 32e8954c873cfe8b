package maxtile.parts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Finds the blocks by climbing from each merge to the loop that covers the board. */
public final class BlockFinder {

    /** A cell's function, a line's and a direction's. */
    private static final int MOST_CALLS_CLIMBED = 3;

    private final Code code;
    private final Tokens tokens;
    private final Idioms idioms;
    private final Map<List<Statement>, List<Range>> cores = new LinkedHashMap<>();

    private BlockFinder(Code code) {
        this.code = code;
        tokens = code.tokens;
        idioms = new Idioms(code);
        idioms.merges().forEach(merge -> climb(merge, 0));
    }

    /** As they look by the text alone, in its order. With no block that moves, there is none that turns. */
    public static List<Block> blocksOf(Code code) {
        BlockFinder finder = new BlockFinder(code);
        return finder.blocks(finder.cores.keySet());
    }

    /** Those, and then ever wider ones, for runs to choose from. */
    static List<List<Block>> readingsOf(Code code) {
        BlockFinder finder = new BlockFinder(code);
        return new Widening(code, finder.idioms)
                .from(List.copyOf(finder.cores.keySet()))
                .map(finder::blocks)
                .distinct()
                .toList();
    }

    /** Whether anything that runs outside those blocks looks as if it turns or mirrors a board. */
    public static boolean turnsOutside(Code code, List<Block> blocks) {
        Idioms idioms = new Idioms(code);
        return code.calls().reachable().stream()
                .anyMatch(statement -> statement.kind == Statement.Kind.SIMPLE
                        && blocks.stream().noneMatch(block -> block.runs(statement.first))
                        && idioms.turns(statement));
    }

    private List<Block> blocks(Collection<List<Statement>> all) {
        List<Block> blocks = new ArrayList<>();
        for (List<Statement> core : all) {
            if (all.stream()
                    .flatMap(List::stream)
                    .noneMatch(other -> other.descendants().contains(core.get(0)))) {
                blocks.add(new Block(core, cores.getOrDefault(core, List.of()), home(core, all), helpers(core), false));
            }
        }
        for (Statement function :
                blocks.isEmpty() ? List.<Statement>of() : code.calls().reachable()) {
            if (function.kind == Statement.Kind.FUNCTION
                    && !code.calls().nameOf(function).isEmpty()
                    && blocks.stream().noneMatch(block -> block.runs(function.first))
                    && !idioms.reachesMerge(function)
                    && !idioms.slides(function)
                    && idioms.turns(function)) {
                turn(function).ifPresent(blocks::add);
            }
        }
        blocks.sort(Comparator.comparingInt(block -> block.first().first));
        return blocks;
    }

    private void climb(Statement from, int calls) {
        Statement top = outermostLoop(from);
        Optional<Range> value = calls > 0 && top == from ? comprehension(from) : Optional.empty();
        boolean isNest = top != from || (calls > 0 && tokens.has(from.head(), "forEach"));
        if (value.isPresent()) {
            cores.put(List.of(from), List.of(value.get()));
        } else if (isNest && (calls > 0 || idioms.usesGrid(top)) && !takesPlace(top)) {
            addCore(top);
        } else if (calls < MOST_CALLS_CLIMBED && !idioms.isSearch(from.owner())) {
            callers(from.owner()).forEach(caller -> climb(caller, calls + 1));
        }
    }

    private List<Statement> callers(Statement function) {
        Statement parent = function.parent;
        return parent != null
                        && parent.kind == Statement.Kind.SIMPLE
                        && code.calls().nameOf(function).isEmpty()
                ? List.of(parent)
                : code.calls().to(function).stream()
                        .filter(call -> call.owner() != function)
                        .toList();
    }

    /** A function that only merges is one step of a move, if a slide is called beside it. */
    private void addCore(Statement top) {
        List<Statement> run = widened(top);
        List<List<Statement>> steps = run.size() > 1 || idioms.recurses(top.owner())
                ? List.of()
                : callers(top.owner()).stream()
                        .map(this::widened)
                        .filter(calls -> calls.stream().anyMatch(this::onlySlides))
                        .toList();
        (steps.isEmpty() ? List.of(run) : steps).forEach(core -> cores.put(core, List.of()));
    }

    private Statement outermostLoop(Statement from) {
        Statement top = from;
        int nested = 0;
        for (Statement loop : from.ancestors()) {
            if (loop == from.owner() || idioms.recurses(loop)) {
                break;
            }
            if (loop.is("for")) {
                boolean isCounted = idioms.countsMoves(loop);
                boolean isOverCells = !isCounted && placesCells(loop, nested < 2 ? loop.range() : top.range());
                if (!isOverCells && (nested > 0 || isCounted)) {
                    break;
                }
                top = isOverCells ? loop : top;
                nested += isOverCells ? 1 : 0;
            }
        }
        return top;
    }

    /** Whether the loop's variable picks a line or a cell there. */
    private boolean placesCells(Statement loop, Range where) {
        int end = tokens.find(
                tokens.is(loop.first + 1, "(") ? loop.first + 2 : loop.first + 1,
                loop.head().last(),
                "=",
                "in",
                "of",
                ":",
                ";",
                ",");
        String name = tokens.word(end - 1);
        boolean isShadowed = where.first() > loop.first
                && code.dialect != Dialect.PYTHON
                && where.tokens().anyMatch(at -> tokens.is(at, name) && code.names.isDeclaredAt(at));
        return !isShadowed
                && where.tokens()
                        .anyMatch(at -> at > loop.head().last()
                                && tokens.is(at, name)
                                && !tokens.isMember(at)
                                && (isInCell(at, where.first() > loop.first)
                                        || tokens.is(at + 1, "[", ".")
                                        || tokens.is(at - 1, "in", "of", ":", "=", "?", ",")
                                        || (tokens.is(tokens.enclosing(at), "(")
                                                && tokens.isName(tokens.enclosing(at) - 1))));
    }

    /** Around two loops that cover the board, a lone subscript picks one of a list of moves. */
    private boolean isInCell(int at, boolean needsRowAndColumn) {
        int opening = tokens.enclosing(at);
        return tokens.is(opening, "[")
                && (!needsRowAndColumn || tokens.is(opening - 1, "]") || tokens.is(tokens.skip(opening), "["));
    }

    /** A function that is told the row or the cell does not cover the board. */
    private boolean takesPlace(Statement top) {
        Set<String> parameters = code.names.all().stream()
                .filter(name ->
                        name.declaration() == top.owner() && name.rank() == 0 && !Wirings.isSizeName(name.name()))
                .map(Names.Variable::name)
                .filter(name -> top.descendants().stream()
                        .noneMatch(step -> tokens.is(step.first, name) && tokens.is(step.first + 1, "=")))
                .collect(Collectors.toSet());
        return top.range()
                .tokens()
                .anyMatch(at -> tokens.is(at, "]")
                        && tokens.is(at + 1, "[")
                        && !tokens.is(tokens.partner(at + 1) + 1, "[")
                        // A table of steps has a number for one subscript.
                        && tokens.number(at - 1) < 0
                        && tokens.number(at + 2) < 0
                        && (parameters.contains(tokens.text(tokens.inside(tokens.partner(at))))
                                || parameters.contains(tokens.text(tokens.inside(at + 1)))));
    }

    /** The expression that moves each line in turn. */
    private Optional<Range> comprehension(Statement statement) {
        for (int at : code.dialect.isCompiled() ? new int[0] : statement.ownTokens()) {
            Range operand = tokens.operand(at);
            boolean isList = tokens.is(at, "[") && tokens.find(at + 1, tokens.partner(at), "for") < tokens.partner(at);
            boolean isMap = tokens.isName(at)
                    && !tokens.isMember(at)
                    && (tokens.is(at + 2, "map") && (tokens.is(at + 1, ".") || tokens.is(at, "list")));
            if ((isList || isMap)
                    && (!statement.children.isEmpty()
                            || code.calls().madeBy(statement).stream()
                                    .anyMatch(helper -> idioms.reachesMerge(helper)
                                            && tokens.has(operand, code.calls().nameOf(helper))))) {
                return Optional.of(isList ? new Range(at, tokens.partner(at)) : operand);
            }
        }
        return Optional.empty();
    }

    /** With the slides beside it, and the loops that write its result back. */
    private List<Statement> widened(Statement top) {
        List<Statement> siblings = top.siblings();
        int first = siblings.indexOf(top);
        int last = first;
        while (first > 0 && onlySlides(siblings.get(first - 1))) {
            first--;
        }
        while (last + 1 < siblings.size()
                && (onlySlides(siblings.get(last + 1)) || writesBack(siblings.get(last + 1)))) {
            last++;
        }
        return List.copyOf(siblings.subList(first, last + 1));
    }

    private boolean onlySlides(Statement statement) {
        return (statement.isLoop()
                        || (statement.kind == Statement.Kind.SIMPLE && !tokens.is(statement.first, "return")))
                && !idioms.reachesMerge(statement)
                && idioms.slides(statement);
    }

    private boolean writesBack(Statement statement) {
        return statement.is("for")
                && code.calls().under(statement).isEmpty()
                && !idioms.reachesMerge(statement)
                && statement.descendants().stream().anyMatch(idioms::storesCell);
    }

    private Range home(List<Statement> core, Collection<List<Statement>> all) {
        Range home = new Range(core.get(0).first, core.get(core.size() - 1).last());
        for (Statement above : core.get(0).ancestors()) {
            boolean isShared = all.stream()
                    .anyMatch(other -> !other.equals(core) && above.range().contains(other.get(0).first));
            if (above.kind == Statement.Kind.TYPE
                    || above.isLoop()
                    || isShared
                    || idioms.recurses(above)
                    || code.calls().nameOf(above).equals("main")) {
                break;
            }
            home = above.range();
        }
        return home;
    }

    private List<Statement> helpers(List<Statement> core) {
        return core.stream()
                .flatMap(statement -> code.calls().under(statement).stream())
                .distinct()
                .filter(helper -> !core.get(0).range().contains(helper.first)
                        && !idioms.isSearch(helper)
                        && (idioms.reachesMerge(helper) || idioms.slides(helper)))
                .toList();
    }

    private Optional<Block> turn(Statement function) {
        List<Statement> steps = function.children.stream()
                .filter(step -> !tokens.is(step.first, "global", "nonlocal"))
                .toList();
        List<Range> results = function.descendants().stream()
                .filter(step ->
                        !code.dialect.isCompiled() && step.owner() == function && tokens.is(step.first, "return"))
                .map(step -> new Range(step.first + 1, code.expression(step).last()))
                .filter(result -> !result.isEmpty())
                .toList();
        List<Statement> core = steps.stream()
                .filter(step -> !results.isEmpty() || !tokens.is(step.first, "return"))
                .toList();
        return Optional.of(new Block(core, results, function.range(), List.of(), true))
                .filter(block -> !core.isEmpty());
    }
}
