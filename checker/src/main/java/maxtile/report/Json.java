package maxtile.report;

import com.grack.nanojson.JsonStringWriter;
import com.grack.nanojson.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import maxtile.board.Direction;
import maxtile.check.Report;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Reveal;
import maxtile.explain.Finding;
import maxtile.messages.Messages;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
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

    /** The file is null for a command. */
    public static String of(Report report, @Nullable String file) {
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
        List<Finding.Mistake> mistakes =
                Finding.among(report.findings(), Finding.Mistake.class).toList();
        Optional<Misplay> named = report.breakdown().misplays().stream()
                .findFirst()
                .filter(first -> mistakes.isEmpty() && !first.mistakes().isEmpty());
        json.array(
                        "moves",
                        names(failure == null ? List.of() : failure.solution().moves()))
                .array(
                        "mistakes",
                        named.map(Misplay::mistakes)
                                .orElse(mistakes.stream()
                                        .map(Finding.Mistake::name)
                                        .toList()))
                .array(
                        "directions",
                        names(
                                mistakes.isEmpty()
                                        ? named.map(Misplay::spoiled).orElse(List.of())
                                        : mistakes.get(0).directions()))
                .value("boardsTried", report.usage().boards());
        Finding.sightingAmong(report.findings())
                .ifPresentOrElse(
                        seen -> addStep(json, seen), () -> json.nul("observed").nul("step"));
        json.value("line", (Object) report.line().orElse(null));
        report.fix()
                .filter(fix -> report.reveals(Reveal.FIX))
                .ifPresentOrElse(
                        fix -> json.object("fix")
                                .value("source", fix.source())
                                .array("lines", fix.lines())
                                .value("diff", report.listing().diffTo(fix.source()))
                                .end(),
                        () -> json.nul("fix"));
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
        return ascii(json.end().value("file", file).end().done());
    }

    /** Programs rely on which boards each name has, and on a board not restored being an extra move. */
    private static void addStep(JsonStringWriter json, Sighting seen) {
        Optional<Direction> direction = SightingView.direction(seen);
        long[][] board = seen.before().toArray();
        long[][] moved = direction
                .map(move -> seen.before().board().move(move).toArray())
                .orElse(null);
        boolean isScore = seen instanceof Sighting.MissedScore;
        boolean isExtra = seen instanceof Sighting.ExtraMove;
        long[][] after = SightingView.made(seen).map(Grid::toArray).orElse(isScore ? board : isExtra ? moved : null);
        json.value("observed", SightingView.name(seen).replace("not-restored", "extra-move"))
                .object("step")
                .value("before", cells(isScore ? null : board))
                .value("direction", direction.map(Direction::toString).orElse(null))
                .value("right", cells(isExtra ? null : moved))
                .value("after", cells(after))
                .array("moves", names(seen.way()))
                .end();
    }

    /** For a file of a class that could not be checked. It has a report's keys, and the reason. */
    public static String ofUnchecked(String file, String reason) {
        JsonStringWriter json = JsonWriter.string().object().value("verdict", "not-built");
        List.of("board", "expected", "actual").forEach(json::nul);
        List.of("moves", "mistakes", "directions", "parts")
                .forEach(key -> json.array(key).end());
        json.value("boardsTried", 0).nul("observed").nul("step").nul("line").nul("fix");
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
}
