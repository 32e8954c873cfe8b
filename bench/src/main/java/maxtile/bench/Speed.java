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

    private static final int MOST_RUNS = 15;

    private final Map<String, String> solvers = new LinkedHashMap<>();

    private Speed(String[] others) {
        solvers.put("maxtile", "bench/target/archive/bin/maxtile solve --moves {}");
        solvers.put("Java alone", "env MAXTILE_NATIVE=0 bench/target/archive/bin/maxtile solve --moves {}");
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
            List<Timed> runs = medians(moves, board);
            if (runs.stream()
                    .anyMatch(run -> run.exitCode() != 0
                            || !run.output().equals(runs.get(0).output()))) {
                throw new IllegalStateException(
                        "the solvers disagree on " + board + " at " + moves + " moves: " + runs);
            }
            double[] seconds = runs.stream().mapToDouble(Timed::seconds).toArray();
            Arrays.setAll(means, i -> means[i] * Math.pow(seconds[i], 1.0 / boards.size()));
            printRow(moves + " | " + board.getName() + " | " + runs.get(0).output(), "%.4f s", seconds);
        }
        printRow(moves + " | geometric mean | ", "%.4f s", means);
        printRow(
                moves + " | over maxtile | ",
                "%.2f×",
                Arrays.stream(means).map(mean -> mean / means[0]).toArray());
    }

    /** The solvers take turns, so that a drift in the machine's speed meets them all. No shell adds to their times. */
    private List<Timed> medians(String moves, File board) throws IOException, InterruptedException {
        Map<String, List<Timed>> runs = new LinkedHashMap<>();
        for (int round = 0; round < MOST_RUNS; round++) {
            for (Map.Entry<String, String> solver : solvers.entrySet()) {
                List<Timed> own = runs.computeIfAbsent(solver.getKey(), name -> new ArrayList<>());
                if (own.stream().mapToDouble(Timed::seconds).sum() < SECONDS_PER_CELL) {
                    own.add(Timed.run(new ProcessBuilder(
                                    solver.getValue().replace("{}", moves).split(" ", -1))
                            .redirectInput(board)
                            .redirectError(ProcessBuilder.Redirect.INHERIT)));
                }
            }
        }
        runs.values().forEach(own -> own.sort(Comparator.comparingDouble(Timed::seconds)));
        return runs.values().stream().map(own -> own.get(own.size() / 2)).toList();
    }

    private static void printRow(String start, String format, double[] values) {
        StringBuilder row = new StringBuilder("| " + start + " |");
        for (double value : values) {
            row.append(' ').append(String.format(Locale.ROOT, format, value)).append(" |");
        }
        System.out.println(row);
    }
}
