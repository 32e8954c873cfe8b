package maxtile.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import maxtile.contest.Contest;
import maxtile.contest.Run;
import maxtile.contest.Stopped;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Explainer;
import maxtile.explain.Finding;
import maxtile.mend.Fix;
import maxtile.mend.Mender;
import maxtile.mend.Workshop;
import maxtile.messages.Message;
import maxtile.source.Dialect;
import org.jspecify.annotations.Nullable;

/** One check of one program. Each stage takes what the one before it found, and none runs unless it is to be shown. */
public final class Check {
    /** Hears of a check as it goes. */
    public interface Listener {
        default void warn(Message warning) {}

        default void progress(Message stage) {}

        /** The board and the cause, before the search for a fix begins. */
        default void explained(Report report) {}

        /** What to say if the check is stopped from now on. */
        default void ifStopped(Report report) {}
    }

    private final Program program;
    private final Settings settings;
    private final Listener listener;
    private final Set<Message> warned = new HashSet<>();

    private @Nullable Report ifStopped;

    public Check(Program program, Settings settings, Listener listener) {
        this.program = program;
        this.settings = settings;
        this.listener = listener;
    }

    /** If it is stopped after a failure has been found, it reports all that is known by then. */
    public Report run() {
        ifStopped = null;
        Investigation investigation = new Investigation(program, settings, this::warn, listener::progress);
        try {
            Optional<Evidence> evidence = investigation.run(
                    found -> keep(report(investigation, Optional.of(found)).with(Report.Mending.STOPPED_EARLY)));
            if (evidence.isEmpty()
                    && investigation.runs().stream()
                            .anyMatch(run -> run.output().matches("(?s)\\s.*"))) {
                warn(Message.of("warning.leading-space"));
            }
            if (evidence.isEmpty()) {
                return passed(investigation);
            }
            return settings.reveal().includes(Reveal.CAUSE)
                    ? explain(investigation, evidence.get())
                    : report(investigation, evidence.map(Evidence::failure));
        } catch (Program.Misled misled) {
            return run();
        } catch (Stopped stopped) {
            return Optional.ofNullable(ifStopped).orElseThrow(() -> stopped);
        }
    }

    /** A variable that was never set may hold a harmless value here, and another on the judge. */
    private Report passed(Investigation investigation) {
        List<String> doubts = program.compilerWarnings().stream()
                .filter(text -> text.contains("uninitialized"))
                .toList();
        doubts.forEach(text -> warn(Message.of("warning.compiler", text)));
        return report(investigation, Optional.empty())
                .with(doubts.stream().<Finding>map(Finding.Warning::new).toList(), Optional.empty());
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
        Explainer explainer = new Explainer(evidence);
        List<Finding> findings = explainer.explain();
        Report explained =
                report(investigation, Optional.of(evidence.failure())).with(findings, Optional.empty());
        if (!settings.reveal().includes(Reveal.LINE) || isMerelySlow(evidence.failure(), findings)) {
            return explained;
        }
        Optional<Workshop> workshop = program.workshop();
        Optional<Dialect> dialect = Dialect.of(program.listing().name());
        if (workshop.isEmpty() || dialect.isEmpty()) {
            return explained.with(Report.Mending.UNAVAILABLE);
        }
        keep(explained.with(Report.Mending.STOPPED));
        listener.explained(explained);
        listener.progress(Message.of("progress.mending", 0));
        Mender.Task task = new Mender.Task(
                program.listing().text(),
                dialect.get(),
                settings.moves(),
                evidence.failure().form(),
                evidence.failing(),
                Explainer.leads(findings));
        Examiner examiner = new Examiner(program, settings, evidence.failure(), listener::progress);
        Mender mender = new Mender(
                workshop.get(), task, examiner, percent -> listener.progress(Message.of("progress.mending", percent)));
        Optional<Fix> fix = mender.mend();
        return explained
                .with(fix.map(explainer::heldAgainst).orElse(findings), fix)
                .with(fix.isEmpty() && mender.foundSlowFix() ? Report.Mending.TOO_SLOW : Report.Mending.DONE);
    }

    /** No small edit makes a search quick, and trying would wait out every variant. */
    private boolean isMerelySlow(Failure found, List<Finding> findings) {
        return found.verdict() == Verdict.TOO_SLOW
                && Finding.among(findings, Finding.Halt.class).findAny().isEmpty()
                && (found.board().size() > Investigation.SMALL_SIZE || settings.moves() > Contest.MOVES);
    }

    private Report report(Investigation investigation, Optional<Failure> failure) {
        List<Run> runs = investigation.runs();
        Report.Usage usage = new Report.Usage(
                runs.size(),
                investigation.leftOut(),
                program.runsAtJudgesSpeed()
                        ? runs.stream().mapToLong(Run::millis).max().orElse(0)
                        : 0,
                runs.stream().mapToLong(Run::peakKilobytes).max().orElse(0),
                program.limits());
        return new Report(
                settings, usage, program.listing(), failure, List.of(), Report.Mending.NOT_TRIED, Optional.empty());
    }
}
