package maxtile.check;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import maxtile.contest.Contest;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Verdict;
import maxtile.edits.Edit;
import maxtile.explain.FileUse;
import maxtile.explain.Finding;
import maxtile.explain.Symptoms;
import maxtile.fence.Fence;
import maxtile.mend.Mender;
import maxtile.mend.Output;
import maxtile.messages.Message;
import maxtile.prove.Fix;
import maxtile.source.Code;
import maxtile.trial.Workshop;

/** The stages between a failure and its report. They stand here, in {@link #run}, and go one way. */
final class Repairing {
    private final Program program;
    private final Evidence evidence;
    private final Studies studies;
    private final Report found;
    private final Check.Listener listener;

    /** The report has what the program's answers alone show. */
    Repairing(Evidence evidence, Studies studies, Report found, Check.Listener listener) {
        this.evidence = evidence;
        this.studies = studies;
        this.found = found;
        this.listener = listener;
        program = evidence.history().program;
    }

    Report run(List<Adviser> advisers) {
        Listing listing = program.listing();
        if (program.workshop().isEmpty() || listing.code().isEmpty()) {
            return found.with(program.workshop().isEmpty() ? Report.Mending.UNAVAILABLE : Report.Mending.TOO_LONG);
        }
        Code code = listing.code().orElseThrow();
        // 1. Give it the standard streams, without which none of its other faults shows.
        List<Edit> streams = Finding.among(found.findings(), Finding.Fact.class)
                        .anyMatch(fact -> fact.name().endsWith("-file"))
                ? FileUse.of(evidence, code).edits()
                : List.of();
        Optional<Evidence> working = studies.of(Edit.apply(code.tokens.text, streams));
        if (isFenced(code, working)) {
            return fenced(code);
        }
        // 2. Take other versions to the prover.
        Account account = new Account(code, studies, evidence);
        Proposals proposals = new Proposals(
                code, studies, found.settings(), working.orElse(evidence).failing(), account::breakdownOf);
        Report report = found;
        for (Adviser adviser : advisers) {
            report = report.with(proposals
                    .consult(adviser, Question.of(listing, found.settings(), program.limits(), evidence.failure()))
                    .or(report::proposal));
        }
        // 3. Take our own edits to it.
        Optional<Mender.Result> searched =
                proposals.fix().isEmpty() ? search(code, streams, working, proposals) : Optional.empty();
        // 4. Explain each fault alone, or else what is sure.
        Optional<Fix> fix = proposals.fix();
        if (fix.isPresent()) {
            fix.get()
                    .edits()
                    .forEach(edit -> listener.ledger().succeeded(edit.kind().toString()));
            // A change that only keeps a copy from the fence mends nothing.
            return fix.get().changes().stream().anyMatch(change -> hasMetTheFence(studies.of(change.alone())))
                    ? fenced(code)
                    : account.ofFix(report.with(Report.Mending.DONE), fix.get());
        }
        if (searched.isEmpty() && streams.isEmpty()) {
            return report.with(Report.Mending.NOT_TRIED);
        }
        Mender.Result result = searched.orElse(new Mender.Result(Mender.Stop.FINISHED, streams, Optional.empty()));
        boolean isWorse = makesWorse(code, result, working.orElse(evidence));
        return account.ofPartial(
                report.with(endingOf(result.stop())),
                proposals.prover().unproven(isWorse ? streams : result.edits()),
                result.cut().filter(line -> !isWorse),
                Output.of(working.orElse(evidence).history().runs().values()));
    }

    /** Empty where the program is merely slow, or its streams were all that was wrong. */
    private Optional<Mender.Result> search(
            Code code, List<Edit> streams, Optional<Evidence> working, Proposals proposals) {
        if (working.isEmpty()) {
            proposals.prove(streams);
            return Optional.empty();
        }
        if (isMerelySlow(working.get())) {
            return Optional.empty();
        }
        Workshop workshop = program.workshop().orElseThrow();
        IntConsumer spending = percent -> listener.progress(
                Message.of("progress.mending", percent, workshop.longestSearch().toMillis() / 1000));
        spending.accept(0);
        Mender.Task task = new Mender.Task(
                code,
                found.settings().moves(),
                studies.form(),
                streams,
                new Mender.Clues(
                        working.get().failing(), Symptoms.leads(working.get(), studies.symptoms(working.get()))),
                Output.of(working.get().history().runs().values()));
        return Optional.of(new Mender(workshop, task, proposals, spending, listener.ledger()).mend());
    }

    /** No small edit makes a search quick, and trying would wait out every variant.  */
    private boolean isMerelySlow(Evidence of) {
        return of.failure().verdict() == Verdict.TOO_SLOW
                && Finding.among(studies.symptoms(of), Finding.Halt.class)
                        .findAny()
                        .isEmpty()
                && (of.failure().board().size() > Investigation.SMALL_SIZE
                        || found.settings().moves() > Contest.MOVES);
    }

    /** Whether the edits of a search that found no fix lower the share of boards right. */
    private boolean makesWorse(Code code, Mender.Result result, Evidence working) {
        return result.stop() != Mender.Stop.TOO_SLOW
                && studies.of(Edit.apply(code.tokens.text, result.edits()))
                        .filter(rest -> !rest.equals(working))
                        .filter(rest -> Report.Share.of(rest, found.settings()).right()
                                < Report.Share.of(working, found.settings()).right())
                        .isPresent();
    }

    private static Report.Mending endingOf(Mender.Stop stop) {
        return switch (stop) {
            case TOO_SLOW -> Report.Mending.TOO_SLOW;
            case OUT_OF_TIME -> Report.Mending.OUT_OF_TIME;
            case MENDED, FINISHED -> Report.Mending.DONE;
        };
    }

    /** A program that needs what the fence disarms would fail with every edit. */
    private boolean isFenced(Code code, Optional<Evidence> working) {
        if (!program.fencesCopies()
                || Fence.exitsIn(code.tokens.text, code.dialect).isEmpty()) {
            return false;
        }
        if (!working.equals(Optional.of(evidence))) {
            return hasMetTheFence(working);
        }
        try (Program copy = program.sketched(code.tokens.text).orElse(null)) {
            Failure failure = evidence.failure();
            return copy == null
                    || (failure.run().succeeded()
                            && !copy.runAlone(
                                            failure.form().input(failure.board()),
                                            program.limits().time())
                                    .succeeded());
        }
    }

    private boolean hasMetTheFence(Optional<Evidence> study) {
        return study.filter(other -> !other.equals(evidence))
                .map(other -> other.failure().run())
                .filter(run -> Fence.hasStopped(run.exitCode(), run.errors()))
                .isPresent();
    }

    private Report fenced(Code code) {
        Stream<Finding> exit = Fence.exitsIn(code.tokens.text, code.dialect).stream()
                .limit(1)
                .map(first -> new Finding.Fenced(first.line(), first.text()));
        return found.with(Stream.concat(found.findings().stream(), exit).toList(), Optional.empty())
                .with(Report.Mending.FENCED);
    }
}
