package maxtile.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Judge;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Verdict;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Statement;
import maxtile.source.Token;
import maxtile.suite.Generator;
import maxtile.suite.Suite;
import maxtile.toolchain.LocalProgram;

/**
 * Seeds faults that no edit of the mender's can make, and holds each seed's suite against random boards of all sizes.
 * Exits with 1 if those catch a fault that a suite misses.
 */
public final class BlindSpots {
    private static final long[] SEEDS = {1, 2, 3};
    private static final int RANDOM_BOARDS = 2000;

    /** What a loop may run to in place of the size: a limit on it, and an edge that is lost on large boards. */
    private static final List<String> ENDS =
            List.of("N > 8 ? 8", "N > 12 ? 12", "N > 16 ? 16", "N > 19 ? 19", "N > 10 ? N - 1", "N > 17 ? N - 1");

    private static final String RIGHT_BOUND = "largest << (MOVES - depth)";
    private static final List<String> WRONG_BOUNDS = Stream.of(
                    "* (L + 1)",
                    "* 2 * L",
                    "* 3 * L",
                    "* 5 * L",
                    "* (L * L + L)",
                    "<< Math.min(L, 3)",
                    "<< Math.min(L, 4)",
                    "<< Math.min(L, 5)",
                    "<< (L + 1) / 2",
                    "<< (2 * L + 2) / 3")
            .map(bound -> "(depth == MOVES ? 0 : largest " + bound.replace("L", "(MOVES - depth)") + ")")
            .toList();

    private final Map<String, Integer> tally = new TreeMap<>();
    private final Map<Long, List<Board>> suites = new HashMap<>();

    private BlindSpots() {}

    /** Takes the faults for each style, a seed, and the names of the styles if not all. */
    public static void main(String[] words) throws IOException {
        BlindSpots spots = new BlindSpots();
        List<String> wanted = List.of(words).subList(2, words.length);
        try (Stream<Path> files = Files.walk(Path.of("bench/styles"))) {
            Stream<Path> styles = Stream.concat(files, Stream.of(Path.of("judge/Pruning.java")));
            for (Path style : styles.filter(Files::isRegularFile).sorted().toList()) {
                if (wanted.isEmpty() || wanted.stream().anyMatch(style.toString()::contains)) {
                    spots.seed(style, Integer.parseInt(words[0]), new Random(Long.parseLong(words[1])));
                }
            }
        }
        System.out.println(spots.tally);
        System.exit(spots.tally.keySet().stream().anyMatch(mark -> mark.contains("MISSED")) ? 1 : 0);
    }

    private void seed(Path style, int faults, Random random) throws IOException {
        String source = Files.readString(style);
        String name = String.valueOf(style.getFileName());
        boolean hasBound = source.contains(RIGHT_BOUND);
        List<String> texts = new ArrayList<>(
                hasBound
                        ? WRONG_BOUNDS.stream()
                                .map(bound -> source.replace(RIGHT_BOUND, bound))
                                .toList()
                        : withShortLoops(new Code(source, Dialect.of(name).orElseThrow())));
        Collections.shuffle(texts, random);
        for (int i = 0; i < texts.size() && (hasBound || i < faults); i++) {
            Path file = Files.createDirectories(Path.of("bench/target/blind-spots", Integer.toString(i)))
                    .resolve(name);
            try (LocalProgram program = LocalProgram.ofSource(
                    Files.writeString(file, texts.get(i)), Duration.ofSeconds(20), warning -> {})) {
                String mark =
                        (hasBound ? "bound " : "size ") + mark(program, hasBound ? Suite.MAX_MOVES : Contest.MOVES);
                tally.merge(mark, 1, Integer::sum);
                System.out.println(file + " " + mark);
            }
        }
    }

    private static List<String> withShortLoops(Code code) {
        List<String> texts = new ArrayList<>();
        for (Statement loop : code.statements.stream().filter(Statement::isLoop).toList()) {
            for (int at : loop.head()
                    .tokens()
                    .filter(at -> code.tokens.is(at, "n", "N", "size") && !code.tokens.isMember(at))
                    .toArray()) {
                Token size = code.tokens.get(at);
                for (String end : ENDS) {
                    String[] words = end.replace("N", size.text()).split(" \\? ", -1);
                    String limited = code.dialect == Dialect.PYTHON
                            ? "(%s if %s else %s)".formatted(words[1], words[0], size.text())
                            : "(%s ? %s : %s)".formatted(words[0], words[1], size.text());
                    texts.add(new StringBuilder(code.tokens.text)
                            .replace(size.start(), size.end(), limited)
                            .toString());
                }
            }
        }
        return texts;
    }

    private String mark(Program program, int moves) {
        long catching = Arrays.stream(SEEDS)
                .filter(seed -> fails(program, suite(seed, moves), moves))
                .count();
        if (catching == SEEDS.length) {
            return "caught";
        }
        Generator generator = new Generator(12_100, moves);
        List<Board> random = IntStream.range(0, RANDOM_BOARDS)
                .mapToObj(i -> generator.any(1 + i % Contest.MAX_SIZE))
                .toList();
        return fails(program, random, moves) ? "MISSED" : catching > 0 ? "caught by some suites alone" : "no fault";
    }

    private List<Board> suite(long seed, int moves) {
        return suites.computeIfAbsent(
                seed * Suite.MAX_MOVES + moves,
                key -> Suite.of(seed, moves).stream().map(Suite.Case::board).toList());
    }

    private static boolean fails(Program program, List<Board> boards, int moves) {
        Judge judge = new Judge(moves);
        return new History(program, Form.PLAIN, count -> {})
                .findFirst(boards, (board, run) -> judge.verdict(board, run) != Verdict.PASSED)
                .isPresent();
    }
}
