package maxtile.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.contest.Contest;
import maxtile.contest.Run;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Verdict;
import maxtile.mend.Fix;
import maxtile.mend.Leads;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.watch.Grid;
import maxtile.watch.Place;
import maxtile.watch.Recorder;
import maxtile.watch.Sighting;
import maxtile.watch.Watcher;

/** Runs the experiments that suit a failure, and gathers their findings. */
public final class Explainer {
    private static final Pattern SANITIZER_CAUSE =
            Pattern.compile("runtime error: (.*)|Assertion '(.*)' failed|Sanitizer: (\\S+)");

    private final Evidence evidence;
    private final Failure failure;
    private final History history;
    private final Program program;
    private final int moves;
    private final Optional<Code> code;
    private final List<Finding> findings = new ArrayList<>();

    public Explainer(Evidence evidence) {
        this.evidence = evidence;
        failure = evidence.failure();
        history = evidence.history();
        program = history.program;
        moves = evidence.judge().moves();
        code = Dialect.of(program.listing().name())
                .map(dialect -> new Code(program.listing().text(), dialect));
    }

    public List<Finding> explain() {
        if (failure.verdict() == Verdict.CRASHED) {
            program.listing()
                    .placeIn(failure.run().errors())
                    .ifPresent(place -> halt(Finding.Halt.Kind.CRASH, place, ""));
        }
        Optional<Finding> misreading = code.flatMap(own -> InputFaults.of(evidence, own));
        if (misreading.isPresent()) {
            findings.add(misreading.get());
        } else if (evidence.otherRun().isPresent()) {
            // Nothing that is seen of one run says much of a program that does otherwise in the next.
            findings.add(Facts.varies(evidence, evidence.otherRun().get()));
            inspect();
        } else if (failure.run().ending() != Run.Ending.EXITED) {
            explainStop();
        } else if (!failure.form().earlier().isEmpty() && isRightAlone()) {
            findings.add(Finding.Fact.of("between-cases"));
        } else if (failure.verdict() == Verdict.WRONG_ANSWER) {
            explainAnswer();
        } else if (failure.verdict() == Verdict.CRASHED) {
            inspect();
        }
        return code.map(own -> Rivals.allowedBy(own, findings)).orElse(List.copyOf(findings));
    }

    /** Spares the recording where a mistake's name says it all. */
    public List<Finding> nameOrExplain() {
        List<Finding> named = List.copyOf(
                Agreement.of(evidence.models(), Optional.empty()).mistakes(failure.board(), failure.solution(), moves));
        List<Finding> allowed = code.map(own -> Rivals.allowedBy(own, named)).orElse(named);
        return allowed.isEmpty() || evidence.otherRun().isPresent() ? explain() : allowed;
    }

    private boolean isRightAlone() {
        return new History(program, failure.form().after(List.of()), count -> {})
                .of(failure.board())
                .printedOnly(failure.solution().best());
    }

    private void explainStop() {
        Run.Ending ending = failure.run().ending();
        if (ending == Run.Ending.STALLED) {
            findings.add(Finding.Fact.of("stalled"));
            return;
        }
        Optional<Place> loop = Investigation.endlessLoop(history, failure.board(), moves);
        loop.ifPresent(place -> halt(Finding.Halt.Kind.ENDLESS, place, ""));
        if (failure.board().size() <= Investigation.SMALL_SIZE
                && ending != Run.Ending.FLOODED
                && moves <= Contest.MOVES) {
            program.compilerWarnings().forEach(text -> findings.add(new Finding.Warning(text)));
        }
        if (loop.isEmpty() && ending == Run.Ending.TIMED_OUT) {
            findings.addAll(new SpeedStudy(history, moves).of(failure.board()));
        }
    }

    private void explainAnswer() {
        if (evidence.models().isEmpty()) {
            inspect();
        }
        OptionalLong printed = evidence.judge().answer(failure.run());
        // After undefined behaviour, what the recording copy does need not be what the program did.
        boolean isDefined = findings.stream().allMatch(Finding.Warning.class::isInstance);
        Optional<Sighting> seen = Optional.empty();
        try {
            if (printed.isPresent() && isDefined) {
                seen = new Watcher(history, moves)
                        .explain(
                                failure.board(),
                                failure.solution(),
                                printed.getAsLong(),
                                !evidence.models().isEmpty());
            }
        } catch (Recorder.Unavailable unavailable) {
            findings.add(new Finding.Unwatched(unavailable.reason()));
        }
        Agreement agreed = Agreement.of(evidence.models(), seen);
        agreed.sighting().ifPresent(sighting -> findings.add(0, new Finding.Seen(sighting)));
        findings.addAll(agreed.mistakes(failure.board(), failure.solution(), moves));
        if (agreed.models().isEmpty()
                && isDefined
                && agreed.sighting()
                        .filter(sighting -> !(sighting instanceof Sighting.MissedScore))
                        .isEmpty()) {
            findings.addAll(Facts.of(evidence, agreed.sighting().isPresent()));
        }
    }

    private void inspect() {
        String report = program.sanitize(List.of(failure.form().input(failure.board())))
                .map(Run::errors)
                .orElse("");
        Matcher cause = SANITIZER_CAUSE.matcher(report);
        if (findings.stream().noneMatch(Finding.Halt.class::isInstance) && cause.find()) {
            String words = IntStream.rangeClosed(1, cause.groupCount())
                    .mapToObj(cause::group)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
            program.listing()
                    .placeIn(report)
                    .ifPresent(place -> halt(Finding.Halt.Kind.SANITIZER, place, words.strip()));
        }
        program.compilerWarnings().forEach(text -> findings.add(new Finding.Warning(text)));
        // The compiler suspects more than there is, so the answer must look like garbage too.
        boolean isGarbage = evidence.otherRun().isPresent()
                || Long.bitCount(evidence.judge().answer(failure.run()).orElse(0)) > 1;
        if (isGarbage && program.compilerWarnings().stream().anyMatch(text -> text.contains("uninitialized"))) {
            findings.add(Finding.Fact.of("uninitialised"));
        }
    }

    private void halt(Finding.Halt.Kind kind, Place place, String words) {
        findings.add(new Finding.Halt(kind, place, words));
    }

    /** Where to look first. */
    public static Leads leads(List<Finding> findings) {
        Set<Integer> lines = new HashSet<>();
        Finding.among(findings, Finding.Halt.class)
                .forEach(halt -> IntStream.rangeClosed(-2, halt.kind() == Finding.Halt.Kind.ENDLESS ? 12 : 2)
                        .forEach(offset -> lines.add(halt.place().line() + offset)));
        Finding.sightingAmong(findings).flatMap(Sighting::whereSeen).ifPresent(scene -> lines.addAll(scene.lines()));
        return new Leads(
                Finding.among(findings, Finding.Mistake.class)
                        .map(Finding.Mistake::name)
                        .toList(),
                lines);
    }

    /**
     * The findings that the mended twin leaves standing. A step that it makes too is the program's own way of moving,
     * and no fault. It need not be asked if the fix is in the code of that step.
     */
    public List<Finding> heldAgainst(Fix fix, List<Finding> found) {
        return Rivals.allowedBy(fix, code.orElseThrow(), withoutOwnSteps(fix, found));
    }

    private List<Finding> withoutOwnSteps(Fix fix, List<Finding> found) {
        List<Finding> unseen = found.stream()
                .filter(finding -> !(finding instanceof Finding.Seen))
                .toList();
        Sighting seen = Finding.sightingAmong(found).orElse(null);
        Grid after = seen instanceof Sighting.WrongMove move
                ? move.after()
                : seen instanceof Sighting.LeftOver left ? left.after() : null;
        if (seen == null
                || after == null
                || !Collections.disjoint(seen.whereSeen().orElseThrow().lines(), fix.lines())) {
            return found;
        }
        try (Program twin = program.rebuilt(fix.source()).orElse(null)) {
            return twin != null
                            && new Watcher(new History(twin, history.form, count -> {}), moves)
                                    .makes(failure.board(), seen.before(), after)
                    ? unseen
                    : found;
        } catch (Recorder.Unavailable unknown) {
            return unseen;
        }
    }
}
