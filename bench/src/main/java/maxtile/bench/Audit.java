package maxtile.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Judge;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.diagnosis.Verdict;
import maxtile.errors.UserError;
import maxtile.explain.Finding;
import maxtile.prove.Fix;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import maxtile.suite.Suite;
import maxtile.toolchain.LocalProgram;

/**
 * Seeds single faults into the right programs of bench/styles, and judges what a check says of each against the known
 * fault. Exits with 1 if a statement is false, a fix fails or too few are caught.
 */
public final class Audit {
    private static final long[] SEEDS = {1, 2, 3};
    private static final double FEWEST_CAUGHT = 0.99;

    /** A text that passes the first seed's suite and this many more boards is taken to be right. */
    private static final int ORACLE_BOARDS = 240;

    /** Far more than any style needs, and less to wait for a hang. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(2);

    private static final List<List<Board>> SUITES = Arrays.stream(SEEDS)
            .mapToObj(seed -> Suite.of(seed, Contest.MOVES).stream()
                    .map(Suite.Case::board)
                    .toList())
            .toList();
    private static final List<Board> ORACLE = Stream.generate(new Generator(12_100, Contest.MOVES)::small)
            .limit(ORACLE_BOARDS)
            .toList();

    private final Map<String, Map<String, Integer>> counts = new TreeMap<>();
    private final Judge judge = new Judge(Contest.MOVES);
    private int audited;

    private Audit() {}

    /** Takes the faults for each style, how many there are for each that is also mended, a seed, and styles' names. */
    public static void main(String[] words) throws IOException {
        Audit audit = new Audit();
        List<String> wanted = List.of(words).subList(3, words.length);
        try (Stream<Path> files = Files.walk(Path.of("bench/styles"))) {
            for (Path style : files.filter(Files::isRegularFile).sorted().toList()) {
                if (wanted.isEmpty() || wanted.stream().anyMatch(style.toString()::contains)) {
                    audit.style(
                            style, Integer.parseInt(words[0]), Integer.parseInt(words[1]), Long.parseLong(words[2]));
                }
            }
        }
        audit.counts.forEach((group, tally) -> System.out.println(group + ": " + tally));
        boolean holds = audit.total("FALSE") + audit.total("BAD FIX") == 0
                && Arrays.stream(SEEDS)
                        .allMatch(seed -> audit.total("caught " + seed) >= FEWEST_CAUGHT * audit.total("faults"));
        System.exit(holds ? 0 : 1);
    }

    private int total(String mark) {
        return counts.values().stream()
                .mapToInt(tally -> tally.getOrDefault(mark, 0))
                .sum();
    }

    private void style(Path style, int faults, int mendEvery, long seed) throws IOException {
        String source = Files.readString(style);
        String name = String.valueOf(style.getFileName());
        Map<String, Integer> tally = counts.computeIfAbsent(style.getName(2).toString(), group -> new TreeMap<>());
        try (LocalProgram right = LocalProgram.ofSource(style, TIME_LIMIT, warning -> {})) {
            if (fails(right, SUITES.get(0))) {
                throw new IllegalStateException(style + " is not right");
            }
        }
        Iterator<Seeds.Seeded> seeds = Seeds.of(
                        source, Dialect.of(name).orElseThrow(), new Random(seed * 31 + name.hashCode()))
                .iterator();
        for (int number = 0, done = 0; done < faults && seeds.hasNext(); number++) {
            Seeds.Seeded seeded = seeds.next();
            Path file =
                    Files.createDirectories(Path.of("bench/target/audit")).resolve(seed + "-" + number + "-" + name);
            try (LocalProgram program =
                    LocalProgram.ofSource(Files.writeString(file, seeded.text()), TIME_LIMIT, warning -> {})) {
                List<String> marks =
                        marks(program, seeded, Labels.of(source, seeded.rightLines()), audited % mendEvery == 0);
                if (!marks.isEmpty()) {
                    done++;
                    audited++;
                    marks.forEach(mark -> tally.merge(mark.replaceAll(":.*", ""), 1, Integer::sum));
                    System.out.println(
                            file.getFileName() + " " + seeded.kind() + " " + seeded.ownLines() + " " + marks);
                }
            } catch (UserError unbuilt) {
                Files.delete(file);
            }
        }
    }

    /** None if the edit made no fault. */
    private List<String> marks(Program program, Seeds.Seeded seeded, Labels labels, boolean mends) {
        Settings settings = new Settings(Contest.MOVES, SEEDS[0], List.of(), mends ? Reveal.FIX : Reveal.CAUSE);
        Report report = new Check(program, settings, new Check.Listener() {}).run();
        if (report.failure().isEmpty() && !fails(program, ORACLE)) {
            return List.of();
        }
        List<String> marks = new ArrayList<>(List.of("faults"));
        for (int i = 0; i < SEEDS.length; i++) {
            if (i == 0 ? report.failure().isPresent() : fails(program, SUITES.get(i))) {
                marks.add("caught " + SEEDS[i]);
            }
        }
        if (report.failure().isEmpty()) {
            return marks;
        }
        labels.contradiction(report).ifPresent(finding -> marks.add("FALSE: " + finding));
        if (report.findings().stream()
                .anyMatch(finding -> finding instanceof Finding.Seen
                        || finding instanceof Finding.Mistake
                        || finding instanceof Finding.Halt)) {
            marks.add("explained");
        }
        if (mends) {
            marks.add("searched");
            report.line().filter(seeded.ownLines()::contains).ifPresent(line -> marks.add("located"));
            report.fix().ifPresent(fix -> marks.add(holds(program, fix) ? "mended" : "BAD FIX"));
        }
        return marks;
    }

    /** On boards that the search never saw. */
    private boolean holds(Program program, Fix fix) {
        try (Program mended = program.rebuilt(fix.source()).orElseThrow()) {
            return !fails(mended, SUITES.get(1));
        }
    }

    private boolean fails(Program program, List<Board> boards) {
        return new History(program, Form.PLAIN, count -> {})
                .findFirst(boards, (board, run) -> judge.verdict(board, run) != Verdict.PASSED)
                .isPresent();
    }
}
