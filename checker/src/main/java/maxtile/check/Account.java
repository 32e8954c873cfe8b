package maxtile.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Verdict;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.explain.Checklist;
import maxtile.explain.Explainer;
import maxtile.explain.Fault;
import maxtile.explain.Finding;
import maxtile.mend.Output;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.parts.Survey;
import maxtile.prove.Fix;
import maxtile.source.Code;
import maxtile.watch.Sighting;

/** Explains a failure once the search for a fix is over: each fault alone, or with no whole fix, what is sure. */
final class Account {
    private final Code code;
    private final Studies studies;
    private final Evidence evidence;
    private final Map<List<Fix.Change>, Breakdown> breakdowns = new HashMap<>();

    Account(Code code, Studies studies, Evidence evidence) {
        this.code = code;
        this.studies = studies;
        this.evidence = evidence;
    }

    Report ofFix(Report report, Fix fix) {
        List<Fault> faults = breakdownOf(fix).faults();
        Stream<Finding> warnings =
                evidence.history().program.compilerWarnings().stream().map(Finding.Warning::new);
        return report.with(faults.size() == 1 ? faults.get(0).findings() : warnings.toList(), Optional.of(fix))
                .with(breakdownOf(fix));
    }

    /** It is worked out once, and that may be before the fix is proven. */
    Breakdown breakdownOf(Fix fix) {
        return breakdowns.computeIfAbsent(fix.changes(), changes -> {
            Survey mended = Survey.of(studies.variantsOf(code), fix.edits(), studies.form());
            Checklist checklist = new Checklist(mended);
            List<Fault> faults = changes.stream()
                    .map(change -> fault(change, mended, checklist, changes.size() == 1))
                    .toList();
            return new Breakdown(faults, checklist.parts(true), Optional.empty(), Optional.empty(), Optional.empty());
        });
    }

    private Survey without(Fix.Change change, Survey mended) {
        return mended.retried(
                studies.variantsOf(code), Edit.without(mended.edits(), change.edits()), studies.form(), block -> true);
    }

    private Fault fault(Fix.Change change, Survey mended, Checklist checklist, boolean isOnly) {
        Evidence alone = studies.of(change.alone()).orElseThrow();
        List<Finding> symptoms = studies.symptoms(alone);
        if (isOfStreams(change)
                || alone.failure().verdict() == Verdict.EXTRA_OUTPUT
                || Finding.among(symptoms, Finding.Fact.class)
                        .anyMatch(fact -> fact.name().matches(".*-file|unflushed|several-readers|reads-nothing"))) {
            checklist.note(PartVerdict.Kind.OUTPUT, PartVerdict.Standing.WRONG);
            return new Fault(change, alone.failure(), symptoms, Optional.empty());
        }
        Survey survey = without(change, mended);
        Optional<Misplay> misplay =
                checklist.add(change.edits(), survey, alone.failure().board().size() > Investigation.SMALL_SIZE);
        Explainer.Seat seat = misplay.isPresent() ? Explainer.Seat.MOVE : Explainer.Seat.of(survey);
        Explainer explainer = new Explainer(alone, symptoms);
        // A step is of the counterexample only where this is the program as it was handed in.
        boolean watches = seat != Explainer.Seat.UNKNOWN
                && (isOnly || (misplay.isEmpty() && alone.models().isEmpty()));
        Supplier<Optional<Sighting>> watch =
                () -> misplay.isPresent() ? explainer.wrongMove(survey, mended) : explainer.wrongSearch(survey);
        return new Fault(
                change,
                alone.failure(),
                explainer.explain(seat, change.edits(), watches ? watch : Optional::empty),
                misplay);
    }

    private static boolean isOfStreams(Fix.Change change) {
        return change.edits().stream().allMatch(edit -> edit.kind().isOfOutput() || edit.kind() == EditKind.STREAM);
    }

    /** The partial fix is one that has not lowered the share of boards right. */
    Report ofPartial(Report report, Fix partial, Optional<Integer> cut, Output output) {
        Survey survey = Survey.of(studies.variantsOf(code), partial.edits(), studies.form());
        Checklist checklist = new Checklist(survey);
        for (Fix.Change change : partial.changes()) {
            if (isOfStreams(change)) {
                checklist.note(PartVerdict.Kind.OUTPUT, PartVerdict.Standing.WRONG);
            } else {
                checklist.add(change.edits(), without(change, survey), false);
            }
        }
        if (output != Output.NOTHING_YET) {
            checklist.note(
                    PartVerdict.Kind.OUTPUT,
                    output == Output.MORE ? PartVerdict.Standing.WRONG : PartVerdict.Standing.RIGHT);
        }
        Optional<Evidence> rest =
                report.mending() == Report.Mending.TOO_SLOW ? Optional.empty() : studies.of(partial.source());
        // A crash may be in its reading, and the rig says little of large boards.
        rest.map(Evidence::failure)
                .filter(failure -> failure.verdict() == Verdict.WRONG_ANSWER
                        && failure.board().size() <= Investigation.SMALL_SIZE
                        && survey.coversTheMoves())
                .ifPresent(failure -> checklist.note(PartVerdict.Kind.SEARCH, PartVerdict.Standing.WRONG));
        Optional<Report> left =
                rest.map(found -> report.about(found.failure()).with(explain(found, survey), Optional.empty()));
        Optional<Fix> some = Optional.of(partial).filter(sure -> !sure.edits().isEmpty());
        return report.with(
                        some.isEmpty() ? left.map(Report::findings).orElse(List.of()) : studies.symptoms(evidence),
                        Optional.empty())
                .with(new Breakdown(
                        List.of(), checklist.parts(false), some, left.filter(each -> some.isPresent()), cut));
    }

    private List<Finding> explain(Evidence found, Survey survey) {
        Explainer explainer = new Explainer(found, studies.symptoms(found));
        return explainer.explain(
                Explainer.Seat.of(survey),
                List.of(),
                () -> survey.coversTheMoves() ? explainer.wrongSearch(survey) : explainer.wrongMove(survey));
    }
}
