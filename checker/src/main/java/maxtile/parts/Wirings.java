package maxtile.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;
import org.jspecify.annotations.Nullable;

/** The ways in which a block may be joined to its program, the likeliest first. */
public final class Wirings {
    private static final Pattern SIZE_NAME = Pattern.compile("(?i)((self|this)\\.)?(n|.*size|.*len(gth)?|sz)");
    private static final int MOST_BOARDS = 3;
    private static final int MOST_SELECTORS = 4;

    private final Code code;
    private final Tokens tokens;
    private final Block block;
    private final Map<String, Names.Variable> before;
    private final Map<String, Names.Variable> after;

    private Wirings(Code code, Block block) {
        this.code = code;
        this.block = block;
        tokens = code.tokens;
        before = code.names.visibleAt(block.first());
        before.keySet()
                .removeIf(name -> code.names.all().stream()
                                .filter(each -> each.name().equals(name))
                                .allMatch(this::isOwn)
                        || isOwnLocal(name));
        after = code.names.visibleAt(block.last());
        after.values()
                .removeIf(name -> isOwn(name)
                        && (name.declaration().kind != Statement.Kind.SIMPLE
                                || !block.core().contains(name.declaration())));
        after.putAll(before);
    }

    public static List<Wiring> of(Code code, Block block) {
        return new Wirings(code, block).all();
    }

    static boolean isSizeName(String name) {
        return SIZE_NAME.matcher(name).matches();
    }

    static String lengthOf(Dialect dialect, String list) {
        return switch (dialect) {
            case PYTHON -> "len(" + list + ")";
            case C, CPP -> "(int) " + list + ".size()";
            default -> list + ".length";
        };
    }

    private boolean isOwn(Names.Variable variable) {
        return block.range().contains(variable.token());
    }

    /** Whether every variable of that name that could be seen there is the core's own. */
    private boolean isOwnLocal(String name) {
        return code.names.all().stream()
                .filter(each -> each.name().equals(name) && each.scope().range().contains(block.first().first))
                .allMatch(this::isOwn);
    }

    private List<Wiring> all() {
        List<Wiring> wirings = new ArrayList<>();
        for (Wiring.Cells from : boards(before, false)) {
            for (Wiring.Cells to : block.value().isPresent() ? List.of(from) : boards(after, true)) {
                sizes(from)
                        .forEach(size -> wirings.add(new Wiring(
                                from,
                                to,
                                ending(to),
                                size,
                                code.countsFromOne() && block.value().isEmpty() ? 1 : 0,
                                selectors(from, size))));
                if (mayBeFlat()) {
                    String side = "round(len(" + from.array() + ") ** 0.5)";
                    wirings.add(new Wiring(
                            new Wiring.Cells(from.array(), "", true),
                            new Wiring.Cells(to.array(), "", true),
                            Wiring.Ending.CELL_BY_CELL,
                            side,
                            0,
                            tables(from)));
                }
            }
        }
        return wirings;
    }

    /** The other parameters. Such a table's first entries say which direction it is for. */
    private List<String> tables(Wiring.Cells from) {
        return before.values().stream()
                .filter(name -> name.declaration() == block.first().owner()
                        && name.rank() >= 0
                        && !name.name().equals(from.array()))
                .map(name -> "str(" + name.name() + ")[:16]")
                .toList();
    }

    /** A board that is one list may be indexed through a table, with no size in sight. */
    private boolean mayBeFlat() {
        return code.dialect == Dialect.PYTHON
                && block.value().isEmpty()
                && !block.turns()
                && ownAndHelpers()
                        .noneMatch(at -> (tokens.is(at, "]") && tokens.is(at + 1, "["))
                                || (isSizeName(tokens.word(at)) && !tokens.is(at + 1, "(")));
    }

    private IntStream ownAndHelpers() {
        return IntStream.concat(
                block.range().tokens(),
                block.helpers().stream().flatMapToInt(helper -> helper.range().tokens()));
    }

    /** Those that are most plainly boards come first. A table of indices is none, and a result is stored to. */
    private List<Wiring.Cells> boards(Map<String, Names.Variable> visible, boolean isResult) {
        Map<Wiring.Cells, Integer> weights = new LinkedHashMap<>();
        ownAndHelpers().filter(at -> tokens.isName(at) && !tokens.isMember(at)).forEach(at -> {
            if (mayBeBoard(at, visible.get(tokens.word(at))) && !isInSubscript(at)) {
                Range operand = tokens.operand(at);
                boolean isStored = tokens.is(operand.last() + 1, "=");
                boolean isLast = isStored
                        && block.last() != block.first()
                        && block.last().range().contains(at);
                // A block starts by reading its board, and ends by storing its result.
                boolean isPlain = isResult ? isLast : weights.isEmpty();
                weigh(operand, isResult != isStored ? 2 : isPlain ? 18 : isStored ? 6 : 3, weights, visible);
            }
        });
        boolean hasMember = weights.keySet().stream()
                .anyMatch(cells -> cells.array().contains(".") || !cells.field().isEmpty());
        return weights.entrySet().stream()
                .filter(entry -> !entry.getKey().array().matches("self|this") && (!hasMember || entry.getValue() > 3))
                .sorted(Comparator.comparingInt(entry -> -entry.getValue()))
                .limit(MOST_BOARDS)
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean mayBeBoard(int at, Names.@Nullable Variable variable) {
        return variable == null
                ? tokens.is(at, "self", "this")
                : !variable.isFlag()
                        && (variable.rank() > 0
                                || (variable.rank() == 0 && !code.dialect.isCompiled() && isHandedOn(at)));
    }

    private boolean isInSubscript(int at) {
        int bracket = tokens.enclosing(at);
        return tokens.is(bracket, "[") && (tokens.isName(bracket - 1) || tokens.is(bracket - 1, "]"));
    }

    private boolean isHandedOn(int at) {
        return tokens.is(at - 1, "(", ",", "*", "=")
                && !tokens.is(at - 2, "range", "if")
                && !isSizeName(tokens.word(at))
                && tokens.is(at + 1, ")", ",", "=");
    }

    private void weigh(
            Range operand, int factor, Map<Wiring.Cells, Integer> weights, Map<String, Names.Variable> visible) {
        int call = tokens.find(operand.first(), operand.last(), "(");
        int last = call > operand.last() ? operand.last() : call - 3;
        int closing = tokens.is(last - 2, "]") && tokens.isMember(last) && !tokens.is(last, "length") ? last - 2 : last;
        int end = tokens.is(closing, "length") ? closing - 2 : closing;
        int subscripts = 0;
        for (; tokens.is(end, "]") && subscripts < 2; end = tokens.partner(end) - 1) {
            subscripts++;
        }
        Range array = new Range(operand.first(), end);
        boolean isFlat = subscripts == 1 && tokens.has(new Range(end + 1, closing), "*");
        if (!array.isEmpty() && canName(array, visible)) {
            String field = subscripts == 2 ? tokens.text(new Range(closing + 1, last)) : "";
            weights.merge(
                    new Wiring.Cells(tokens.text(array), field, isFlat),
                    factor * (subscripts == 2 || isFlat ? 8 : 1 + subscripts),
                    Integer::sum);
        }
    }

    private boolean canName(Range array, Map<String, Names.Variable> visible) {
        return array.tokens()
                .skip(1)
                .allMatch(at -> !tokens.isName(at) || tokens.isMember(at) || visible.containsKey(tokens.word(at)));
    }

    private Wiring.Ending ending(Wiring.Cells to) {
        String array = Pattern.quote(to.array());
        List<String> texts = block.statements().stream()
                .map(statement -> tokens.text(statement.head()).replaceAll("\\s", ""))
                .toList();
        return texts.stream().anyMatch(text -> text.matches(array + "\\.(append|push|push_back)\\(.*"))
                ? Wiring.Ending.APPENDED
                : !code.dialect.isCOrCpp()
                                && !to.isFlat()
                                && texts.stream().anyMatch(text -> text.matches(array + "\\[[^\\]:]*]=[^=].*"))
                        ? Wiring.Ending.ROW_BY_ROW
                        : Wiring.Ending.CELL_BY_CELL;
    }

    private List<String> sizes(Wiring.Cells from) {
        Stream<String> used = ownAndHelpers()
                .filter(at -> tokens.is(at, "self", "this") || (isInput(at) && !isStored(tokens.word(at))))
                .mapToObj(at -> tokens.text(tokens.operand(at)))
                .filter(name -> isSizeName(name) && !name.contains("[") && !name.matches("[A-Z_]{4,}"));
        Stream<String> bounds = block.statements().stream()
                .filter(Statement::isLoop)
                .flatMapToInt(loop -> loop.head().tokens())
                .filter(at -> isInput(at) && !isStored(tokens.word(at)))
                .mapToObj(tokens::word);
        String length = lengthOf(code.dialect, from.array());
        return used.findFirst()
                .map(List::of)
                .orElseGet(
                        () -> Stream.concat(bounds.limit(1), Stream.of(length)).toList());
    }

    private boolean isInput(int at) {
        Names.Variable variable = before.get(tokens.word(at));
        return variable != null && variable.rank() == 0 && !tokens.isMember(at) && !tokens.is(at + 1, "(");
    }

    private boolean isStored(String name) {
        return block.range()
                .tokens()
                .anyMatch(at -> tokens.is(at, name)
                        && !tokens.isMember(at)
                        && (code.names.isDeclaredAt(at)
                                || tokens.is(at + 1, "=", "+=", "-=", "++", "--")
                                || tokens.is(at - 1, "++", "--")));
    }

    private List<String> selectors(Wiring.Cells from, String size) {
        return IntStream.concat(block.range().tokens(), block.home().tokens())
                .filter(at -> isInput(at) && at <= block.range().last())
                .mapToObj(tokens::word)
                .distinct()
                .filter(name -> !name.equals(size)
                        && !name.equals(from.array())
                        && !from.array().contains("[" + name)
                        && !name.matches("[A-Z_]{2,}")
                        && !isStored(name))
                // Where the board is turned, a parameter that the block does not name only says how far.
                .filter(name -> tokens.has(block.range(), name)
                        || (code.names.all().stream()
                                        .anyMatch(each -> each.name().equals(name)
                                                && each.declaration()
                                                        == block.first().owner())
                                && !BlockFinder.turnsOutside(code, List.of(block))))
                .limit(MOST_SELECTORS)
                .toList();
    }
}
