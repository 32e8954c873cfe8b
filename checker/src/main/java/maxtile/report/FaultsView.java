package maxtile.report;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.check.Report;
import maxtile.contest.Symmetry;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Fault;
import maxtile.explain.Finding;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.parts.Misplay;
import maxtile.parts.Pass;
import maxtile.prove.Fix;
import maxtile.replay.Part;

/** The faults of a program that has a fix: for each its place, one sentence, and the row or board that shows it. */
record FaultsView(Report report, Messages messages) {
    /** A larger board, or a longer row, does not fit on one line. */
    private static final int LARGEST_INLINE = 4;

    private static final int LONGEST_ROW = 7;
    private static final int MOST_LISTED_LINES = 4;

    Part part() {
        return new Part.Items(
                report.breakdown().faults().stream()
                        .map(fault -> new Part.Item(
                                report.reveals(Reveal.LINE)
                                        ? place(fault.change()).in(messages)
                                        : "",
                                sentence(fault),
                                evidence(fault).in(messages),
                                "wrong"))
                        .toList(),
                true);
    }

    static Message place(Fix.Change change) {
        List<Integer> lines = change.lines();
        Message where = lines.size() == 1
                ? Message.of("fix.line", lines)
                : lines.size() > MOST_LISTED_LINES
                        ? Message.of("fix.span", lines.get(0), Collections.max(lines))
                        : Message.of("fix.lines", lines);
        return change.functions().isEmpty()
                ? where
                : Message.of(
                        "fault.place",
                        change.functions().stream()
                                .limit(MOST_LISTED_LINES)
                                .map(name -> name + "()")
                                .toList(),
                        where);
    }

    /** The longer texts go on to say where to look, which a fix makes needless. */
    String sentence(Fault fault) {
        String first = cause(fault).in(messages).split("(?<=\\.)\\s", 2)[0];
        return fault.mistakes().isEmpty() ? first : messages.get("fault.named", first, fault.mistakes());
    }

    private static Message cause(Fault fault) {
        List<Finding> findings = fault.findings();
        Failure failure = fault.failure();
        List<Finding.Fact> facts = Finding.among(findings, Finding.Fact.class).toList();
        Stream<Message> named = fault.mistakes().stream()
                .map(name -> Finding.among(findings, Finding.Mistake.class)
                        .filter(mistake ->
                                mistake.name().equals(name) && !mistake.form().isEmpty())
                        .findFirst()
                        .map(mistake -> Message.of(name + "." + mistake.form()))
                        .orElse(Message.of(name)));
        String errors = Finding.among(findings, Finding.Halt.class)
                        .map(Finding.Halt::words)
                        .collect(Collectors.joining())
                + (failure.verdict() == Verdict.CRASHED ? failure.run().errors() : "");
        return Stream.of(
                        named,
                        // The row that is shown goes with the sentence.
                        fault.misplay().stream()
                                .filter(misplay -> misplay.outcome() == Pass.Outcome.ENDED)
                                .map(PartsView::sentence),
                        facts.stream()
                                .filter(fact -> fact.name()
                                        .matches(".*-file|unflushed|uninitialised"
                                                + "|several-readers|reads-nothing|between-cases"))
                                .map(Finding.Fact::message),
                        Endings.meaning(errors).stream().map(meaning -> Message.of("error." + meaning)),
                        Finding.among(findings, Finding.Halt.class).flatMap(halt -> FindingsView.halt(halt).stream()),
                        fault.misplay().stream().map(PartsView::sentence),
                        Finding.sightingAmong(findings).stream().map(SightingView::sentence),
                        Finding.among(findings, Finding.Unscored.class).map(unscored -> Message.of("fault.unscored")),
                        facts.stream()
                                .filter(fact -> !fact.name().matches("one-direction|counted"))
                                .map(Finding.Fact::message))
                .flatMap(Function.identity())
                .findFirst()
                .orElse(Message.of(isSilent(failure) ? "fact.nothing" : "fault." + failure.verdict()));
    }

    private Message evidence(Fault fault) {
        return fault.misplay()
                .filter(misplay -> misplay.outcome() == Pass.Outcome.ENDED
                        && misplay.before().size() <= LONGEST_ROW)
                .flatMap(misplay -> misplay.direction().map(direction -> row(misplay, direction)))
                .orElseGet(() -> onBoard(fault.failure()));
    }

    /** Of the lines that came out wrong, the one with the fewest tiles. */
    private static Message row(Misplay misplay, Direction direction) {
        boolean isColumn = direction == Direction.UP || direction == Direction.DOWN;
        Symmetry turn = isColumn ? Symmetry.TRANSPOSED : Symmetry.SAME;
        long[][] before = turn.of(misplay.before().toArray());
        long[][] right = turn.of(misplay.right());
        long[][] made = turn.of(misplay.made());
        int line = IntStream.range(0, before.length)
                .filter(i -> !Arrays.equals(right[i], made[i]))
                .boxed()
                .min(Comparator.comparingLong(
                        i -> Arrays.stream(before[i]).filter(tile -> tile > 0).count()))
                .orElseThrow();
        // Tiles that cross from one line to another show only on the whole board.
        boolean isOwn =
                Arrays.stream(made[line]).sum() == Arrays.stream(before[line]).sum()
                        || before.length > LARGEST_INLINE
                        || Arrays.stream(made[line])
                                .allMatch(tile -> tile == 0
                                        || Arrays.stream(before[line]).anyMatch(own -> own == tile || 2 * own == tile));
        return isOwn
                ? Message.of(
                        isColumn ? "fault.column" : "fault.row",
                        cells(before[line]),
                        direction,
                        cells(right[line]),
                        cells(made[line]))
                : Message.of(
                        "fault.board",
                        rows(misplay.before().toArray()),
                        direction,
                        rows(misplay.right()),
                        rows(misplay.made()));
    }

    /** For another text's failure too. Of what it printed, only a number is shown. */
    Message onBoard(Failure failure) {
        Board board = failure.board();
        String output = failure.run().output().strip();
        Message where = board.equals(report.failure().orElseThrow().board())
                ? Message.of("fault.below")
                : board.size() > Investigation.SMALL_SIZE
                        ? Message.of("fault.large", board.size())
                        : Message.of("text", board.size() + " / " + rows(board.toArray()));
        Message got = failure.verdict() == Verdict.WRONG_ANSWER && output.matches("-?\\d{1,18}")
                ? Message.of("fault.prints", output)
                : Message.of(isSilent(failure) ? "finding.fact.nothing" : "fault.gives." + failure.verdict());
        return Message.of("fault.answers", where, failure.solution().best(), got);
    }

    private static boolean isSilent(Failure failure) {
        return failure.run().succeeded() && failure.run().output().strip().isEmpty();
    }

    private static String rows(long[][] rows) {
        return Arrays.stream(rows).map(FaultsView::cells).collect(Collectors.joining(" / "));
    }

    private static String cells(long[] line) {
        return Arrays.stream(line).mapToObj(Long::toString).collect(Collectors.joining(" "));
    }
}
