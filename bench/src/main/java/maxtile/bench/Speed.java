package maxtile.bench;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/** Times whole processes on the same boards, one at a time, checks that they agree, and prints a Markdown table. */
public final class Speed {
    /** A solver is run again, up to the most runs, until it has had this long. The median counts. */
    private static final double SECONDS_PER_CELL = 3;

    private static final int MOST_RUNS = 7;

    private final Map<String, String> solvers = new LinkedHashMap<>();

    private Speed(String[] others) {
        solvers.put("maxtile", "./maxtile solve --moves {}");
        solvers.put("maxtile, 1 thread", "./maxtile solve --moves {} --threads 1");
        solvers.put("textbook", "bench/target/textbook {}");
        for (String other : others) {
            String[] nameAndCommand = other.split("=", 2);
            solvers.put(nameAndCommand[0], nameAndCommand[nameAndCommand.length - 1]);
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, ParseException {
        Options options = new Options().addOption(null, "moves", true, null).addOption(null, "solver", true, null);
        CommandLine line = new DefaultParser().parse(options, arguments);
        List<File> boards = line.getArgList().stream().map(File::new).toList();
        if (boards.isEmpty()) {
            boards = Stream.of("dense", "half", "low", "high")
                    .flatMap(kind -> Stream.of(kind + "-1.in", kind + "-2.in"))
                    .map(name -> new File("bench/boards", name))
                    .toList();
        }
        Speed speed = new Speed(line.hasOption("solver") ? line.getOptionValues("solver") : new String[0]);
        System.out.println("| Moves | Board | Answer | " + String.join(" | ", speed.solvers.keySet()) + " |");
        System.out.println("|---".repeat(3 + speed.solvers.size()) + "|");
        for (String moves : line.getOptionValue("moves", "5,10,14,16").split(",", -1)) {
            speed.compare(moves, boards);
        }
    }

    private void compare(String moves, List<File> boards) throws IOException, InterruptedException {
        double[] means = new double[solvers.size()];
        Arrays.fill(means, 1);
        for (File board : boards) {
            List<Timed> runs = new ArrayList<>();
            for (String command : solvers.values()) {
                runs.add(median(command.replace("{}", moves), board));
            }
            if (runs.stream()
                    .anyMatch(run -> run.exitCode() != 0
                            || !run.output().equals(runs.get(0).output()))) {
                throw new IllegalStateException(
                        "the solvers disagree on " + board + " at " + moves + " moves: " + runs);
            }
            double[] seconds = runs.stream().mapToDouble(Timed::seconds).toArray();
            Arrays.setAll(means, i -> means[i] * Math.pow(seconds[i], 1.0 / boards.size()));
            printRow(moves + " | " + board.getName() + " | " + runs.get(0).output(), "%.3f s", seconds);
        }
        printRow(moves + " | geometric mean | ", "%.3f s", means);
        printRow(
                moves + " | over maxtile | ",
                "%.2f×",
                Arrays.stream(means).map(mean -> mean / means[0]).toArray());
    }

    private static Timed median(String command, File board) throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder("sh", "-c", command)
                .redirectInput(board)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        List<Timed> runs = new ArrayList<>();
        while (runs.size() < MOST_RUNS
                && runs.stream().mapToDouble(Timed::seconds).sum() < SECONDS_PER_CELL) {
            runs.add(Timed.run(process));
        }
        runs.sort(Comparator.comparingDouble(Timed::seconds));
        return runs.get(runs.size() / 2);
    }

    private static void printRow(String start, String format, double[] values) {
        StringBuilder row = new StringBuilder("| " + start + " |");
        for (double value : values) {
            row.append(' ').append(String.format(Locale.ROOT, format, value)).append(" |");
        }
        System.out.println(row);
    }
}
