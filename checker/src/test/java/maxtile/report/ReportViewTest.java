package maxtile.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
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
import maxtile.edits.EditKind;
import maxtile.explain.Finding;
import maxtile.mend.Fix;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.parts.Pass;
import maxtile.replay.Play;
import maxtile.watch.Grid;
import maxtile.watch.Grids;
import maxtile.watch.Place;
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
                new Fix.Proof(0, 20));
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

    static Stream<Finding> findings() {
        Grid start = Grids.of(BOARD.toArray());
        Grid moved = Grids.of(BOARD.move(Direction.RIGHT).toArray());
        Grid odd = Grids.of(new long[][] {{0, 4}, {0, 0}});
        Sighting.Scene scene = new Sighting.Scene("", Set.of(2));
        Stream<Finding> seen = Stream.of(List.<Direction>of(), List.of(Direction.RIGHT))
                .flatMap(way -> {
                    Grid before = way.isEmpty() ? start : moved;
                    return Stream.of(
                            new Sighting.WrongMove(way, before, Direction.UP, odd, false, scene),
                            new Sighting.LeftOver(way, before, odd, scene),
                            new Sighting.WrongStart(way, before, odd, odd, true),
                            new Sighting.WrongStart(way, before, odd, odd, false),
                            new Sighting.MissedMove(way, before, Direction.UP),
                            new Sighting.ExtraMove(way, before, Direction.UP),
                            new Sighting.MissedScore(way, before));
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
                        new Finding.Halt(Finding.Halt.Kind.ENDLESS, new Place("", 2), ""),
                        new Finding.Unscored(BOARD, List.of(0)),
                        new Finding.Fact("nothing", List.of()),
                        new Finding.Warning("unused"),
                        new Finding.Fenced(2, "open"),
                        new Finding.Unwatched(Message.of("unwatched.build"))));
    }

    @Test
    void everyKindOfFindingHasAnExample() {
        assertThat(findings().map(finding -> (Object) finding.getClass()))
                .contains((Object[]) Finding.class.getPermittedSubclasses());
        assertThat(Finding.among(findings().toList(), Finding.Seen.class)
                        .map(seen -> (Object) seen.sighting().getClass()))
                .contains((Object[]) Sighting.class.getPermittedSubclasses());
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
                        new Breakdown(List.of(part), Optional.empty(), Optional.empty(), Optional.empty())),
                ENGLISH);

        assertThat(view.text()).contains("moving up goes wrong");
        assertThat(view.page().plays())
                .hasSize(2)
                .allMatch(play -> play.board(0).equals(row) && play.moves().equals(List.of(Direction.UP)));
        assertThat(view.page().plays().get(1).grids().get(1)).isEqualTo(made);
    }

    @Test
    void aClassTableSaysWhatIsWrong() {
        ClassTable table = new ClassTable(ENGLISH);
        table.add("a.py", wrongMove(Reveal.CAUSE, true));

        assertThat(table.text()).contains("loses tiles moving up");
    }
}
