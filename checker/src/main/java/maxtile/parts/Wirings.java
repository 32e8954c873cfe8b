package maxtile.parts;

import java.util.ArrayList;
import java.util.Arrays;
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

/** The ways in which a block may be joined to its program, the likeliest first. */
public final class Wirings {
    private static final Pattern SIZE_NAME = Pattern.compile("(?i)((self|this)\\.)?(n|.*size|.*len(gth)?|sz)");

    /** A direction, its two steps, and the three bounds of a loop. */
    private static final int MOST_SELECTORS = 6;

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
        boolean leavesItsBoard = block.results().isEmpty();
        List<Wiring.Cells> left = leavesItsBoard ? new BoardFinder(code, block, after).find(true) : List.of();
        int base = base();
        for (Wiring.Cells from : new BoardFinder(code, block, before).find(false)) {
            for (Wiring.Cells found : leavesItsBoard ? left : List.of(from)) {
                Wiring.Cells to = from.isFlat() ? found.flat() : found;
                for (String size : sizes(from)) {
                    wirings.add(new Wiring(from, to, storing(to), size, base, selectors(from, size)));
                }
                if (mayBeFlat()) {
                    String side = "round(len(" + from.array() + ") ** 0.5)";
                    wirings.add(new Wiring(from.flat(), to.flat(), Wiring.Storing.CELL_BY_CELL, side, 0, tables(from)));
                }
            }
        }
        return wirings.stream().distinct().toList();
    }

    /** Runs cannot say, since a wrong move may do better on a shifted board. A loop from 1 may subtract 1 each time. */
    private int base() {
        int[] rows = block.range()
                .tokens()
                .filter(at -> tokens.is(at, "]") && tokens.is(at + 1, "["))
                .toArray();
        boolean subtracts =
                rows.length > 0 && Arrays.stream(rows).allMatch(at -> tokens.is(at - 2, "-") && tokens.is(at - 1, "1"));
        return code.countsFromOne() && block.results().isEmpty() && !subtracts ? 1 : 0;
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
                && block.results().isEmpty()
                && !block.turns()
                && block.tokens()
                        .noneMatch(at -> (tokens.is(at, "]") && tokens.is(at + 1, "["))
                                || (isSizeName(tokens.word(at)) && !tokens.is(at + 1, "(")));
    }

    private Wiring.Storing storing(Wiring.Cells to) {
        String array = Pattern.quote(to.array());
        List<String> texts = block.statements().stream()
                .map(statement -> tokens.text(statement.head()).replaceAll("\\s", ""))
                .toList();
        return texts.stream().anyMatch(text -> text.matches(array + "\\.(append|push|push_back)\\(.*"))
                ? Wiring.Storing.APPENDED
                : !code.dialect.isCOrCpp()
                                && !to.isFlat()
                                && texts.stream().anyMatch(text -> text.matches(array + "\\[[^\\]:]*]=[^=].*"))
                        ? Wiring.Storing.ROW_BY_ROW
                        : Wiring.Storing.CELL_BY_CELL;
    }

    private List<String> sizes(Wiring.Cells from) {
        Stream<String> used = block.tokens()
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
                        && (code.names.all().stream().anyMatch(variable -> variable.token() == at)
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
                .map(this::asUsed)
                .limit(MOST_SELECTORS)
                .toList();
    }

    /** A counter of moves says nothing, and the entry that it picks from a list of them does. */
    private String asUsed(String name) {

        return block.range()
                .tokens()
                .filter(at -> tokens.is(at + 1, "[") && tokens.is(at + 2, name) && tokens.is(at + 3, "]"))
                .filter(at -> isFilled(tokens.word(at)))
                .mapToObj(at -> tokens.text(new Range(at, at + 3)))
                .findFirst()
                .orElse(name);
    }

    /** Unlike a table of steps, which is written out. */
    private boolean isFilled(String list) {
        Names.Variable variable = before.get(list);
        return variable != null
                && variable.rank() == 1
                && !tokens.has(variable.declaration().head(), "-");
    }
}
