package maxtile.bench.plays;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.suite.Suite;

/** Holds the suites of three seeds against unsound shortcuts. Exits with 1 if one that random boards show is missed. */
public final class Shortcuts {
    private static final long[] SEEDS = {1, 2, 3};
    private static final int RANDOM_BOARDS = 20_000;

    /** What is wrong on one random board in so many has to be caught. */
    private static final int RAREST = 2000;

    private Shortcuts() {}

    public static void main(String[] unused) {
        boolean holds = true;
        for (int moves : new int[] {5, 10}) {
            List<List<Board>> suites = Arrays.stream(SEEDS)
                    .mapToObj(seed -> Suite.of(seed, moves).stream()
                            .map(Suite.Case::board)
                            .filter(board -> board.size() <= Position.LARGEST_SIZE)
                            .toList())
                    .toList();
            holds &= hold("seen", Shortcut.SEEN, suites, moves);
            holds &= hold("unseen", Shortcut.UNSEEN, suites, moves);
        }
        System.exit(holds ? 0 : 1);
    }

    private static boolean hold(String group, List<Shortcut> shortcuts, List<List<Board>> suites, int moves) {
        Random random = new Random(12_100);
        int[] wrong = failures(
                shortcuts, Stream.generate(() -> Position.random(random)).limit(RANDOM_BOARDS), moves);
        List<int[]> catches = suites.stream()
                .map(suite -> failures(shortcuts, suite.stream(), moves))
                .toList();
        int due = 0;
        int caught = 0;
        for (int i = 0; i < shortcuts.size(); i++) {
            int index = i;
            int fewest =
                    catches.stream().mapToInt(counts -> counts[index]).min().orElseThrow();
            boolean isDue = wrong[i] * RAREST >= RANDOM_BOARDS;
            due += isDue ? 1 : 0;
            caught += isDue && fewest > 0 ? 1 : 0;
            System.out.printf(
                    Locale.ROOT,
                    "%6.2f%% of random boards, %3d of the suite%s: %s%n",
                    100.0 * wrong[i] / RANDOM_BOARDS,
                    fewest,
                    isDue && fewest == 0 ? ", MISSED" : "",
                    shortcuts.get(i).name());
        }
        System.out.println(moves + " moves, " + group + ": every suite catches " + caught + " of " + due);
        return caught == due;
    }

    private static int[] failures(List<Shortcut> shortcuts, Stream<Board> boards, int moves) {
        int[] counts = new int[shortcuts.size()];
        boards.map(Position::of)
                .forEach(start ->
                        Arrays.setAll(counts, i -> counts[i] + (shortcuts.get(i).fails(start, moves) ? 1 : 0)));
        return counts;
    }
}
