package maxtile.cli;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.diagnosis.Reveal;
import maxtile.errors.UserError;
import maxtile.messages.Messages;
import maxtile.report.Row;
import maxtile.roster.Submission;

/**
 * The pages of a class as release cb65642 wrote them: an index with its table as data, and a numbered page for each
 * row.
 */
final class NumberedPages {
    private static final Pattern DATA = Pattern.compile("<script id=\"data\" type=\"application/json\">(.*)</script>");

    private NumberedPages() {}

    /** What each revealed is not known, so it may be all. A student goes by the file's path. */
    static List<Marks.Mark> in(Path index, Messages messages) {
        try {
            Matcher data = DATA.matcher(
                    Files.isRegularFile(index) && OutputFile.isSigned(index) ? Files.readString(index) : "");
            JsonObject table = data.find()
                    ? JsonParser.object().from(data.group(1)).getArray("parts").getObject(0, new JsonObject())
                    : new JsonObject();
            JsonArray links = table.getArray("links", new JsonArray());
            List<Marks.Mark> marks = new ArrayList<>();
            for (int i = 0; i < links.size(); i++) {
                List<String> cells = new ArrayList<>(table.getArray("rows").getArray(i + 1).stream()
                        .map(String::valueOf)
                        .toList());
                cells.addAll(List.of(cells.get(0), ""));
                boolean passed = cells.get(1).equals(messages.get("verdict.passed"));
                marks.add(new Marks.Mark(
                        Row.of(
                                cells,
                                passed
                                        ? Row.Standing.PASSED
                                        : Submission.isIn(cells.get(0)) ? Row.Standing.FAILED : Row.Standing.NOBODY),
                        "",
                        "",
                        Reveal.FIX,
                        links.getString(i),
                        ""));
            }
            return marks.stream()
                    .filter(mark -> mark.page().matches("\\d+-[^/\\\\]*\\.html"))
                    .toList();
        } catch (IOException | JsonParserException | IndexOutOfBoundsException damaged) {
            throw new UserError("page.not-ours", index);
        }
    }
}
