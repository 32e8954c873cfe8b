package maxtile.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import maxtile.contest.Stopped;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.explain.Explainer;
import maxtile.explain.Finding;
import maxtile.explain.SpeedStudy;
import maxtile.messages.Message;
import maxtile.trial.Ledger;
import org.jspecify.annotations.Nullable;

/** One check of one program. It finds a failure, and {@link Repairing} has the stages that follow. */
public final class Check {
    /** Hears of a check as it goes. */
    public interface Listener {
        default void warn(Message warning) {}

        default void progress(Message stage) {}

        /** Told the board and what its answers show, before the search for a fix begins. */
        default void explained(Report report) {}

        /** What to say if the check is stopped from now on. */
        default void ifStopped(Report report) {}

        default Ledger ledger() {
            return Ledger.NONE;
        }
    }

    private final Program program;
    private final Settings settings;
    private final List<Adviser> advisers;
    private final Listener listener;
    private final Set<Message> warned = new HashSet<>();

    private @Nullable Report ifStopped;

    public Check(Program program, Settings settings, Listener listener) {
        this(program, settings, List.of(), listener);
    }

    /** The advisers are asked in turn, before any edit of our own is tried. */
    public Check(Program program, Settings settings, List<Adviser> advisers, Listener listener) {
        this.advisers = advisers;
        this.program = program;
        this.settings = settings;
        this.listener = listener;
    }

    /** If it is stopped after a failure has been found, it reports all that is known by then. */
    public Report run() {
        while (true) {
            try {
                return attempt();
            } catch (Program.Misled misled) {
                ifStopped = null;
            } catch (Stopped stopped) {
                return Optional.ofNullable(ifStopped).orElseThrow(() -> stopped);
            }
        }
    }

    private Report attempt() {
        Investigation investigation = new Investigation(program, settings, this::warn, listener::progress);
        Optional<Evidence> evidence = investigation.run(
                found -> keep(report(investigation, Optional.of(found)).with(Report.Mending.STOPPED_EARLY)));
        if (evidence.isEmpty()
                && investigation.runs().stream().anyMatch(run -> run.output().matches("(?s)\\s.*"))) {
            warn(Message.of("warning.leading-space"));
        }
        if (evidence.isEmpty()) {
            return passed(investigation);
        }
        return settings.reveal().includes(Reveal.CAUSE)
                ? explain(investigation, evidence.get())
                : report(investigation, evidence.map(Evidence::failure));
    }

    /** A variable that was never set may hold a harmless value here, and another on the judge. */
    private Report passed(Investigation investigation) {
        List<String> doubts = program.compilerWarnings().stream()
                .filter(text -> text.contains("uninitialized"))
                .toList();
        doubts.forEach(text -> warn(Message.of("warning.compiler", text)));
        List<Finding> findings = new ArrayList<>();
        doubts.forEach(text -> findings.add(new Finding.Warning(text)));
        if (!investigation.leftOut().isEmpty()) {
            keep(report(investigation, Optional.empty()));
            findings.addAll(new SpeedStudy(investigation.history(), settings.moves()).ofLeftOut());
        }
        return report(investigation, Optional.empty()).with(findings, Optional.empty());
    }

    private void keep(Report report) {
        ifStopped = report;
        listener.ifStopped(report);
    }

    private void warn(Message warning) {
        if (warned.add(warning)) {
            listener.warn(warning);
        }
    }

    private Report explain(Investigation investigation, Evidence evidence) {
        keep(report(investigation, Optional.of(evidence.failure())).with(Report.Mending.STOPPED));
        try (Studies studies = new Studies(evidence, settings, listener::progress)) {
            List<Finding> findings = new Explainer(evidence, studies.symptoms(evidence)).byAnswers();
            Report found = report(investigation, Optional.of(evidence.failure()))
                    .with(findings, Optional.empty())
                    .with(Report.Share.of(evidence, settings));
            keep(found.with(Report.Mending.STOPPED));
            listener.explained(found.with(Report.Mending.PENDING));
            return new Repairing(evidence, studies, found, listener).run(advisers);
        }
    }

    private Report report(Investigation investigation, Optional<Failure> failure) {
        return Report.of(investigation, program, settings, failure);
    }
}
