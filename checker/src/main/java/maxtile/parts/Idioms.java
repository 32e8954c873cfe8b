package maxtile.parts;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import maxtile.source.Calls;
import maxtile.source.Code;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** What statements look as if they do. It only says where to look: runs give the verdicts. */
final class Idioms {
    /** The head of a loop over directions, moves or sequences. */
    private static final Pattern NOT_OVER_CELLS =
            Pattern.compile("(?s)for.*(<=?(3|4|5|10|1024);|[(,](4|5|10)\\)|(in|of)[(\\['\"]).*");

    private final Code code;
    private final Tokens tokens;
    private final Calls calls;
    private final List<Statement> merges;

    Idioms(Code code) {
        this.code = code;
        tokens = code.tokens;
        calls = code.calls();
        List<Statement> plain = calls.reachable().stream().filter(this::isMerge).toList();
        merges = plain.isEmpty()
                ? calls.reachable().stream().filter(this::followsAMatch).toList()
                : plain;
    }

    /** The statements that make one tile of two. */
    List<Statement> merges() {
        return merges;
    }

    /** All that can run while the statement does. */
    List<Statement> reach(Statement statement) {
        return Stream.concat(Stream.of(statement), calls.under(statement).stream())
                .flatMap(each -> each.withDescendants().stream())
                .distinct()
                .toList();
    }

    boolean reachesMerge(Statement statement) {
        return !Collections.disjoint(reach(statement), merges);
    }

    boolean recurses(Statement statement) {
        return calls.under(statement)
                .contains(statement.kind == Statement.Kind.FUNCTION ? statement : statement.owner());
    }

    /** A function that merges with no loop recurses only to carry one tile along. */
    boolean isSearch(Statement function) {
        return recurses(function)
                && (function.descendants().stream().anyMatch(Statement::isLoop)
                        || Collections.disjoint(function.descendants(), merges));
    }

    boolean countsMoves(Statement loop) {
        return NOT_OVER_CELLS
                .matcher(String.join("", tokens.words(loop.head())))
                .matches();
    }

    boolean worksOnCells(Statement statement) {
        List<Statement> reach = reach(statement);
        return reach.stream().anyMatch(Statement::isLoop) && reach.stream().anyMatch(this::stores);
    }

    private boolean isMerge(Statement statement) {
        if (statement.kind != Statement.Kind.SIMPLE || !code.runs(statement)) {
            return false;
        }
        List<Statement> around = statement.ancestors();
        Statement loop = around.stream()
                .filter(above -> above.isLoop() || above == statement.owner())
                .findFirst()
                .orElseThrow();
        List<Range> tests = tokens.has(statement.head(), "?", "if")
                ? List.of(statement.head())
                : around.stream()
                        .limit(Math.max(1, around.indexOf(loop)))
                        .map(Statement::head)
                        .toList();
        return Arrays.stream(statement.ownTokens())
                .filter(at -> !tokens.is(tokens.enclosing(at), "["))
                .anyMatch(at -> doubles(at)
                        ? loop != code.root
                                && (recurses(loop) ? List.of(loop) : reach(loop))
                                        .stream().anyMatch(step -> comparesTiles(step.range()))
                        : tokens.is(at, "+", "+=")
                                && tokens.isName(at + 1)
                                && (tokens.is(at, "+=") ? tests : tests.subList(0, 1))
                                        .stream()
                                                .anyMatch(test ->
                                                        tokens.has(test, tokens.word(at + 1)) && comparesTiles(test)));
    }

    /** Where the sum itself is wrong or out of sight, the test of two equal tiles still marks the place. */
    private boolean followsAMatch(Statement statement) {
        Statement test = statement.parent;
        return test != null
                && test.is("if", "elif")
                && test.children.get(0) == statement
                && tokens.has(statement.head(), "=", "+=", "*=")
                // A board of exponents merges by adding 1, and cannot be dealt tiles.
                && !tokens.is(code.expression(statement).last(), "1")
                && tokens.has(test.head(), "==", "===")
                && tokens.has(test.head(), "[")
                && comparesTiles(test.head());
    }

    private boolean doubles(int at) {
        return tokens.is(at, "*", "*=")
                ? tokens.number(at + 1) == 2 || tokens.number(at - 1) == 2
                : tokens.is(at, "<<", "<<=") && tokens.number(at + 1) == 1;
    }

    private boolean comparesTiles(Range range) {
        return range.tokens()
                .anyMatch(at -> tokens.is(at, "equals")
                        || (tokens.is(at, "==", "===", "!=", "!==")
                                && tokens.isName(at + 1)
                                && tokens.number(at - 1) < 0
                                && (tokens.is(at + 2, "[", ".")
                                        || !tokens.word(at + 1).matches("[A-Z_]+|n"))));
    }

    /** It tells tiles from empty cells, and stores something. */
    boolean slides(Statement statement) {
        List<Statement> reach = reach(statement);
        return reach.stream().anyMatch(this::testsForEmpty) && reach.stream().anyMatch(this::stores);
    }

    private boolean testsForEmpty(Statement statement) {
        return Arrays.stream(statement.ownTokens()).anyMatch(at -> {
            Range operand = tokens.operand(at);
            boolean isBare = tokens.is(at - 1, "if", "while", "not", "!")
                    || (tokens.is(at - 1, "(") && tokens.is(at - 2, "if", "while"));
            boolean isTest = tokens.is(operand.last() + 1, "==", "===", "!=", "!==", ">")
                    ? tokens.number(operand.last() + 2) == 0
                    : isBare && !tokens.is(operand.last() + 1, "<", ">=", "<=");
            return tokens.is(at, "filter")
                    || (isTest && tokens.isName(at) && !tokens.isMember(at) && isTile(operand, statement));
        });
    }

    private boolean isTile(Range operand, Statement statement) {
        Names.Variable name = code.names.visibleAt(statement).get(tokens.word(operand.first()));
        return tokens.has(operand, "[")
                || (name != null
                        && name.rank() == 0
                        && name.declaration().kind != Statement.Kind.FUNCTION
                        && (tokens.has(name.declaration().head(), "[") || isOverElements(name.declaration())));
    }

    boolean isOverElements(Statement loop) {
        return loop.is("for") && !tokens.has(loop.head(), ";", "range") && tokens.has(loop.head(), "in", "of", ":");
    }

    private boolean stores(Statement statement) {
        return storesCell(statement)
                || tokens.has(statement.head(), "append", "remove", "push", "push_back", "add", "offer", "filter")
                || (statement.kind == Statement.Kind.SIMPLE && tokens.has(statement.head(), "for"));
    }

    boolean storesCell(Statement statement) {
        return statement.kind == Statement.Kind.SIMPLE
                && Arrays.stream(statement.ownTokens())
                        .anyMatch(at -> tokens.is(at, "swap", "std::swap")
                                || (tokens.is(at, "=")
                                        && tokens.is(tokens.isMember(at - 1) ? at - 3 : at - 1, "]")
                                        && !code.names.declares(statement)));
    }

    /** Whether it handles a board, and not just one line. */
    boolean usesGrid(Statement loop) {
        Set<String> rows = new HashSet<>();
        if (isOverElements(loop)) {
            loop.head().tokens().filter(code.names::isDeclaredAt).forEach(at -> rows.add(tokens.word(at)));
        }
        return loop.range().tokens().anyMatch(at -> {
            boolean isRow =
                    rows.contains(tokens.word(at)) || (tokens.is(at, "]") && tokens.isName(tokens.partner(at) - 1));
            int first = tokens.is(at, "]") ? tokens.partner(at) - 1 : at;
            return (isRow
                            && (tokens.is(at + 1, "[")
                                    || tokens.is(at + 2, "filter")
                                    || tokens.is(first - 1, "in", "of")
                                    || (tokens.is(first - 1, ":") && tokens.is(at + 1, ")"))))
                    || (tokens.is(at, "*")
                            && tokens.is(tokens.enclosing(at), "[")
                            && tokens.isName(at + 1)
                            && tokens.isName(at - 1));
        });
    }

    /** It stores cells with their row and column swapped, or counted from the far side. */
    boolean turns(Statement statement) {
        return statement.withDescendants().stream().anyMatch(each -> {
            String text = tokens.text(each.head()).replaceAll("\\s", "");
            return text.contains("zip(*")
                    || text.contains("[::-1]")
                    || text.contains("reverse")
                    || (stores(each) && isCrosswise(each));
        });
    }

    private boolean isCrosswise(Statement statement) {
        Set<String> rows = new HashSet<>();
        Set<String> columns = new HashSet<>();
        boolean isMirrored = false;
        for (int at : statement.ownTokens()) {
            if (tokens.is(at, "]") && tokens.is(at + 1, "[")) {
                Range row = tokens.inside(tokens.partner(at));
                Range column = tokens.inside(at + 1);
                row.tokens().filter(tokens::isName).forEach(name -> rows.add(tokens.word(name)));
                column.tokens().filter(tokens::isName).forEach(name -> columns.add(tokens.word(name)));
                isMirrored |= new Range(row.first(), column.last())
                        .tokens()
                        .anyMatch(sign -> tokens.is(sign, "-") && tokens.isName(sign + 1));
            }
        }
        boolean isBuiltByColumn = !storesCell(statement)
                && !columns.isEmpty()
                && statement.ancestors().stream()
                        .filter(Statement::isLoop)
                        .reduce((inner, outer) -> outer)
                        .filter(outer -> columns.contains(tokens.word(outer.first + 1)))
                        .isPresent();
        return isMirrored || isBuiltByColumn || !Collections.disjoint(rows, columns);
    }
}
