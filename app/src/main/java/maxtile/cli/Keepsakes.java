package maxtile.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Reveal;
import maxtile.explain.Fault;
import maxtile.toolchain.SourceFile;
import org.jspecify.annotations.Nullable;

/** What {@code --save} writes of a failure. */
final class Keepsakes {
    private static final String INPUT = "counterexample.in";
    private static final String PATCH = "fix.diff";
    private static final String ANSWER = "counterexample.out";

    /** A folder, so that the copy keeps its name, as Java needs. */
    private static final String MENDED = "mended";

    private Keepsakes() {}

    /** Refuses a place that is taken, before a check is spent on it. */
    static void requireRoom(Path folder) {
        NewFiles.requireRoom(folder, List.of(INPUT, ANSWER, MENDED, PATCH));
    }

    /** Each file by its relative name. None for a pass. */
    static Map<String, byte[]> of(Report report, @Nullable Path source) {
        Map<String, String> files = new LinkedHashMap<>();
        report.failure().ifPresent(failure -> {
            Form form = failure.form();
            List<Board> cases = Stream.concat(form.earlier().stream(), Stream.of(failure.board()))
                    .toList();
            files.put(INPUT, form.input(failure.board()).text());
            files.put(
                    ANSWER,
                    IntStream.range(0, cases.size())
                            .mapToObj(i -> (form.numbered() ? "#" + (i + 1) + " " : "")
                                    + (i == form.earlier().size()
                                                    ? failure.solution()
                                                    : Contest.solve(
                                                            cases.get(i),
                                                            report.settings().moves()))
                                            .best()
                                    + "\n")
                            .collect(Collectors.joining()));
        });
        List<Fault> faults = report.breakdown().faults();
        for (int i = 0; i < faults.size() && faults.size() > 1; i++) {
            Failure failure = faults.get(i).failure();
            files.put(
                    "fault-" + (i + 1) + ".in",
                    failure.form().input(failure.board()).text());
        }
        Map<String, byte[]> all = NewFiles.inUtf8(files);
        if (source != null && report.reveals(Reveal.FIX)) {
            report.fix().ifPresent(fix -> {
                SourceFile file = SourceFile.read(source);
                all.put(MENDED + "/" + report.listing().name(), file.encode(fix.source()));
                all.put(PATCH, file.patchTo(fix.source()));
            });
        }
        return all;
    }
}
