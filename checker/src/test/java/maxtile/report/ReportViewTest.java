package maxtile.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.check.Breakdown;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.contest.Run;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.diagnosis.Verdict;
import maxtile.edits.EditKind;
import maxtile.explain.Finding;
import maxtile.mend.Fix;
import maxtile.messages.Messages;
import maxtile.parts.PartVerdict;
import maxtile.watch.Grids;
import maxtile.watch.Sighting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReportViewTest {
    private static final Board BOARD = Board.of(new int[][] {{2, 2}, {0, 4}});
    private static final Messages ENGLISH = new Messages(Locale.ENGLISH);

    private static Report report(Reveal level, Verdict verdict, Run run, List<Finding> findings, Optional<Fix> fix) {
        return report(level, verdict, run, findings, fix, Breakdown.NONE);
    }

    private static Report report(
            Reveal level, Verdict verdict, Run run, List<Finding> findings, Optional<Fix> fix, Breakdown breakdown) {
        return new Report(
                        new Settings(5, 1, List.of(), Reveal.FIX),
                        new Report.Usage(9, List.of(), 1, 0, new Program.Limits(Duration.ofSeconds(1), 512)),
                        new Listing("a.py", "first\nfaulty_line\n"),
                        Optional.of(new Failure(verdict, BOARD, Form.PLAIN, Contest.solve(BOARD, 5), run)),
                        findings,
                        Report.Mending.DONE,
                        fix,
                        breakdown,
                        new Report.Share(3, 32))
                .upTo(level);
    }

    private static Report wrongMove(Reveal level, boolean isMended) {
        Sighting step = new Sighting.WrongMove(
                List.of(Direction.RIGHT),
                Grids.of(new long[][] {{0, 4}, {0, 4}}),
                Direction.UP,
                Grids.of(new long[][] {{0, 4}, {0, 0}}),
                false,
                new Sighting.Scene("slide", Set.of(2)));
        Fix fix = new Fix(
                "first\nthe_cure\n",
                List.of(2),
                List.of(new Fix.Repair(EditKind.NAME, 2, List.of(2, 6), "faulty_line", "the_cure", true)),
                0);
        return report(
                level,
                Verdict.WRONG_ANSWER,
                new Run(Run.Ending.EXITED, 0, "4", "", 1, 0),
                List.of(new Finding.Seen(step)),
                Optional.of(fix).filter(found -> isMended));
    }

    @ParameterizedTest
    @EnumSource(Reveal.class)
    void nothingBeyondTheLevelIsInAnyOutput(Reveal level) {
        Report report = wrongMove(level, true);
        ReportView view = new ReportView(report, ENGLISH);

        for (String output : List.of(view.text(), view.page().html())) {
            assertThat(output.contains("moves up wrongly")).isEqualTo(level.includes(Reveal.CAUSE));
            assertThat(output.contains("faulty_line")).isEqualTo(level.includes(Reveal.LINE));
            assertThat(output.contains("the_cure")).isEqualTo(level.includes(Reveal.FIX));
        }
        String json = Json.of(report, "a.py");
        assertThat(json.contains("wrong-move")).isEqualTo(level.includes(Reveal.CAUSE));
        assertThat(json.contains("\"line\":2")).isEqualTo(level.includes(Reveal.LINE));
        assertThat(json.contains("\"fix\":null")).isEqualTo(level != Reveal.FIX);
    }

    @Test
    void anEditsWordsAreNotClaimedForEveryPastedBlock() {
        assertThat(new ReportView(wrongMove(Reveal.FIX, true), ENGLISH).text())
                .contains("lines 2, 6", "its own indices and signs");
    }

    @Test
    void withNoFixThereIsANextStepButNoLine() {
        Report report = wrongMove(Reveal.FIX, false);

        assertThat(new ReportView(report, ENGLISH).text()).contains("No small edit", "Next:");
        assertThat(Json.of(report, null)).contains("\"line\":null", "\"fix\":null");
    }

    @Test
    void theReplayOpensAtTheStepThatTheTextTellsOf() {
        ReportView view = new ReportView(wrongMove(Reveal.CAUSE, false), ENGLISH);

        assertThat(view.text())
                .contains("After right, your program moves up wrongly")
                .startsWith(view.opening());
        assertThat(view.page().plays()).allMatch(play -> play.moves().equals(List.of(Direction.RIGHT, Direction.UP)));
        assertThat(view.page().data()).containsEntry("opening", 2);
    }

    @ParameterizedTest
    @CsvSource({
        "1, IndexError: list index out of range, outside an array",
        "139, '', segmentation fault",
        "1, java.lang.StackOverflowError, too deep"
    })
    void aCrashIsPutInPlainWords(int code, String errors, String words) {
        Run run = new Run(Run.Ending.EXITED, code, "", errors, 1, 0);

        assertThat(new ReportView(report(Reveal.CAUSE, Verdict.CRASHED, run, List.of(), Optional.empty()), ENGLISH)
                        .text())
                .contains(words);
    }

    @ParameterizedTest
    @EnumSource(Reveal.class)
    void theChecklistComesWithTheCauseAndItsLinesWithTheLine(Reveal level) {
        List<PartVerdict> parts = List.of(
                new PartVerdict(
                        PartVerdict.Kind.MOVE,
                        PartVerdict.Standing.RIGHT,
                        List.of(Direction.UP),
                        List.of(10, 38),
                        Optional.empty()),
                PartVerdict.of(PartVerdict.Kind.SEARCH, PartVerdict.Standing.WRONG));
        Report report = report(
                level,
                Verdict.WRONG_ANSWER,
                new Run(Run.Ending.EXITED, 0, "4", "", 1, 0),
                List.of(),
                Optional.empty(),
                new Breakdown(parts, Optional.empty(), Optional.empty(), Optional.of(2)));
        String text = new ReportView(report, ENGLISH).text();

        assertThat(text.contains("search: WRONG") && text.contains("3 of 32")).isEqualTo(level.includes(Reveal.CAUSE));
        assertThat(text.contains("up (lines 10-38): right")).isEqualTo(level.includes(Reveal.LINE));
        assertThat(text.contains("line 2 drops")).isEqualTo(level.includes(Reveal.LINE));
        assertThat(Json.of(report, null).contains("[10,38]")).isEqualTo(level.includes(Reveal.LINE));
    }

    @Test
    void aClassTableSaysWhatIsWrong() {
        ClassTable table = new ClassTable(ENGLISH);
        table.add("a.py", wrongMove(Reveal.CAUSE, true));

        assertThat(table.text()).contains("loses tiles moving up");
    }
}
