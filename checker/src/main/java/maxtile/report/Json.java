package maxtile.report;

import com.grack.nanojson.JsonStringWriter;
import com.grack.nanojson.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import maxtile.board.Direction;
import maxtile.diagnosis.Explanation;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Report;
import maxtile.messages.Messages;
import maxtile.replay.Page;
import maxtile.solver.Solution;
import maxtile.watch.Grid;
import maxtile.watch.Observation;
import maxtile.watch.Place;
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
        Failure failure = report.failure();
        Explanation explanation = report.explanation();
        Observation seen = explanation.observation();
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
                        "moves",
                        names(failure == null ? List.of() : failure.solution().moves()))
                .array(
                        "mistakes",
                        explanation.mistakes().stream()
                                .map(Explanation.Mistake::name)
                                .toList())
                .array("directions", names(explanation.directions()))
                .value("boardsTried", report.usage().boards());
        if (seen == null) {
            json.nul("observed").nul("step");
        } else {
            json.value("observed", seen.kind().toString())
                    .object("step")
                    .value("before", cells(seen.before()))
                    .value("direction", Objects.toString(seen.direction(), null))
                    .value("right", cells(seen.correct()))
                    .value("after", cells(seen.after()))
                    .end();
        }
        return ascii(
                json.value("line", (Object) explanation.place().map(Place::line).orElse(null))
                        .value("file", file)
                        .end()
                        .done());
    }

    /** For a file of a class that could not be checked. It has a report's keys, and the reason. */
    public static String ofUnchecked(String file, String reason) {
        JsonStringWriter json = JsonWriter.string().object().value("verdict", "not-built");
        List.of("board", "expected", "actual").forEach(json::nul);
        List.of("moves", "mistakes", "directions")
                .forEach(key -> json.array(key).end());
        json.value("boardsTried", 0).nul("observed").nul("step").nul("line");
        return ascii(json.value("file", file).value("error", reason).end().done());
    }

    private static @Nullable Object cells(@Nullable Grid grid) {
        return grid == null ? null : Page.numbers(grid.toArray());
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
