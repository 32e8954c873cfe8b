package maxtile.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import maxtile.building.LightHeaders;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Reveal;
import maxtile.explain.Explainer;
import maxtile.explain.Finding;
import maxtile.fence.Fence;
import maxtile.mend.Fix;
import maxtile.mend.Leads;
import maxtile.mend.Mender;
import maxtile.messages.Message;
import maxtile.parts.PartVerdict;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Token;
import maxtile.trial.Workshop;

/** The last stage of a check: takes a failing program apart, and mends it as far as the report may show. */
final class Repairing implements Mender.Referee {
    private static final int MOST_LINES = 1000;
    private static final int MOST_CHARACTERS = 64_000;

    private final Program program;
    private final Evidence evidence;
    private final Explainer explainer;
    private final Report explained;
    private final Consumer<Message> progress;
    private final Consumer<Report> interim;
    private Optional<Report> search = Optional.empty();

    /** The last listener hears of the report once the parts are judged, before the search for a fix. */
    Repairing(
            Evidence evidence,
            Explainer explainer,
            Report explained,
            Consumer<Message> progress,
            Consumer<Report> interim) {
        this.evidence = evidence;
        this.explainer = explainer;
        this.explained = explained;
        this.progress = progress;
        this.interim = interim;
        program = evidence.history().program;
    }

    Report run() {
        Listing listing = program.listing();
        Workshop workshop = program.workshop().orElse(null);
        Dialect dialect = Dialect.of(listing.name()).orElse(null);
        if (workshop == null || dialect == null) {
            return explained.with(Report.Mending.UNAVAILABLE);
        }
        if (listing.lines().size() > MOST_LINES || listing.text().length() > MOST_CHARACTERS) {
            return explained.with(Report.Mending.TOO_LONG);
        }
        Optional<Finding> fenced = neededExit(workshop, dialect);
        if (fenced.isPresent()) {
            return explained
                    .with(
                            Stream.concat(explained.findings().stream(), fenced.stream())
                                    .toList(),
                            Optional.empty())
                    .with(Report.Mending.FENCED);
        }
        IntConsumer spending = percent -> progress.accept(
                Message.of("progress.mending", percent, workshop.longestSearch().toMillis() / 1000));
        spending.accept(0);
        Mender.Task task = new Mender.Task(
                new Code(listing.text(), dialect),
                explained.settings().moves(),
                evidence.failure().form(),
                new Mender.Clues(evidence.failing(), Explainer.leads(explained.findings())),
                output(),
                explained.reveals(Reveal.LINE));
        Mender.Result result = new Mender(workshop, task, this, spending).mend();
        Optional<Fix> fix = result.fix();
        Breakdown breakdown = breakdown(result.parts(), fix, result.partial(), result.cut());
        return explained
                .with(heldAgainst(fix, breakdown.allowing(explained.findings())), fix)
                .with(breakdown)
                .with(
                        switch (result.ending()) {
                            case FINISHED -> Report.Mending.DONE;
                            case OUT_OF_TIME -> Report.Mending.OUT_OF_TIME;
                            case TOO_SLOW -> Report.Mending.TOO_SLOW;
                        });
    }

    private Breakdown breakdown(
            List<PartVerdict> parts, Optional<Fix> fix, Optional<Fix> partial, Optional<Integer> cut) {
        boolean isSearchWrong =
                parts.stream().anyMatch(part -> part.kind() == PartVerdict.Kind.SEARCH && part.isWrong());
        return new Breakdown(
                parts,
                search.filter(report -> isSearchWrong)
                        .map(report -> report.with(heldAgainst(fix, report.findings()), Optional.empty())),
                partial,
                cut);
    }

    private List<Finding> heldAgainst(Optional<Fix> fix, List<Finding> findings) {
        return fix.map(found -> explainer.heldAgainst(found, findings)).orElse(findings);
    }

    /** A program that needs what the fence disarms would fail with every edit. */
    private Optional<Finding> neededExit(Workshop workshop, Dialect dialect) {
        String text = program.listing().text();
        List<Token> exits = program.fencesCopies() ? Fence.exitsIn(text, dialect) : List.of();
        if (exits.isEmpty()) {
            return Optional.empty();
        }
        Failure failure = evidence.failure();
        try (Workshop.Draft copy = workshop.draft(text)) {
            boolean works = copy.isBuilt()
                    && (!failure.run().succeeded()
                            || output() == Mender.Output.MORE
                            || copy.run(
                                            0,
                                            failure.form().input(failure.board()),
                                            program.limits().time())
                                    .succeeded());
            return works
                    ? Optional.empty()
                    : Optional.of(
                            new Finding.Fenced(exits.get(0).line(), exits.get(0).text()));
        }
    }

    private Mender.Output output() {
        List<String> outputs = evidence.history().runs().values().stream()
                .map(run -> run.output().strip())
                .filter(output -> !output.isEmpty())
                .toList();
        return outputs.isEmpty()
                ? Mender.Output.NOTHING_YET
                : outputs.stream().allMatch(output -> output.matches("-?\\d+"))
                        ? Mender.Output.ONE_NUMBER
                        : Mender.Output.MORE;
    }

    @Override
    public Mender.Ruling confirm(String source) {
        progress.accept(Message.of("progress.confirming"));
        return new Confirmation(program, explained.settings(), evidence.failure()).of(source);
    }

    /** Its lines are not the user's, so only the names of its mistakes lead anywhere. */
    @Override
    public Optional<Mender.Clues> study(String source) {
        progress.accept(Message.of("progress.isolating"));
        try (Program isolated = program.rebuilt(LightHeaders.in(source))
                .or(() -> program.rebuilt(source))
                .orElse(null)) {
            if (isolated == null) {
                return Optional.empty();
            }
            Investigation investigation =
                    new Investigation(isolated, explained.upTo(Reveal.CAUSE).settings(), warning -> {}, stage -> {});
            return investigation.run(failure -> {}).map(found -> {
                List<Finding> findings = new Explainer(found)
                        .nameOrExplain().stream()
                                .filter(finding -> !blamesMove(finding))
                                .toList();
                search = Optional.of(
                        Report.of(investigation, isolated, explained.settings(), Optional.of(found.failure()))
                                .with(findings, Optional.empty())
                                .upTo(Reveal.CAUSE));
                return new Mender.Clues(
                        found.failing(), new Leads(Explainer.leads(findings).mistakes(), Set.of()));
            });
        }
    }

    private static boolean blamesMove(Finding finding) {
        return (finding instanceof Finding.Seen seen
                        && seen.sighting().whereSeen().isPresent())
                || (finding instanceof Finding.Mistake mistake
                        && mistake.example().isPresent());
    }

    @Override
    public void judged(List<PartVerdict> parts) {
        Breakdown breakdown = breakdown(parts, Optional.empty(), Optional.empty(), Optional.empty());
        interim.accept(explained
                .with(breakdown.allowing(explained.findings()), Optional.empty())
                .with(breakdown)
                .with(Report.Mending.SEARCHING));
    }
}
