package maxtile.parts;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import maxtile.source.Code;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Which of the variables that can be seen at one end of a block may hold its board. Runs choose among them. */
record BoardFinder(Code code, Block block, Map<String, Names.Variable> visible) {
    /** A board, its copy and its marks. */
    private static final int MOST_BOARDS = 3;

    /** Those that are most plainly boards come first. A table of indices is none, and a result is stored to. */
    List<Wiring.Cells> find(boolean isResult) {
        Tokens tokens = code.tokens;
        Map<Wiring.Cells, Integer> weights = new LinkedHashMap<>();
        block.tokens()
                .filter(at -> mayBeBoard(at) && !isInSubscript(at) && !isHelpersOwn(at))
                .forEach(at -> {
                    Range operand = tokens.operand(at);
                    boolean isStored =
                            tokens.is(operand.last() + 1, "=") || tokens.is(at + 2, "append", "push", "push_back");
                    boolean isLast = isStored
                            && block.last() != block.first()
                            && block.last().range().contains(at);
                    // A block starts by reading its board, and ends by storing its result.
                    boolean isPlain = isResult ? isLast : weights.isEmpty();
                    weigh(operand, isResult != isStored ? 2 : isPlain ? 18 : isStored ? 6 : 3, weights);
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

    private boolean mayBeBoard(int at) {
        Tokens tokens = code.tokens;
        Names.Variable variable = visible.get(tokens.word(at));
        if (variable == null || tokens.isMember(at)) {
            return tokens.is(at, "self", "this");
        }
        boolean isHandedOn = tokens.is(at - 1, "(", ",", "*", "=")
                && !tokens.is(at - 2, "range", "if")
                && !Wirings.isSizeName(tokens.word(at))
                && tokens.is(at + 1, ")", ",", "=");
        return !variable.isFlag()
                && (variable.rank() > 0 || (variable.rank() == 0 && !code.dialect.isCompiled() && isHandedOn));
    }

    private boolean isInSubscript(int at) {
        int bracket = code.tokens.enclosing(at);
        return code.tokens.is(bracket, "[") && (code.tokens.isName(bracket - 1) || code.tokens.is(bracket - 1, "]"));
    }

    /** It may be spelled like a variable that the block can see. */
    private boolean isHelpersOwn(int at) {
        String name = code.tokens.word(at);
        Statement helper = code.functionAt(at).orElse(code.root);
        return !helper.range().contains(block.first().first)
                && !name.equals("self")
                && code.names.all().stream()
                        .anyMatch(
                                own -> own.name().equals(name) && helper.range().contains(own.token()))
                && helper.children.stream()
                        .noneMatch(step -> code.tokens.is(step.first, "global") && code.tokens.has(step.head(), name));
    }

    private void weigh(Range operand, int factor, Map<Wiring.Cells, Integer> weights) {
        Tokens tokens = code.tokens;
        int call = tokens.find(operand.first(), operand.last(), "(");
        int last = call > operand.last() ? operand.last() : call - 3;
        int closing = beforeField(last);
        int end = tokens.is(closing, "length") ? closing - 2 : closing;
        int subscripts = 0;
        for (; tokens.is(end, "]") && subscripts < 2; end = tokens.partner(end) - 1) {
            subscripts++;
        }
        Range array = new Range(operand.first(), end);
        boolean isFlat = subscripts == 1 && tokens.has(new Range(end + 1, closing), "*");
        if (!array.isEmpty()
                && array.tokens()
                        .skip(1)
                        .allMatch(at ->
                                !tokens.isName(at) || tokens.isMember(at) || visible.containsKey(tokens.word(at)))) {
            String field = subscripts == 2 ? tokens.text(new Range(closing + 1, last)) : "";
            weights.merge(
                    new Wiring.Cells(tokens.text(array), field, isFlat),
                    factor * (subscripts == 2 || isFlat ? 8 : 1 + subscripts),
                    Integer::sum);
        }
    }

    /** A cell may be a structure or a little array, which holds a mark beside its tile. */
    private int beforeField(int last) {
        Tokens tokens = code.tokens;
        if (tokens.is(last - 1, "0") && tokens.is(tokens.partner(last - 3) - 1, "]")) {
            return last - 3;
        }
        return tokens.is(last - 2, "]") && tokens.isMember(last) && !tokens.is(last, "length") ? last - 2 : last;
    }
}
