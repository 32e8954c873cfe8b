package maxtile.bench.plays;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import maxtile.board.Board;

/** Sifts random small boards for the few that together need the most {@link Traits}, and prints them. */
public final class Sieve {
    /** A trait that one random board in so many needs has full weight, and a rarer one less. */
    private static final int COMMON = 4000;

    /** What is left of a trait's weight once a board needs it. A real shortcut is seldom exactly one trait. */
    private static final double WEIGHT_KEPT = 0.15;

    private static final int MOST_TRAITS = 1 << 16;
    private static final int CLIMBS = 4;
    private static final int STEPS_PER_CLIMB = 250;
    private static final int LARGEST_EXPONENT = 8;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Candidate(Board board, int[] traits) {}

    private final Random random = new Random(0);
    private final double[] weights = new double[MOST_TRAITS];
    private final int moves;

    private Sieve(int moves) {
        this.moves = moves;
    }

    /** Takes the moves, how many boards to sift and how many to keep. */
    public static void main(String[] words) {
        new Sieve(Integer.parseInt(words[0])).print(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
    }

    private void print(int sifted, int kept) {
        List<Candidate> pool = new ArrayList<>();
        for (int i = 0; i < sifted; i++) {
            Candidate candidate = candidate(Position.random(random));
            Arrays.stream(candidate.traits).forEach(trait -> weights[trait] += (double) COMMON / sifted);
            if (candidate.traits.length > 0) {
                pool.add(candidate);
            }
        }
        Arrays.setAll(weights, trait -> Math.min(1, weights[trait]));
        for (int i = 0; i < kept; i++) {
            double[] worths = pool.stream().mapToDouble(this::worth).toArray();
            Candidate best = IntStream.range(0, worths.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(index -> -worths[index]))
                    .limit(CLIMBS)
                    .map(index -> climb(pool.get(index)))
                    .max(Comparator.comparingDouble(this::worth))
                    .orElseThrow();
            Arrays.stream(best.traits).forEach(trait -> weights[trait] *= WEIGHT_KEPT);
            System.out.println(moves + "," + best.board.toString().strip().replace('\n', '/'));
        }
    }

    private Candidate candidate(Board board) {
        return new Candidate(board, Traits.neededBy(Position.of(board), moves));
    }

    /** For the time that it takes a program, which grows about as the size does. */
    private double worth(Candidate candidate) {
        double sum = 0;
        for (int trait : candidate.traits) {
            sum += weights[trait];
        }
        return sum / candidate.board.size();
    }

    /** Changes one cell at a time, for as long as that does no harm. */
    private Candidate climb(Candidate from) {
        Candidate best = from;
        for (int step = 0; step < STEPS_PER_CLIMB; step++) {
            long[][] rows = best.board.toArray();
            rows[random.nextInt(rows.length)][random.nextInt(rows.length)] =
                    (1L << random.nextInt(LARGEST_EXPONENT)) & ~1L;
            Candidate next = candidate(Board.of(rows));
            best = worth(next) >= worth(best) ? next : best;
        }
        return best;
    }
}
