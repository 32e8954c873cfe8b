package maxtile.report;

import com.grack.nanojson.JsonStringWriter;
import com.grack.nanojson.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.check.Report;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Reveal;
import maxtile.explain.Fault;
import maxtile.explain.Finding;
import maxtile.messages.Messages;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.prove.Fix;
import maxtile.replay.Page;
import maxtile.solver.Solution;
import maxtile.watch.Grid;
import maxtile.watch.Sighting;
import org.jspecify.annotations.Nullable;

/** What {@code --json} prints. Programs rely on these keys. */
public final class Json {
    private Json() {}

    public static String of(Solution solution) {
        return JsonWriter.string()
                .object()
                .value("best", solution.best())
                .value("proven", solution.proven())
                .value("upperBound", solution.upperBound())
                .array("moves", names(solution.moves()))
                .value("shortest", solution.shortest())
                .end()
                .done();
    }

    /** The file is null for a command. The differ gives the patch from the source to a mended text. */
    public static String of(Report report, @Nullable String file, UnaryOperator<String> differ, Messages messages) {
        Failure failure = report.failure().orElse(null);
        JsonStringWriter json =
                JsonWriter.string().object().value("verdict", report.verdict().toString());
        if (failure == null) {
            json.nul("board").nul("expected").nul("actual");
        } else {
            json.array("board", Page.numbers(failure.board().toArray()))
                    .value("expected", failure.solution().best())
                    .value("actual", failure.run().output().strip());
        }
        json.array(
                "moves", names(failure == null ? List.of() : failure.solution().moves()));
        addMistakes(json, report);
        json.value("boardsTried", report.usage().boards());
        Finding.sightingAmong(report.findings())
                .ifPresentOrElse(
                        seen -> addStep(json, seen), () -> json.nul("observed").nul("step"));
        json.value("line", (Object) report.line().orElse(null));
        addFix(json, report, differ);
        json.array("parts");
        for (PartVerdict part : report.breakdown().parts()) {
            json.object()
                    .value("part", part.kind().part)
                    .value("verdict", part.standing().toString())
                    .array("directions", names(part.directions()))
                    .value("lines", (Object)
                            (part.lines().isEmpty() || !report.reveals(Reveal.LINE) ? null : part.lines()))
                    .end();
        }
        addFaults(json.end(), report);
        report.proposal()
                .ifPresentOrElse(
                        proposal -> json.object("proposal")
                                .value("outcome", proposal.outcome().toString())
                                .value(
                                        "board",
                                        cells(proposal.failure()
                                                .map(own -> own.board().toArray())
                                                .orElse(null)))
                                .end(),
                        () -> json.nul("proposal"));
        json.array(
                "refusals",
                report.usage().refusals().stream()
                        .map(refusal -> refusal.in(messages))
                        .toList());
        return ascii(json.value("file", file).end().done());
    }

    /** Programs rely on which boards each name has. */
    private static void addStep(JsonStringWriter json, Sighting seen) {
        long[][] board = seen.before().toArray();
        long[][] moved = seen.correct().map(Board::toArray).orElse(null);
        boolean isScore = seen.kind() == Sighting.Kind.MISSED_SCORE;
        boolean isExtra = seen.kind() == Sighting.Kind.EXTRA_MOVE;
        json.value("observed", seen.kind().toString())
                .object("step")
                .value("before", cells(isScore ? null : board))
                .value("direction", seen.direction().map(Direction::toString).orElse(null))
                .value("right", cells(isExtra ? null : moved))
                .value("after", cells(seen.made().map(Grid::toArray).orElse(isScore ? board : isExtra ? moved : null)))
                .array("moves", names(seen.way()))
                .end();
    }

    private static void addMistakes(JsonStringWriter json, Report report) {
        List<Finding.Mistake> mistakes =
                Finding.among(report.findings(), Finding.Mistake.class).toList();
        Optional<Misplay> named = report.breakdown().misplays().stream()
                .findFirst()
                .filter(first -> !first.mistakes().isEmpty());
        json.array("mistakes", mistakes(report))
                .array(
                        "directions",
                        names(
                                mistakes.isEmpty()
                                        ? named.map(Misplay::spoiled).orElse(List.of())
                                        : mistakes.get(0).directions()));
    }

    /** Those that fit all its answers, or else those of its faults or blocks. */
    private static List<String> mistakes(Report report) {
        return Stream.of(
                        Finding.among(report.findings(), Finding.Mistake.class).map(Finding.Mistake::name),
                        report.breakdown().faults().stream().flatMap(fault -> fault.mistakes().stream()),
                        report.breakdown().misplays().stream().limit(1).flatMap(misplay -> misplay.mistakes().stream()))
                .map(names -> names.distinct().toList())
                .filter(names -> !names.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** With no whole fix its faults cannot be told apart, and one entry stands for them all. */
    private static void addFaults(JsonStringWriter json, Report report) {
        json.array("faults");
        for (Fault fault : report.breakdown().faults()) {
            addFault(json, report, fault.failure(), fault.change().lines(), fault.mistakes())
                    .value("alone", report.reveals(Reveal.FIX) ? fault.change().alone() : null)
                    .end();
        }
        report.failure()
                .filter(failure -> report.fix().isEmpty() && report.reveals(Reveal.CAUSE))
                .ifPresent(failure -> addFault(
                                json,
                                report,
                                failure,
                                report.breakdown()
                                        .partial()
                                        .map(Fix::lines)
                                        .orElse(report.line().stream().toList()),
                                mistakes(report))
                        .nul("alone")
                        .end());
        json.end();
    }

    private static JsonStringWriter addFault(
            JsonStringWriter json, Report report, Failure failure, List<Integer> lines, List<String> mistakes) {
        return json.object()
                .value("lines", (Object) (report.reveals(Reveal.LINE) ? lines : null))
                .array("board", Page.numbers(failure.board().toArray()))
                .value("expected", failure.solution().best())
                .array("mistakes", mistakes);
    }

    /** For a file of a class that could not be checked. It has a report's keys, and the reason. */
    public static String ofUnchecked(String file, String reason) {
        JsonStringWriter json = JsonWriter.string().object().value("verdict", "not-built");
        List.of("board", "expected", "actual").forEach(json::nul);
        List.of("moves", "mistakes", "directions", "parts", "faults", "refusals")
                .forEach(key -> json.array(key).end());
        json.value("boardsTried", 0)
                .nul("observed")
                .nul("step")
                .nul("line")
                .nul("fix")
                .nul("proposal");
        return ascii(json.value("file", file).value("error", reason).end().done());
    }

    private static @Nullable Object cells(long @Nullable [][] grid) {
        return grid == null ? null : Page.numbers(grid);
    }

    private static List<String> names(List<Direction> moves) {
        List<String> names = new ArrayList<>();
        for (Direction move : moves) {
            names.add(move.toString());
        }
        return names;
    }

    /** So that it reads the same whatever encoding the console has. */
    private static String ascii(String json) {
        return json.chars()
                .mapToObj(symbol -> symbol < 0x7F ? String.valueOf((char) symbol) : Messages.escape((char) symbol))
                .collect(Collectors.joining());
    }

    private static void addFix(JsonStringWriter json, Report report, UnaryOperator<String> differ) {
        report.fix()
                .filter(fix -> report.reveals(Reveal.FIX))
                .ifPresentOrElse(
                        fix -> json.object("fix")
                                .value("source", fix.source())
                                .array("lines", fix.lines())
                                .value("diff", differ.apply(fix.source()))
                                .value(
                                        "sanitizer",
                                        fix.proof().sanitizer().isEmpty()
                                                ? null
                                                : fix.proof().sanitizer())
                                .end(),
                        () -> json.nul("fix"));
    }
}
