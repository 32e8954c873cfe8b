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

/** Runs {@code maxtile check} on the programs of bench/slips, whose faults no list has, and marks what it says. */
public final class Slips {
    private static final Path FOLDER = Path.of("bench/slips");
    private static final double FEWEST_EXPLAINED = 0.9;
    private static final double FEWEST_LOCATED = 0.8;

    private record Marks(
            boolean caught, boolean explained, boolean inSearch, boolean located, boolean falseStep, double seconds) {}

    private Slips() {}

    public static void main(String[] words) throws IOException, InterruptedException, JsonParserException {
        List<Marks> all = new ArrayList<>();
        List<String> rows = Files.readAllLines(FOLDER.resolve("faults.tsv"));
        for (String row : rows.subList(1, rows.size())) {
            if (words.length == 0 || Arrays.stream(words).anyMatch(row::startsWith)) {
                all.add(mark(row.split("\t", -1)));
            }
        }
        long explained = all.stream().filter(Marks::explained).count();
        long locatable = all.stream().filter(marks -> !marks.inSearch()).count();
        long located = all.stream()
                .filter(marks -> !marks.inSearch() && marks.located())
                .count();
        long faults = all.stream()
                .filter(marks -> !marks.caught() || marks.falseStep())
                .count();
        double median = all.stream().mapToDouble(Marks::seconds).sorted().toArray()[all.size() / 2];
        System.out.printf(
                Locale.ROOT,
                "explained %d of %d, located %d of %d, missed or falsely accused %d, median %.1f s%n",
                explained,
                all.size(),
                located,
                locatable,
                faults,
                median);
        System.exit(
                faults == 0 && explained >= FEWEST_EXPLAINED * all.size() && located >= FEWEST_LOCATED * locatable
                        ? 0
                        : 1);
    }

    /** A row has the file, the kind of fault, its lines, the blocks around them and the directions that it spoils. */
    private static Marks mark(String[] row) throws IOException, InterruptedException, JsonParserException {
        Timed run = Timed.run(new ProcessBuilder(
                        "./maxtile", "check", "--json", FOLDER.resolve(row[0]).toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT));
        JsonObject report = JsonParser.object().from(run.output());
        int line = report.getInt("line", 0);
        boolean located = Arrays.stream(row[3].split(",", -1))
                .map(block -> block.split("-", -1))
                .anyMatch(ends -> line >= Integer.parseInt(ends[0]) && line <= Integer.parseInt(ends[1]));
        boolean inSearch = row[1].equals("search") || row[1].equals("score");
        String observed = report.getString("observed", "");
        boolean falseStep = observed.equals("wrong-move")
                && !row[4].contains(report.getObject("step").getString("direction"));
        System.out.printf(
                Locale.ROOT,
                "%-8s %-6s %4.1f s  %-12s %-5s line %-3d %s%n",
                row[0],
                row[1],
                run.seconds(),
                observed,
                falseStep ? "FALSE" : located || inSearch ? "" : "MISS",
                line,
                report.get("mistakes"));

        boolean explained =
                located || !observed.isEmpty() || !report.getArray("mistakes").isEmpty();
        return new Marks(run.exitCode() == 1, explained, inSearch, located, falseStep, run.seconds());
    }
}
