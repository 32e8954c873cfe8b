package maxtile.edits;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** One statement as the table's entries see it: what is around it, and where their proposals go. */
final class EditSite {
    final Code code;
    final Tokens tokens;
    final Dialect dialect;
    final Statement at;
    final SpliceWriter writer;
    final Map<String, Names.Variable> visible;
    final int[] own;

    private final List<Edit> edits;
    private EditKind kind = EditKind.OPERATOR;

    EditSite(Code code, Statement at, List<Edit> edits) {
        this.code = code;
        this.at = at;
        this.edits = edits;
        tokens = code.tokens;
        dialect = code.dialect;
        writer = new SpliceWriter(code);
        visible = code.names.visibleAt(at);
        own = at.ownTokens();
    }

    void propose(EditKind next) {
        kind = next;
        next.proposer.accept(this);
    }

    /** The extra is added to the kind's own cost. */
    void replace(Range range, String text, int extra) {
        replace(range, text, extra, Twins.unsigned(tokens.text(range) + " " + text));
    }

    /** The tag says which change this is, in words that hold in a pasted block too. */
    void replace(Range range, String text, int extra, String tag) {
        if (!text.equals(tokens.text(range))) {
            String place = Twins.shape(tokens, new Range(at.first, range.first() - 1));
            add(place + tag, extra, tokens.text(range), text, List.of(writer.replace(range, text)));
        }
    }

    void add(String tag, int extra, String before, String after, List<Splice> splices) {
        edits.add(new Edit(kind, kind.cost + extra, at, splices, kind + " " + tag, before, after));
    }

    /** Whether it is a whole step of the program, and not the second half of one. */
    boolean isStep() {
        return code.runs(at) && !at.continuesAnother();
    }

    boolean isSimpleStep() {
        return code.runs(at) && at.kind == Statement.Kind.SIMPLE;
    }

    /** The token of the statement's "=", or -1 if it is no single assignment. */
    int equalsSign(Statement statement) {
        int equals = tokens.find(statement.first, statement.last(), "=");
        boolean isOnly = tokens.find(equals + 1, statement.last(), "=") > statement.last();
        return statement.kind == Statement.Kind.SIMPLE && equals < statement.last() && isOnly ? equals : -1;
    }

    Optional<Names.Variable> variable(int token) {
        return Optional.ofNullable(visible.get(tokens.word(token)))
                .filter(variable -> tokens.isName(token) && !tokens.isMember(token));
    }

    /** Whether every variable in the range can be named here. */
    boolean canName(Range range) {
        return range.tokens()
                .filter(token -> tokens.isName(token) && !tokens.isMember(token))
                .allMatch(token -> visible.containsKey(tokens.word(token))
                        || code.names.all().stream()
                                .filter(variable -> variable.name().equals(tokens.word(token)))
                                .allMatch(variable -> range.contains(variable.token()))
                        || code.names.all().stream()
                                .anyMatch(variable -> range.contains(variable.token())
                                        && variable.name().equals(tokens.word(token))
                                        && code.names.isDeclaredAt(variable.token())));
    }

    /** The statement so many levels up, within the function. */
    Statement around(int levels) {
        Statement around = at;
        for (int i = 0; i < levels && around.parent != null && around.kind != Statement.Kind.FUNCTION; i++) {
            around = around.parent;
        }
        return around;
    }

    /** The distinct cells that are named near here, and can be named here. */
    List<Range> nearbyCells() {
        Statement around = around(2);
        Set<String> seen = new HashSet<>();
        return Stream.concat(Stream.of(around), around.descendants().stream())
                .filter(statement -> statement.owner() == at.owner())
                .flatMap(statement -> code.cells(statement).stream())
                .filter(cell -> !tokens.has(cell, "++", "--", "(") && seen.add(tokens.text(cell)) && canName(cell))
                .toList();
    }

    /** Whether the cell has all its subscripts, so that it is a number and not a row. */
    boolean isWhole(Range cell) {
        long subscripts = cell.tokens()
                .filter(token -> tokens.is(token, "[") && tokens.enclosing(token) < cell.first())
                .count();
        return variable(cell.first())
                .map(array -> subscripts >= array.rank() || !dialect.isCompiled())
                .orElse(true);
    }

    /** The names by which the board's size goes. */
    List<String> sizes() {
        return visible.values().stream()
                .filter(Names.Variable::isNumber)
                .map(Names.Variable::name)
                .filter(name -> name.matches("(?i)n|.*size|len(gth)?|sz"))
                .toList();
    }
}
