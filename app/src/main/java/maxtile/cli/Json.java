package maxtile.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import maxtile.check.Failure;
import maxtile.check.Report;
import maxtile.solver.Solution;

/** What {@code --json} prints. Programs rely on these keys. */
final class Json {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private Json() {}

    static String of(Solution solution) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            json.writeStartObject();
            json.writeNumberField("best", solution.best());
            json.writeBooleanField("proven", solution.proven());
            json.writeNumberField("upperBound", solution.upperBound());
            writeNames(json, "moves", solution.moves());
            json.writeBooleanField("shortest", solution.shortest());
            json.writeEndObject();
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return text.toString();
    }

    static String of(Report report) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            Failure failure = report.failure();
            json.writeStartObject();
            json.writeStringField("verdict", report.verdict().toString());
            if (failure == null) {
                for (String key : List.of("board", "expected", "actual")) {
                    json.writeNullField(key);
                }
            } else {
                json.writeArrayFieldStart("board");
                for (long[] row : failure.board().toArray()) {
                    json.writeArray(row, 0, row.length);
                }
                json.writeEndArray();
                json.writeNumberField("expected", failure.solution().best());
                json.writeStringField("actual", failure.run().output().strip());
            }
            writeNames(
                    json,
                    "moves",
                    failure == null ? List.of() : failure.solution().moves());
            writeNames(json, "mistakes", report.mistakes());
            writeNames(json, "directions", report.directions());
            json.writeNumberField("boardsTried", report.boardsTried());
            json.writeEndObject();
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return text.toString();
    }

    private static void writeNames(JsonGenerator json, String key, List<?> values) throws IOException {
        json.writeArrayFieldStart(key);
        for (Object value : values) {
            json.writeString(value.toString());
        }
        json.writeEndArray();
    }
}
