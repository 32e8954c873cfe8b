package maxtile.report;

import java.util.List;
import java.util.Optional;
import maxtile.check.Report;
import maxtile.diagnosis.Failure;
import maxtile.explain.Fault;
import maxtile.explain.Finding;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.parts.Misplay;
import maxtile.parts.Pass;
import maxtile.replay.Play;

/**
 * What a report's page plays: the first step that its text tells of, or else the way to the answer.
 *
 * @param label says which
 */
record Replay(String label, List<Play> plays, boolean isOfAStep) {
    static Replay of(Report report, Messages messages) {
        Failure failure = report.failure().orElse(null);
        if (failure == null) {
            return new Replay("", List.of(), false);
        }
        Fault fault = report.breakdown().faults().stream().findFirst().orElse(null);
        if (fault != null) {
            return fault.misplay()
                    .flatMap(misplay -> ofMove(misplay, Message.of("replay.fault"), messages))
                    .orElseGet(
                            () -> ofFindings(fault.failure(), fault.findings(), Message.of("replay.fault"), messages));
        }
        Report told = report.breakdown().rest().orElse(report);
        return report.breakdown().parts().stream()
                .flatMap(part ->
                        part.misplay().flatMap(misplay -> ofMove(misplay, PartsView.title(part), messages)).stream())
                .findFirst()
                .orElseGet(() -> ofFindings(
                        told.failure().orElseThrow(),
                        told.findings(),
                        Message.of(told.equals(report) ? "replay.counterexample" : "replay.rest"),
                        messages));
    }

    private static Optional<Replay> ofMove(Misplay misplay, Message whose, Messages messages) {
        return misplay.direction()
                .filter(direction -> misplay.outcome() == Pass.Outcome.ENDED)
                .map(direction -> new Replay(
                        messages.get("replay.move", whose, direction),
                        List.of(
                                Play.of(misplay.before(), List.of(direction))
                                        .captioned(messages.get("report.right-play")),
                                new Play(
                                        messages.get("panel.yours"),
                                        List.of(direction),
                                        List.of(misplay.before().toArray(), misplay.made()))),
                        true));
    }

    private static Replay ofFindings(Failure failure, List<Finding> findings, Message whose, Messages messages) {
        Play right = Play.of(failure.board(), failure.solution().moves()).captioned(messages.get("report.right-play"));
        Optional<Replay> ofStep = Finding.sightingAmong(findings)
                .map(seen -> new Replay(
                        messages.get("replay.step", whose),
                        new SightingView(seen, messages).plays(failure.board()),
                        true));
        return ofStep.or(() -> Finding.among(findings, Finding.Mistake.class)
                        .findFirst()
                        .map(mistake -> new Replay(
                                messages.get("replay.mistake", whose),
                                List.of(
                                        mistake.example().isEmpty()
                                                ? right
                                                : Play.of(
                                                                failure.board(),
                                                                mistake.play().moves())
                                                        .captioned(right.caption()),
                                        mistake.play().captioned(messages.get("report.mistaken-play"))),
                                false)))
                .filter(replay ->
                        replay.plays.stream().anyMatch(play -> !play.moves().isEmpty()))
                .orElse(new Replay(messages.get("replay.answer", whose), List.of(right), false));
    }
}
