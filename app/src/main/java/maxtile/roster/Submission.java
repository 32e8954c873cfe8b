package maxtile.roster;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import maxtile.errors.UserError;
import maxtile.toolchain.Language;
import maxtile.toolchain.SourceFile;

/** Picks a student's solution among the files of a project, and brings it into a form that can be built. */
public final class Submission {
    private static final Pattern NO_SOLUTION =
            Pattern.compile("(?i)(module|package)-info\\.java|(setup|conftest|__init__)\\.py|.*\\.config\\.[cm]?js");

    /** Signs of a solution in its text, each worth as much as a name that says so. */
    private static final List<Pattern> SIGNS = Stream.of(
                    "input|stdin|cin\\b|scanf|System\\.in|[rR]ead",
                    "\\bmain\\s*\\(|print|console\\.log",
                    "\\*=? ?2\\b|2 ?\\*|<<=? ?1\\b|\\] ?\\+=",
                    "]\\[")
            .map(Pattern::compile)
            .toList();

    private Submission() {}

    static boolean mayBeIn(String name) {
        return Language.of(name).isPresent() || name.matches("(?is).*\\.(ipynb|txt)");
    }

    /** A source, a notebook, or a source that an editor has saved as text. */
    public static boolean isIn(String name) {
        return Language.of(name.replaceFirst("(?i)\\.txt$", "")).isPresent() || name.matches("(?is).*\\.ipynb");
    }

    /** The likeliest first. */
    static List<Handed> among(List<Handed> files) {
        Map<Handed, Integer> likeness = new LinkedHashMap<>();
        files.stream()
                .filter(file -> file.content().isPresent()
                        && isIn(file.name())
                        && !file.isBuilt()
                        && !NO_SOLUTION.matcher(file.name()).matches())
                .forEach(file -> likeness.put(file, likeness(file)));
        return likeness.keySet().stream()
                .sorted(Comparator.comparing(likeness::get, Comparator.reverseOrder()))
                .toList();
    }

    private static int likeness(Handed file) {
        String name = file.name().toLowerCase(Locale.ROOT);
        return 2 * signsIn(file)
                + (name.matches(".*(12100|12094|2048|main|solution).*") ? 1 : 0)
                - (name.contains("test") ? 2 : 0);
    }

    static int signsIn(Handed file) {
        try {
            String text = SourceFile.read(file.content().orElseThrow()).text();
            return (int)
                    SIGNS.stream().filter(sign -> sign.matcher(text).find()).count();
        } catch (UserError unreadable) {
            return 0;
        }
    }

    /** The file itself if it is a source. Otherwise a copy in the scratch folder that is one. */
    public static Path asSource(Path file, Path scratch) throws IOException {
        String name = String.valueOf(file.getFileName());
        if (!isIn(name) || Language.of(name).isPresent()) {
            return file;
        }
        SourceFile read = SourceFile.read(file);
        Path folder = Files.createTempDirectory(scratch, "source-");
        return name.matches("(?is).*\\.txt")
                ? Files.copy(file, folder.resolve(name.replaceFirst("(?i)\\.txt$", "")))
                : Files.writeString(folder.resolve(name.replaceFirst("(?i)ipynb$", "py")), cellsOf(read.text(), name));
    }

    /** A notebook's code, without the lines that only a notebook understands. */
    private static String cellsOf(String notebook, String name) {
        try {
            StringBuilder code = new StringBuilder();
            for (Object each : JsonParser.object().from(notebook).getArray("cells", new JsonArray())) {
                if (each instanceof JsonObject cell && "code".equals(cell.get("cell_type"))) {
                    Object source = cell.get("source");
                    (source instanceof List<?> lines ? lines : List.of(String.valueOf(source))).forEach(code::append);
                    code.append('\n');
                }
            }
            return code.toString().replaceAll("(?m)^[%!]", "# $0");
        } catch (JsonParserException broken) {
            throw new UserError("class.bad-notebook", name, broken.getLinePosition());
        }
    }
}
