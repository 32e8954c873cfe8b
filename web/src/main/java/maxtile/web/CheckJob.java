package maxtile.web;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import maxtile.building.BuildHints;
import maxtile.building.Source;
import maxtile.check.Adviser;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.messages.Message;
import maxtile.prove.Fix;
import maxtile.report.ReportView;
import maxtile.suite.Suite;

/** Checks one program. The page stops a check by ending the engine, so it is told beforehand what to show then. */
final class CheckJob implements Check.Listener {
    private final Source source;
    private final Settings settings;

    /** Another version that the user has pasted, or nothing. */
    private final String answer;

    private final Set<Message> warned = new HashSet<>();

    CheckJob(JsonObject job) {
        source = new Source(job.getString("name"), job.getString("source"), List.of());
        answer = job.getString("answer", "");
        settings = new Settings(job.getInt("moves"), Suite.DEFAULT_SEED, List.of(), Reveal.FIX);
    }

    Host.Told run() {
        if (!source.hasCode()) {
            return messages -> Map.of("error", messages.get("check.no-code", source.name()));
        }
        progress(Message.of("progress.building"));
        Builder builder = Builder.of(source);
        List<Message> refusals = new ArrayList<>();
        Builder.Built built = builder.judged(source.text(), refusals::add);
        if (built.failed()) {
            return unbuilt(built);
        }
        try {
            Listing listing = new Listing(source.name(), source.text());
            List<Adviser> advisers = answer.isEmpty() ? List.of() : List.of(question -> Optional.of(answer));
            return told(
                    new Check(new SandboxedProgram(listing, builder, built, refusals, true), settings, advisers, this)
                            .run(),
                    Reveal.FIX);
        } catch (Gap gap) {
            return messages -> Map.of("gap", String.valueOf(gap.getMessage()));
        }
    }

    private Host.Told unbuilt(Builder.Built built) {
        if (!built.gap().isEmpty()) {
            return messages -> Map.of("gap", built.gap());
        }
        if (built.errors().isEmpty()) {
            return messages -> Map.of("error", messages.get("check.no-main", source.name()));
        }
        Optional<Message> hint = BuildHints.of(source, built.errors());
        return messages -> Map.of(
                "unbuilt",
                built.errors(),
                "mayBuild",
                hint.filter(BuildHints::doubtsClang).isPresent(),
                "text",
                hint.map(words -> words.in(messages)).orElse(""));
    }

    @Override
    public void warn(Message warning) {
        if (warned.add(warning)) {
            Host.say("warning", warning);
        }
    }

    @Override
    public void progress(Message stage) {
        Host.say("progress", stage);
    }

    @Override
    public void explained(Report report) {
        Host.tell("explained", told(report, report.line().isPresent() ? Reveal.LINE : Reveal.CAUSE));
    }

    @Override
    public void ifStopped(Report report) {
        Host.tell(
                "ifStopped",
                told(
                        report,
                        report.findings().isEmpty()
                                        && report.breakdown().parts().isEmpty()
                                ? Reveal.BOARD
                                : Reveal.LINE));
    }

    /** One page for each level that has more to say, up to the last. With no failure, nothing is held back. */
    private static Host.Told told(Report report, Reveal last) {
        List<Reveal> levels = Arrays.stream(Reveal.values())
                .filter(level -> report.failure().isPresent() ? last.includes(level) : level == Reveal.CAUSE)
                .filter(level -> level != Reveal.FIX
                        || report.fix().or(report.breakdown()::partial).isPresent()
                        || report.suggestsPruning())
                .toList();
        return messages -> Map.of(
                "pages",
                levels.stream()
                        .map(level -> new ReportView(report.upTo(level), messages)
                                .page()
                                .data())
                        .toList(),
                "verdict",
                report.verdict().toString(),
                "line",
                report.line().orElse(0),
                "mended",
                report.fix().or(report.breakdown()::partial).map(Fix::source).orElse(""),
                "isWhole",
                report.fix().isPresent(),
                "question",
                report.question().map(question -> question.in(messages)).orElse(""));
    }
}
