package maxtile.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits of how a search keeps a board for the next direction. */
final class BackupEdits {
    private static final String SAVED = "savedBoard";

    private BackupEdits() {}

    /** One array for every depth is overwritten by the deeper calls. */
    static void makeLocal(EditSite site) {
        Tokens tokens = site.tokens;
        Statement function = site.at;
        String name = tokens.word(tokens.find(function.first, function.head().last(), "(") - 1);
        Range body = new Range(function.head().last() + 1, function.last());
        if (function.kind != Statement.Kind.FUNCTION || function.children.isEmpty() || !tokens.has(body, name)) {
            return;
        }
        Statement first = function.children.get(0);
        for (Names.Variable shared : site.visible.values()) {
            if (shared.rank() > 0 && shared.scope().kind == Statement.Kind.TYPE && tokens.has(body, shared.name())) {
                localDeclaration(site, shared)
                        .map(site.writer::statement)
                        .ifPresent(text -> site.add(
                                shared.name(),
                                0,
                                shared.name(),
                                text,
                                site.writer.insertBefore(first, text).stream()
                                        .map(splice -> splice.reaching(SpliceWriter.rest(first)))
                                        .toList()));
            }
        }
    }

    private static Optional<String> localDeclaration(EditSite site, Names.Variable shared) {
        Tokens tokens = site.tokens;
        if (site.dialect.isCOrCpp()) {
            return Optional.of(shared.type() + " " + tokens.text(tokens.operand(shared.token())));
        }
        String type =
                site.dialect == Dialect.JAVASCRIPT ? "let " : shared.type().isEmpty() ? "" : shared.type() + " ";
        return site.code.statements.stream()
                .filter(statement -> tokens.is(site.equalsSign(statement) - 1, shared.name()))
                .findFirst()
                .map(made -> type
                        + tokens.text(new Range(
                                site.equalsSign(made) - 1,
                                site.code.expression(made).last())));
    }

    /** In a loop over directions or plays, saves a board before this step and puts it back at the end of the pass. */
    static void saveAndRestore(EditSite site) {
        Statement loop = site.around(1);
        Tokens tokens = site.tokens;
        if (!site.isStep()
                || !loop.isLoop()
                || !loop.isEnclosed()
                || !(tokens.has(loop.head(), "4", "3")
                        || !site.code.calls().under(loop).isEmpty())) {
            return;
        }
        Statement last = loop.children.stream()
                .filter(child -> !child.continuesAnother())
                .reduce((one, next) -> next)
                .orElseThrow();
        for (Names.Variable board : site.visible.values()) {
            if (board.rank() == 2 && !board.isFlag() && board.token() < site.at.first) {
                copying(site, board.name()).ifPresent(steps -> {
                    List<Splice> splices = new ArrayList<>(site.writer.insertBefore(site.at, steps.get(0)));
                    splices.addAll(site.writer.insertAfter(last, steps.get(1)));
                    site.add(
                            board.name(),
                            0,
                            board.name(),
                            SAVED,
                            splices.stream()
                                    .map(splice -> splice.reaching(SpliceWriter.rest(site.at)))
                                    .toList());
                });
            }
        }
    }

    /** The step that saves it, and the step that restores it. */
    private static Optional<List<String>> copying(EditSite site, String board) {
        String copy = SAVED + " = " + CopyEdits.deepCopy(site.dialect, board);
        return switch (site.dialect) {
            case PYTHON -> Optional.of(List.of(copy, board + "[:] = " + SAVED));
            case JAVASCRIPT ->
                Optional.of(List.of(
                        site.writer.statement("const " + copy),
                        site.writer.statement("Object.assign(" + board + ", " + SAVED + ")")));
            case JAVA ->
                Optional.of(List.of(
                        "int[][] " + copy + ";",
                        "System.arraycopy(" + SAVED + ", 0, " + board + ", 0, " + board + ".length);"));
            default ->
                site.sizes().stream().findFirst().map(size -> {
                    String range = site.code.countsFromOne() ? "# = 1; # <= " : "# = 0; # < ";
                    String loops = Stream.of("r", "c")
                            .map(name -> ("for (int " + range + size + "; #++) ").replace("#", name))
                            .collect(Collectors.joining());
                    return List.of(
                            "int " + SAVED + "[22][22];\n" + loops + SAVED + "[r][c] = " + board + "[r][c];",
                            loops + board + "[r][c] = " + SAVED + "[r][c];");
                });
        };
    }
}
