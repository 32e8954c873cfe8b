package maxtile.check;

import java.util.List;
import java.util.Optional;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Verdict;
import maxtile.edits.EditKind;
import maxtile.explain.Checklist;
import maxtile.explain.Explainer;
import maxtile.explain.Fault;
import maxtile.explain.Finding;
import maxtile.mend.Mender;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.parts.Survey;
import maxtile.prove.Fix;
import maxtile.source.Code;

/** Explains a failure once the search for a fix is over: each fault alone, or with no whole fix, what is sure. */
record Account(Code code, Studies studies, Evidence evidence, Report report) {
    Report ofFix(Fix fix) {
        Survey mended = studies.survey(fix.source());
        Checklist checklist = new Checklist(code, mended);
        List<Fault> faults = fix.changes().stream()
                .map(change -> fault(change, mended, checklist, fix.changes().size() == 1))
                .toList();
        return report.with(faults.size() == 1 ? faults.get(0).findings() : warnings(), Optional.of(fix))
                .with(new Breakdown(
                        faults, checklist.parts(true), Optional.empty(), Optional.empty(), Optional.empty()));
    }

    private List<Finding> warnings() {
        return evidence.history().program.compilerWarnings().stream()
                .<Finding>map(Finding.Warning::new)
                .toList();
    }

    private Fault fault(Fix.Change change, Survey mended, Checklist checklist, boolean isOnly) {
        Evidence alone = studies.of(change.alone()).orElseThrow();
        List<Finding> symptoms = studies.symptoms(alone);
        if (isOfStreams(change, alone, symptoms)) {
            checklist.note(PartVerdict.Kind.OUTPUT, PartVerdict.Standing.WRONG);
            return new Fault(change, alone.failure(), symptoms, Optional.empty());
        }
        Survey survey = studies.survey(change, mended);
        checklist.add(change.edits(), survey, alone.failure().board().size() > Investigation.SMALL_SIZE);
        Optional<Misplay> misplay = checklist.spoiled(survey).values().stream().findFirst();
        Explainer.Seat seat = misplay.isPresent()
                ? Explainer.Seat.MOVE
                : survey.coversTheMoves() ? Explainer.Seat.SEARCH : Explainer.Seat.UNKNOWN;
        Explainer explainer = new Explainer(alone, symptoms);
        // A step is of the counterexample only where this is the program as it was handed in.
        boolean watches = isOnly || (misplay.isEmpty() && alone.models().isEmpty());
        return new Fault(
                change,
                alone.failure(),
                explainer.explain(
                        seat,
                        change.edits(),
                        () -> !watches || seat == Explainer.Seat.UNKNOWN
                                ? Optional.empty()
                                : seat == Explainer.Seat.MOVE
                                        ? explainer.wrongMove(survey, mended)
                                        : explainer.wrongSearch(survey)),
                misplay);
    }

    private static boolean isOfStreams(Fix.Change change, Evidence alone, List<Finding> symptoms) {
        return change.edits().stream().allMatch(edit -> edit.kind().isOfOutput() || edit.kind() == EditKind.STREAM)
                || alone.failure().verdict() == Verdict.EXTRA_OUTPUT
                || Finding.among(symptoms, Finding.Fact.class)
                        .anyMatch(fact -> fact.name().matches(".*-file|unflushed|several-readers|reads-nothing"));
    }

    /** The partial fix is one that has not lowered the share of boards right. */
    Report ofPartial(Optional<Fix> partial, Optional<Integer> cut, Mender.Output output) {
        String text = partial.map(Fix::source).orElse(code.tokens.text);
        Survey survey = studies.survey(text);
        Checklist checklist = new Checklist(code, survey);
        for (Fix.Change change : partial.map(Fix::changes).orElse(List.of())) {
            if (change.edits().stream().allMatch(edit -> edit.kind().isOfOutput() || edit.kind() == EditKind.STREAM)) {
                checklist.note(PartVerdict.Kind.OUTPUT, PartVerdict.Standing.WRONG);
            } else {
                checklist.add(change.edits(), studies.survey(change, survey), false);
            }
        }
        if (output != Mender.Output.NOTHING_YET) {
            checklist.note(
                    PartVerdict.Kind.OUTPUT,
                    output == Mender.Output.MORE ? PartVerdict.Standing.WRONG : PartVerdict.Standing.RIGHT);
        }
        Optional<Evidence> rest = report.mending() == Report.Mending.TOO_SLOW ? Optional.empty() : studies.of(text);
        // A crash may be in its reading, and the rig says little of large boards.
        boolean isOfSearch = survey.coversTheMoves()
                && rest.map(Evidence::failure)
                        .filter(failure -> failure.verdict() == Verdict.WRONG_ANSWER
                                && failure.board().size() <= Investigation.SMALL_SIZE)
                        .isPresent();
        if (isOfSearch) {
            checklist.note(PartVerdict.Kind.SEARCH, PartVerdict.Standing.WRONG);
        }
        Optional<Report> left =
                rest.map(found -> report.about(found.failure()).with(explain(found, survey), Optional.empty()));
        return report.with(
                        partial.isEmpty() ? left.map(Report::findings).orElse(List.of()) : studies.symptoms(evidence),
                        Optional.empty())
                .with(new Breakdown(
                        List.of(), checklist.parts(false), partial, left.filter(each -> partial.isPresent()), cut));
    }

    private List<Finding> explain(Evidence found, Survey survey) {
        Explainer explainer = new Explainer(found, studies.symptoms(found));
        return survey.coversTheMoves()
                ? explainer.explain(Explainer.Seat.SEARCH, List.of(), () -> explainer.wrongSearch(survey))
                : explainer.explain(Explainer.Seat.UNKNOWN, List.of(), () -> explainer.wrongMove(survey));
    }
}
