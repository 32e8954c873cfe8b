package maxtile.explain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.contest.Contest;
import maxtile.contest.Run;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Verdict;
import maxtile.mend.Leads;
import maxtile.mistakes.Model;

/** What a failure shows by itself, whatever its cause: where a run ended or stayed, and what it did with its input. */
public final class Symptoms {
    private static final Pattern SANITIZER_CAUSE =
            Pattern.compile("runtime error: (.*)|Assertion '(.*)' failed|Sanitizer: (\\S+)");

    private final Evidence evidence;
    private final Failure failure;
    private final History history;
    private final Program program;
    private final int moves;
    private final List<Finding> findings = new ArrayList<>();

    private Symptoms(Evidence evidence) {
        this.evidence = evidence;
        failure = evidence.failure();
        history = evidence.history();
        program = history.program;
        moves = evidence.judge().moves();
    }

    public static List<Finding> of(Evidence evidence) {
        Symptoms symptoms = new Symptoms(evidence);
        symptoms.look();
        return List.copyOf(symptoms.findings);
    }

    private void look() {
        if (failure.verdict() == Verdict.CRASHED) {
            program.listing().lineIn(failure.run().errors()).ifPresent(line -> halt(Finding.Halt.Kind.CRASH, line, ""));
        }
        Optional<Finding> misreading = program.listing().code().flatMap(code -> InputFaults.of(evidence, code));
        if (misreading.isPresent()) {
            findings.add(misreading.get());
        } else if (evidence.otherRun().isPresent()) {
            findings.add(Facts.varies(evidence, evidence.otherRun().get()));
            inspect();
        } else if (failure.run().ending() != Run.Ending.EXITED) {
            explainStop();
        } else if (!failure.form().earlier().isEmpty() && isRightAlone()) {
            findings.add(Finding.Fact.of("between-cases"));
        } else if (failure.verdict() != Verdict.EXTRA_OUTPUT
                && evidence.models().isEmpty()) {
            inspect();
        }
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
        Optional<Integer> loop = Investigation.endlessLoop(history, failure.board(), moves);
        loop.ifPresent(line -> halt(Finding.Halt.Kind.ENDLESS, line, ""));
        if (failure.board().size() <= Investigation.SMALL_SIZE
                && ending != Run.Ending.FLOODED
                && moves <= Contest.MOVES) {
            program.compilerWarnings().forEach(text -> findings.add(new Finding.Warning(text)));
        }
        if (loop.isEmpty() && ending == Run.Ending.TIMED_OUT) {
            findings.addAll(new SpeedStudy(history, moves).of(failure.board()));
        }
    }

    private void inspect() {
        String report = program.sanitize(List.of(failure.form().input(failure.board())))
                .map(Run::errors)
                .orElse("");
        if (findings.isEmpty() || evidence.otherRun().isPresent()) {
            causeIn(report)
                    .ifPresent(words -> program.listing()
                            .lineIn(report)
                            .ifPresent(line -> halt(Finding.Halt.Kind.SANITIZER, line, words)));
        }
        program.compilerWarnings().forEach(text -> findings.add(new Finding.Warning(text)));
        // The compiler suspects more than there is, so the answer must look like garbage too.
        boolean isGarbage = evidence.otherRun().isPresent()
                || Long.bitCount(evidence.judge().answer(failure.run()).orElse(0)) > 1;
        if (isGarbage && program.compilerWarnings().stream().anyMatch(text -> text.contains("uninitialized"))) {
            findings.add(Finding.Fact.of("uninitialised"));
        }
    }

    private void halt(Finding.Halt.Kind kind, int line, String words) {
        findings.add(new Finding.Halt(kind, line, words));
    }

    /** The sanitizers' own words, in a line. */
    public static Optional<String> causeIn(String report) {
        Matcher cause = SANITIZER_CAUSE.matcher(report);
        return cause.find()
                ? IntStream.rangeClosed(1, cause.groupCount())
                        .mapToObj(cause::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(String::strip)
                : Optional.empty();
    }

    /** Where to look first for a fix. */
    public static Leads leads(Evidence evidence, List<Finding> symptoms) {
        Set<Integer> lines = new HashSet<>();
        Finding.among(symptoms, Finding.Halt.class)
                .forEach(halt -> IntStream.rangeClosed(-2, halt.kind() == Finding.Halt.Kind.ENDLESS ? 12 : 2)
                        .forEach(offset -> lines.add(halt.line() + offset)));
        Failure failure = evidence.failure();
        // Whatever else is wrong, it has overlooked a tile that the board starts with.
        boolean isBelowStart = evidence.judge().answer(failure.run()).orElse(Long.MAX_VALUE)
                < failure.board().largestTile();
        return new Leads(
                Stream.concat(
                                evidence.models().stream().map(Model::mistake),
                                Stream.of("max-only-on-merge").filter(name -> isBelowStart))
                        .distinct()
                        .toList(),
                lines);
    }
}
