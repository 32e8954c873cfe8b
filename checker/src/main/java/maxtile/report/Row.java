package maxtile.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.check.Report;
import maxtile.diagnosis.Verdict;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.parts.PartVerdict;

/**
 * One student's result, in words.
 *
 * @param note what else the teacher should know: which file was taken, or why a judge would refuse it
 */
public record Row(
        String student,
        String file,
        String verdict,
        String slowest,
        String finding,
        String line,
        String parts,
        String share,
        String note,
        Standing standing) {
    public enum Standing {
        PASSED,
        FAILED,

        /** A student whose program could not be checked. */
        UNMARKED,

        /** A file that is nobody's program. */
        NOBODY
    }

    /** The names of the columns' texts, in the order of {@link #cells}. */
    static final List<String> COLUMNS =
            List.of("file", "verdict", "slowest", "finding", "line", "parts", "share", "student", "note");

    public static Row of(String student, String file, Report report, List<Message> notes, Messages messages) {
        List<Message> refusals = report.usage().refusals();
        boolean passes = report.verdict() == Verdict.PASSED;
        return new Row(
                student,
                file,
                messages.get("verdict." + report.verdict()),
                ReportView.seconds(report.usage().slowestMillis()),
                Gist.of(report)
                        .or(() -> Optional.of(Message.of("finding.refused")).filter(words -> !refusals.isEmpty()))
                        .map(words -> words.in(messages))
                        .orElse(""),
                report.line().map(String::valueOf).orElse(""),
                report.breakdown().parts().stream()
                        .filter(PartVerdict::isWrong)
                        .map(part -> PartsView.title(part).in(messages))
                        .collect(Collectors.joining("; ")),
                report.share().boards() == 0
                        ? ""
                        : 100 * report.share().right() / report.share().boards() + "%",
                Stream.concat(notes.stream(), refusals.stream().map(refusal -> Message.of("refusal", refusal)))
                        .map(note -> note.in(messages))
                        .collect(Collectors.joining(" ")),
                passes ? Standing.PASSED : Standing.FAILED);
    }

    public static Row of(List<String> cells, Standing standing) {
        return new Row(
                cells.get(7),
                cells.get(0),
                cells.get(1),
                cells.get(2),
                cells.get(3),
                cells.get(4),
                cells.get(5),
                cells.get(6),
                cells.get(8),
                standing);
    }

    public List<String> cells() {
        return List.of(file, verdict, slowest, finding, line, parts, share, student, note);
    }
}
