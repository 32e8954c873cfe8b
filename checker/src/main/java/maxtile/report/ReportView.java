package maxtile.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.check.Report;
import maxtile.contest.Run;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Finding;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.prove.Fix;
import maxtile.replay.Columns;
import maxtile.replay.Page;
import maxtile.replay.Part;
import maxtile.replay.PlainText;

/** A check's report in words, for a terminal or a page. Nothing beyond its level gets into either. */
public record ReportView(Report report, Messages messages) {
    public String text() {
        String body = text(parts());
        return Columns.wrapped(heading(), "") + (report.failure().isEmpty() ? "\n" : "\n\n") + body;
    }

    private String text(List<Part> parts) {
        return parts.stream().map(part -> PlainText.of(part, messages)).collect(Collectors.joining("\n\n"));
    }

    public Page page() {
        return page(heading(), parts());
    }

    /** The replay stands beside the faults, or else beside the first boards that it plays. */
    private Page page(String heading, List<Part> parts) {
        Replay replay = Replay.of(report, messages);
        int beside = IntStream.range(0, parts.size())
                .filter(i -> listsFaults()
                        ? parts.get(i) instanceof Part.Items
                        : replay.isOfAStep() ? parts.get(i) instanceof Part.Panels : parts.get(i) instanceof Part.Input)
                .findFirst()
                .orElse(parts.size());
        int after = Math.min(parts.size(), beside + (listsFaults() ? 1 : 2));
        return new Page(heading, parts, replay.plays(), new Page.Step(replay.label(), after), messages);
    }

    /** For a student of a class. It has all the source, and the notes come first. */
    public Page studentPage(String student, List<Message> notes) {
        List<Part> parts = new ArrayList<>(
                notes.stream().map(note -> new Part.Words(note.in(messages))).toList());
        parts.addAll(parts());
        Set<Integer> marked = new HashSet<>(report.fix()
                .or(report.breakdown()::partial)
                .map(Fix::lines)
                .orElse(report.line().stream().toList()));
        List<String> lines = report.listing().lines();
        parts.add(new Part.Source(lines, 1, lines.size(), report.reveals(Reveal.LINE) ? marked : Set.of()));
        return page(Messages.printable(student) + ": " + heading(), parts);
    }

    private String heading() {
        Report.Usage usage = report.usage();
        if (report.failure().isEmpty()) {
            return report.verdict() == Verdict.INCOMPLETE
                    ? messages.get(
                            "report.incomplete", usage.boards(), usage.leftOut().size())
                    : usage.refusals().isEmpty() ? passed() : messages.get("report.passed-here", usage.refusals());
        }
        boolean flooded = report.failure().get().run().ending() == Run.Ending.FLOODED;
        Message verdict = Message.of(
                flooded ? "report.flooded" : "report." + report.verdict(),
                seconds(usage.limits().time().toMillis()),
                usage.limits().megabytes());
        int faults = report.breakdown().faults().size();
        return faults == 0
                ? verdict.in(messages)
                : messages.get(faults == 1 ? "report.one-fault" : "report.faults", verdict, faults)
                        + share().map(share -> " " + share.in(messages)).orElse("");
    }

    private String passed() {
        int moves = report.settings().moves();
        return messages.get(
                moves == 1 ? "report.passed-one" : "report.passed",
                report.usage().boards(),
                moves);
    }

    static String seconds(long millis) {
        return (millis / 1000 + "." + Long.toString(1000 + millis % 1000).substring(1)).replaceAll("\\.?0+$", "");
    }

    private List<Part> parts() {
        if (report.verdict() == Verdict.INCOMPLETE) {
            int smallest = report.usage().leftOut().stream()
                    .mapToInt(Board::size)
                    .min()
                    .orElseThrow();
            Paragraphs reasons = new Paragraphs(messages);
            reasons.say(Message.of("report.left-out", smallest));
            Finding.among(report.findings(), Finding.Fact.class).forEach(fact -> reasons.say(fact.message()));
            return reasons.parts();
        }
        if (report.failure().isEmpty()) {
            String passed = report.usage().refusals().isEmpty() ? "" : passed() + "\n";
            return List.of(new Part.Words(passed + usage() + "\n" + messages.get("report.no-proof")));
        }
        return ofFailure(report.failure().get());
    }

    /** With a fix it opens with the faults, and the board comes last. So does a large board without one. */
    private List<Part> ofFailure(Failure failure) {
        Paragraphs paragraphs = new Paragraphs(messages);
        PartsView parts = new PartsView(report, paragraphs);
        FixView fixes = new FixView(report, paragraphs);
        boolean isBoardLast = listsFaults() || failure.board().size() > Investigation.SMALL_SIZE;
        if (!isBoardLast) {
            writeFailure(paragraphs);
        }
        if (listsFaults()) {
            paragraphs.add(new FaultsView(report, messages).part());
            writeProposal(paragraphs);
            fixes.writeFix(report.fix().orElseThrow());
            parts.writeChecklist();
        } else {
            share().ifPresent(paragraphs::say);
            writeProposal(paragraphs);
            parts.writeChecklist();
            parts.writeStories();
            new FindingsView(report, paragraphs).write();
            report.breakdown().rest().ifPresent(rest -> writeRest(rest, paragraphs));
            fixes.writeWithoutFix();
        }
        if (report.reveals(Reveal.LINE)) {
            paragraphs.say(Finding.among(report.findings(), Finding.Warning.class)
                    .map(warning -> Message.of("report.compiler", warning.text()))
                    .toList());
        }
        paragraphs.say(report.usage().refusals().stream()
                .map(refusal -> Message.of("refusal", refusal))
                .toList());
        if (isBoardLast) {
            paragraphs.say(Message.of("report.board"));
            writeFailure(paragraphs);
        }
        return paragraphs.parts();
    }

    private boolean listsFaults() {
        return !report.breakdown().faults().isEmpty();
    }

    private Optional<Message> share() {
        return Optional.of(report.share())
                .filter(share -> share.boards() > 0)
                .map(share -> Message.of("part.share", share.right(), share.boards()));
    }

    private void writeProposal(Paragraphs paragraphs) {
        report.proposal()
                .filter(proposal -> report.reveals(Reveal.CAUSE))
                .ifPresent(proposal -> paragraphs.say(Message.of(
                        "proposal." + proposal.name(),
                        proposal.failure()
                                .<Object>map(new FaultsView(report, messages)::onBoard)
                                .orElse(""))));
    }

    private void writeRest(Report rest, Paragraphs paragraphs) {
        paragraphs.say(Message.of(
                "part.rest",
                new FaultsView(report, messages).onBoard(rest.failure().orElseThrow())));
        new FindingsView(rest, paragraphs).write();
    }

    private void writeFailure(Paragraphs paragraphs) {
        Failure failure = report.failure().orElseThrow();
        paragraphs.add(new Part.Input(failure.form().input(failure.board()).text()));
        String output = failure.run().output();
        List<Direction> winning = failure.solution().moves();
        paragraphs.say(
                Message.of(
                        failure.form().earlier().isEmpty() ? "report.answers" : "report.last-answers",
                        failure.solution().best(),
                        output.trim().isEmpty() ? Message.of("report.nothing") : PlainText.ending(output)),
                winning.isEmpty() ? Message.of("report.at-start") : Message.of("report.winning", winning));
        paragraphs.say(Endings.of(failure, report.settings().reveal()));
        Endings.errorOutput(failure, report.settings().reveal())
                .ifPresent(words -> paragraphs.add(new Part.Verbatim(words.in(messages))));
    }

    private String usage() {
        Report.Usage usage = report.usage();
        if (usage.slowestMillis() == 0) {
            return messages.get("report.untimed");
        }
        Message memory = usage.peakKilobytes() == 0
                ? Message.of("report.no-memory")
                : Message.of(
                        "report.memory",
                        (usage.peakKilobytes() + 1023) / 1024,
                        usage.limits().megabytes());
        return messages.get(
                "report.usage",
                seconds(usage.slowestMillis()),
                seconds(usage.limits().time().toMillis()),
                memory);
    }
}
