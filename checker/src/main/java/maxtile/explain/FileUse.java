package maxtile.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Form;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Program;
import maxtile.edits.Edit;
import maxtile.edits.FileOpening;
import maxtile.source.Code;

/** The files that a program uses where a judge has only the standard streams. Runs show which of its openings do. */
public record FileUse(List<FileOpening> openings) {
    private static final Board BOARD = Board.of(new int[][] {{4, 4}, {2, 0}});

    /** One case in the many-cases form, and in the plain form a single cell with more after it. */
    private static final Form EITHER_FORM = new Form(true, false, List.of());

    public static FileUse of(Evidence evidence, Code code) {
        Program program = evidence.history().program;
        List<FileOpening> all = FileOpening.in(code);
        List<FileOpening> used = new ArrayList<>();
        // A program that has been right on a board with merges has both streams.
        if (all.isEmpty()
                || evidence.history().runs().entrySet().stream()
                        .anyMatch(run -> run.getKey().size() > 1
                                && run.getValue().printedOnly(evidence.judge().expected(run.getKey())))) {
            return new FileUse(used);
        }
        List<String> outcomes = outcomes(program);
        for (boolean writes : new boolean[] {false, true}) {
            List<FileOpening> more =
                    all.stream().filter(opening -> opening.writes() == writes).toList();
            boolean isSilent = outcomes.stream().allMatch(outcome -> outcome.startsWith("|"));
            String text = Edit.apply(
                    code.tokens.text,
                    new FileUse(Stream.concat(used.stream(), more.stream()).toList()).edits());
            try (Program edited = more.isEmpty() || (writes && !isSilent)
                    ? null
                    : program.sketched(text).orElse(null)) {
                List<String> others = edited == null ? outcomes : outcomes(edited);
                // What it has read shows only once it also prints.
                boolean isHidden = edited != null && !writes && isSilent && more.size() < all.size();
                if (isHidden || !others.equals(outcomes)) {
                    used.addAll(more);
                    outcomes = others;
                }
            }
        }
        return new FileUse(used);
    }

    private static List<String> outcomes(Program program) {
        return Stream.of(Form.PLAIN, EITHER_FORM)
                .map(form ->
                        program.runAlone(form.input(BOARD), program.limits().time()))
                .map(run -> run.output() + "|" + run.exitCode()
                        + run.errors().matches("(?s).*(FileNotFound|NoSuchFile|ENOENT).*"))
                .toList();
    }

    public List<Edit> edits() {
        return openings.stream().map(FileOpening::edit).toList();
    }

    public List<Finding> findings() {
        return openings.stream()
                .<Finding>map(
                        opening -> Finding.Fact.of(opening.writes() ? "writes-file" : "reads-file", opening.name()))
                .distinct()
                .toList();
    }
}
