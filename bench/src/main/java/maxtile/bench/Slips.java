package maxtile.bench;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Runs {@code maxtile check} on the programs of bench/slips, and marks what it says against their labels. */
public final class Slips {
    private static final Path FOLDER = Path.of("bench/slips");
    private static final Map<String, Double> LEAST_SHARES = Map.of("caught", 1.0, "explained", 0.95, "mended", 0.75);

    private Slips() {}

    public static void main(String[] words) throws IOException, InterruptedException, JsonParserException {
        List<List<String>> all = new ArrayList<>();
        List<String> rows = Files.readAllLines(FOLDER.resolve("faults.tsv"));
        for (String row : rows.subList(1, rows.size())) {
            if (words.length == 0 || Arrays.stream(words).anyMatch(row::startsWith)) {
                all.add(marks(row.split("\t", -1)));
            }
        }
        Map<String, Integer> counts = new TreeMap<>();
        all.forEach(marks -> marks.forEach(mark -> counts.merge(mark, 1, Integer::sum)));
        System.out.println("of " + all.size() + ": " + counts);
        boolean holds = !counts.containsKey("FALSE")
                && LEAST_SHARES.entrySet().stream()
                        .allMatch(least -> counts.getOrDefault(least.getKey(), 0) >= least.getValue() * all.size());
        System.exit(holds ? 0 : 1);
    }

    /** A row has the file, its faulty lines and the directions that it spoils. */
    private static List<String> marks(String[] row) throws IOException, InterruptedException, JsonParserException {
        Timed run = Timed.run(new ProcessBuilder(
                        "./maxtile", "check", "--json", FOLDER.resolve(row[0]).toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT));
        JsonObject report = JsonParser.object().from(run.output());
        String observed = report.getString("observed", "");
        Map<String, Boolean> marks = new TreeMap<>(Map.of(
                "caught",
                run.exitCode() == 1,
                "explained",
                !report.isNull("line")
                        || !observed.isEmpty()
                        || !report.getArray("mistakes").isEmpty(),
                "on a labelled line",
                List.of(row[1].split(",", -1)).contains(Integer.toString(report.getInt("line", 0))),
                "mended",
                !report.isNull("fix"),
                "FALSE",
                observed.equals("wrong-move")
                        && !row[2].contains(report.getObject("step").getString("direction"))));
        marks.values().removeIf(holds -> !holds);
        System.out.printf(Locale.ROOT, "%-8s %4.1f s  %-14s %s%n", row[0], run.seconds(), observed, marks.keySet());
        return List.copyOf(marks.keySet());
    }
}
