package maxtile.cli;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonStringWriter;
import com.grack.nanojson.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import maxtile.diagnosis.Reveal;
import maxtile.errors.UserError;
import maxtile.report.Row;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What earlier markings of a class found and wrote, so that the next one checks only what has changed, and replaces
 * only what is its own. A copy lies with each kind of output.
 */
final class Marks {
    /** @param key of all that the result depends on */
    record Mark(Row row, String key, String verdict, Reveal reveal, String page, String json) {}

    private static final int FORMAT = 1;

    private final List<Path> copies;
    private final Map<String, Mark> marks = new LinkedHashMap<>();

    /** The digest of each file as it was written. */
    private final Map<String, String> written = new TreeMap<>();

    Marks(List<Path> copies) {
        this.copies = copies;
        copies.stream().filter(Files::isRegularFile).forEach(this::read);
    }

    private void read(Path copy) {
        try {
            JsonObject all = JsonParser.object().from(Files.readString(copy));
            all.getObject("files").forEach((name, digest) -> written.putIfAbsent(name, String.valueOf(digest)));
            for (Object each : all.getArray("students")) {
                JsonObject mark = (JsonObject) each;
                Row row = Row.of(
                        mark.getArray("cells").stream().map(String::valueOf).toList(),
                        Row.Standing.valueOf(mark.getString("standing")));
                marks.putIfAbsent(
                        row.student(),
                        new Mark(
                                row,
                                mark.getString("key"),
                                mark.getString("verdict"),
                                Reveal.valueOf(mark.getString("reveal")),
                                mark.getString("page"),
                                mark.getString("json")));
            }
        } catch (IOException | JsonParserException | RuntimeException damaged) {
            throw new UserError("class.bad-marks", copy);
        }
    }

    void save() {
        JsonStringWriter json = JsonWriter.string()
                .object()
                .value("format", FORMAT)
                .object("files", written)
                .array("students");
        marks.values()
                .forEach(mark -> json.object()
                        .array("cells", mark.row.cells())
                        .value("standing", mark.row.standing().name())
                        .value("key", mark.key)
                        .value("verdict", mark.verdict)
                        .value("reveal", mark.reveal.name())
                        .value("page", mark.page)
                        .value("json", mark.json)
                        .end());
        String text = json.end().end().done();
        copies.stream()
                .filter(copy ->
                        Files.isDirectory(copy.toAbsolutePath().resolve("..").normalize()))
                .forEach(copy -> OutputFile.own(copy).write(text));
    }

    Optional<Mark> of(String student) {
        return Optional.ofNullable(marks.get(student));
    }

    List<Mark> all() {
        return List.copyOf(marks.values());
    }

    void put(Mark mark) {
        marks.put(mark.row.student(), mark);
    }

    void remove(Mark mark) {
        marks.remove(mark.row.student());
    }

    /** The names of the files that were written, and start so. */
    List<String> files(String start) {
        return written.keySet().stream().filter(name -> name.startsWith(start)).toList();
    }

    /**
     * Whether that place is free, or holds just what was written there. A page that was never noted goes by its
     * signature.
     */
    boolean mayWrite(String name, Path file) {
        try {
            return !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    || (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                            && (written.containsKey(name)
                                    ? DigestUtils.sha256Hex(Files.readAllBytes(file))
                                            .equals(written.get(name))
                                    : OutputFile.isSigned(file)));
        } catch (IOException unreadable) {
            throw UserError.ofFile(file, unreadable);
        }
    }

    void write(String name, Path file, byte[] bytes) {
        NewFiles.write(file.toAbsolutePath().resolve("..").normalize(), Map.of());
        OutputFile.own(file).write(bytes);
        written.put(name, DigestUtils.sha256Hex(bytes));
    }

    void delete(String name, Path file) {
        if (file.toFile().delete() || !Files.exists(file)) {
            written.remove(name);
        }
    }
}
