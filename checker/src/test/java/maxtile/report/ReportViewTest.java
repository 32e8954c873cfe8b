package maxtile.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.SpliceWriter;
import maxtile.explain.Fault;
import maxtile.explain.Finding;
import maxtile.messages.Messages;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.parts.Pass;
import maxtile.prove.Fix;
import maxtile.replay.Columns;
import maxtile.replay.Play;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Statement;
import maxtile.watch.Grid;
import maxtile.watch.Grids;
import maxtile.watch.Sighting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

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
                        new Report.Usage(9, List.of(), 1, 0, new Program.Limits(Duration.ofSeconds(1), 512), List.of()),
                        new Listing("a.py", "first\nfaulty_line\n"),
                        Optional.of(new Failure(verdict, BOARD, Form.PLAIN, Contest.solve(BOARD, 5), run)),
                        findings,
                        Report.Mending.DONE,
                        fix,
                        breakdown,
                        new Report.Share(3, 32),
                        Optional.empty())
                .upTo(level);
    }

    private static Report wrongMove(Reveal level, boolean isMended) {
        Sighting step = new Sighting(
                Sighting.Kind.WRONG_MOVE,
                List.of(Direction.RIGHT),
                BOARD.move(Direction.RIGHT),
                Optional.of(Direction.UP),
                Optional.of(Grids.of(new long[][] {{0, 4}, {0, 0}})));
        Code code = new Code("first\nfaulty_line\n", Dialect.PYTHON);
        Statement at = code.statements.get(1);
        List<Edit> edits = List.of(Edit.of(
                EditKind.PROPOSED, at, List.of(new SpliceWriter(code).replace(at.range(), "the_cure")), "faulty_line"));
        Fix fix = Fix.of(code, edits, List.of(edits), new Fix.Proof(0, 20, ""));
        Run run = new Run(Run.Ending.EXITED, 0, "4", "", 1, 0);
        List<Finding> findings = List.of(new Finding.Seen(step));
        Fault fault = new Fault(
                fix.changes().get(0),
                new Failure(Verdict.WRONG_ANSWER, BOARD, Form.PLAIN, Contest.solve(BOARD, 5), run),
                findings,
                Optional.empty());
        return report(
                level,
                Verdict.WRONG_ANSWER,
                run,
                findings,
                Optional.of(fix).filter(found -> isMended),
                breakdown(isMended ? List.of(fault) : List.of(), List.of(), Optional.empty()));
    }

    private static Breakdown breakdown(List<Fault> faults, List<PartVerdict> parts, Optional<Integer> cut) {
        return new Breakdown(faults, parts, Optional.empty(), Optional.empty(), cut);
    }

    private static String json(Report report) {
        return Json.of(report, "a.py", mended -> "", ENGLISH);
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
        String json = json(report);
        assertThat(json.contains("\"alone\":\"first")).isEqualTo(level == Reveal.FIX);
        assertThat(json.contains("wrong-move")).isEqualTo(level.includes(Reveal.CAUSE));
        assertThat(json.contains("\"line\":2")).isEqualTo(level.includes(Reveal.LINE));
        assertThat(json.contains("\"fix\":null")).isEqualTo(level != Reveal.FIX);
    }

    @Test
    void withNoFixThereIsANextStepButNoLine() {
        Report report = wrongMove(Reveal.FIX, false);

        assertThat(new ReportView(report, ENGLISH).text()).contains("No small edit", "Next:");
        assertThat(json(report)).contains("\"line\":null", "\"fix\":null");
    }

    @Test
    void theReplayOpensAtTheStepThatTheTextTellsOf() {
        ReportView view = new ReportView(wrongMove(Reveal.CAUSE, false), ENGLISH);

        assertThat(view.text()).contains("After right, your program moves up wrongly");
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
                        "",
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
                breakdown(List.of(), parts, Optional.of(2)));
        String text = new ReportView(report, ENGLISH).text();

        assertThat(text.contains("search: WRONG") && text.contains("3 of 32")).isEqualTo(level.includes(Reveal.CAUSE));
        assertThat(text.contains("up (lines 10-38): right")).isEqualTo(level.includes(Reveal.LINE));
        assertThat(text.contains("line 2 drops")).isEqualTo(level.includes(Reveal.LINE));
        assertThat(json(report).contains("[10,38]")).isEqualTo(level.includes(Reveal.LINE));
    }

    static Stream<Finding> findings() {
        Optional<Grid> odd = Optional.of(Grids.of(new long[][] {{0, 4}, {0, 0}}));
        Optional<Direction> up = Optional.of(Direction.UP);
        Stream<Finding> seen = Stream.of(List.<Direction>of(), List.of(Direction.RIGHT))
                .flatMap(way -> {
                    Board before = Play.of(BOARD, way).end();
                    return Stream.of(
                            new Sighting(Sighting.Kind.WRONG_MOVE, way, before, up, odd),
                            new Sighting(Sighting.Kind.CHANGED_BOARD, way, before, Optional.empty(), odd),
                            new Sighting(Sighting.Kind.MISSED_MOVE, way, before, up, Optional.empty()),
                            new Sighting(Sighting.Kind.EXTRA_MOVE, way, before, up, Optional.empty()),
                            new Sighting(Sighting.Kind.MISSED_SCORE, way, before, Optional.empty(), Optional.empty()));
                })
                .map(Finding.Seen::new);
        return Stream.concat(
                seen,
                Stream.of(
                        new Finding.Mistake("greedy", "", List.of(), Optional.empty(), Play.of(BOARD, List.of())),
                        new Finding.Mistake(
                                "wrong-move-count",
                                "",
                                List.of(),
                                Optional.empty(),
                                Play.of(BOARD, List.of(Direction.RIGHT))),
                        new Finding.Halt(Finding.Halt.Kind.ENDLESS, 2, ""),
                        new Finding.Unscored(BOARD, List.of(0)),
                        new Finding.Fact("nothing", List.of()),
                        new Finding.Warning("unused"),
                        new Finding.Fenced(2, "open")));
    }

    @Test
    void everyKindOfFindingHasAnExample() {
        assertThat(findings().map(finding -> (Object) finding.getClass()))
                .contains((Object[]) Finding.class.getPermittedSubclasses());
        assertThat(Finding.among(findings().toList(), Finding.Seen.class)
                        .map(seen -> seen.sighting().kind()))
                .contains(Sighting.Kind.values());
    }

    /** The answer here needs moves, so a replay with none would say that the tile is there from the start. */
    @ParameterizedTest
    @MethodSource("findings")
    void theReplayPlaysMovesThatTheTextNamesFromTheBoardThatItShows(Finding finding) {
        ReportView view = new ReportView(
                report(
                        Reveal.FIX,
                        Verdict.WRONG_ANSWER,
                        new Run(Run.Ending.EXITED, 0, "4", "", 1, 0),
                        List.of(finding),
                        Optional.empty()),
                ENGLISH);
        Play right = view.page().plays().get(0);

        assertThat(view.page().plays()).allMatch(play -> play.board(0).equals(BOARD));
        assertThat(right.moves()).isNotEmpty();
        assertThat(right.grids())
                .containsExactlyElementsOf(Play.of(BOARD, right.moves()).grids());
        String named = right.moves().stream()
                .map(move -> ENGLISH.get("move." + move))
                .collect(Collectors.joining("\\b[^\\n]*\\b"));
        assertThat(view.text()).containsPattern(named);
    }

    @Test
    void aWrongBlocksReplayIsOfItsOwnBoardAndMove() {
        Board row = Board.of(new int[][] {{2, 0}, {2, 0}});
        long[][] made = {{2, 0}, {0, 0}};
        Misplay misplay = new Misplay(
                row,
                Optional.of(Direction.UP),
                row.move(Direction.UP).toArray(),
                made,
                Pass.Outcome.ENDED,
                List.of(Direction.UP),
                List.of());
        PartVerdict part = new PartVerdict(
                PartVerdict.Kind.MOVE,
                PartVerdict.Standing.WRONG,
                "",
                List.of(Direction.UP),
                List.of(1, 2),
                Optional.of(misplay));
        ReportView view = new ReportView(
                report(
                        Reveal.CAUSE,
                        Verdict.WRONG_ANSWER,
                        new Run(Run.Ending.EXITED, 0, "4", "", 1, 0),
                        List.of(),
                        Optional.empty(),
                        breakdown(List.of(), List.of(part), Optional.empty())),
                ENGLISH);

        assertThat(view.text()).contains("moving up goes wrong");
        assertThat(view.page().plays())
                .hasSize(2)
                .allMatch(play -> play.board(0).equals(row) && play.moves().equals(List.of(Direction.UP)));
        assertThat(view.page().plays().get(1).grids().get(1)).isEqualTo(made);
    }

    @Test
    void aClassTableSaysWhatIsWrong() {
        ClassTable table = new ClassTable(
                List.of(Row.of("김".repeat(90), "a.py", wrongMove(Reveal.CAUSE, true), List.of(), ENGLISH)), ENGLISH);
        assertThat(table.text().lines()).allMatch(line -> Columns.width(line) <= 100);
        assertThat(table.text()).contains("loses tiles moving up");
    }
}
