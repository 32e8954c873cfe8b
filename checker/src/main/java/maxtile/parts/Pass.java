package maxtile.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.contest.Run;
import maxtile.contest.Symmetry;
import maxtile.replay.Play;

/**
 * One pass through a rigged block. The rig prints "@SIZE|SELECTOR|SELECTOR CELLS >" before it, "@=" once it is over,
 * and then "CELLS ." on that line.
 *
 * @param after empty unless it has {@link Outcome#ENDED}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Pass(List<String> selectors, Board before, long[][] after, Outcome outcome) {
    public enum Outcome {
        ENDED,
        /** What it left is no square of numbers. */
        MISSHAPEN,
        CRASHED,
        HUNG
    }

    /** Those of a run on a board of that size. One that a wrong wiring spoils is left out. */
    public static List<Pass> of(Run run, int size) {
        List<String> lines = Arrays.stream(run.output().split("\r?\n", -1))
                .filter(line -> line.startsWith("@"))
                .toList();
        List<Pass> passes = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String[] words = lines.get(i).split(" ", -1);
            List<String> head = List.of(words[0].split("\\|", -1));
            long[][] dealt = cells(words, size, ">");
            if (!head.get(0).equals("@" + size) || !isBoard(dealt)) {
                continue;
            }
            boolean isOver = i + 1 < lines.size() && lines.get(i + 1).startsWith("@=");
            long[][] after = isOver ? cells(lines.get(i + 1).split(" ", -1), size, ".") : new long[0][];
            Outcome halt = run.ending() == Run.Ending.EXITED ? Outcome.CRASHED : Outcome.HUNG;
            // A block may also be left by a return, and an output that is too long is cut off.
            boolean isLast = i + (isOver ? 2 : 1) == lines.size() && !run.succeeded();
            if (after.length > 0 || (run.output().length() < Behaviour.MOST_OUTPUT && (isOver || isLast))) {
                passes.add(new Pass(
                        head.subList(1, head.size()),
                        Board.of(dealt),
                        after,
                        after.length > 0 ? Outcome.ENDED : isOver ? Outcome.MISSHAPEN : halt));
            }
        }
        return passes;
    }

    private static boolean isBoard(long[][] rows) {
        return rows.length > 0
                && Arrays.stream(rows)
                        .flatMapToLong(Arrays::stream)
                        .allMatch(cell ->
                                cell == 0 || (cell > 1 && cell < Integer.MAX_VALUE && Long.bitCount(cell) == 1));
    }

    private static long[][] cells(String[] words, int size, String closing) {
        if (words.length < size * size + 2 || !words[size * size + 1].startsWith(closing)) {
            return new long[0][];
        }
        long[][] rows = new long[size][size];
        try {
            for (int cell = 0; cell < size * size; cell++) {
                rows[cell / size][cell % size] = Long.parseLong(words[cell + 1]);
            }
        } catch (NumberFormatException noNumber) {
            return new long[0][];
        }
        return rows;
    }

    /** On a smaller board several ways give the same. */
    boolean showsWay() {
        return outcome == Outcome.ENDED && before.size() >= 3;
    }

    boolean leavesBoardAsItWas() {
        return outcome == Outcome.ENDED && Play.areEqual(before.toArray(), after);
    }

    /** Whether it changed cells that share neither a row nor a column, as the loop for one line never does. */
    boolean sweeps() {
        int size = before.size();
        int[] changed = IntStream.range(0, outcome == Outcome.ENDED ? size * size : 0)
                .filter(cell -> before.tile(cell / size, cell % size) != after[cell / size][cell % size])
                .toArray();
        return Arrays.stream(changed).anyMatch(cell -> cell / size != changed[0] / size)
                && Arrays.stream(changed).anyMatch(cell -> cell % size != changed[0] % size);
    }

    public boolean fits(Way way) {
        return outcome == Outcome.ENDED && differences(way) == 0;
    }

    /** How many cells are not what that way gives. */
    int differences(Way way) {
        int size = before.size();
        long[][] moved = way.direction().map(before::move).orElse(before).toArray();
        int differences = 0;
        for (int cell = 0; cell < size * size; cell++) {
            int row = cell / size;
            differences +=
                    outcome == Outcome.ENDED && way.symmetry().cell(moved, row, cell % size) == after[row][cell % size]
                            ? 0
                            : 1;
        }
        return differences;
    }

    /** How unlike that way it is. Even a wrong move seldom carries tiles away from its wall. */
    int unlikeness(Way way) {
        if (outcome != Outcome.ENDED || way.direction().isEmpty()) {
            return outcome == Outcome.ENDED ? differences(way) : 0;
        }
        Symmetry wallToLeft = switch (way.direction().get()) {
            case LEFT -> Symmetry.SAME;
            case RIGHT -> Symmetry.MIRRORED;
            case UP -> Symmetry.TRANSPOSED;
            case DOWN -> Symmetry.CLOCKWISE;
        };
        long[][] earlier = wallToLeft.of(before.toArray());
        long[][] later = wallToLeft.of(way.symmetry().inverse().of(after));
        int backflow = 0;
        for (int line = 0; line < earlier.length; line++) {
            long gain = 0;
            for (int along = earlier.length - 1; along >= 0 && gain <= 0; along--) {
                gain += later[line][along] - earlier[line][along];
            }
            backflow += gain > 0 ? 1 : 0;
        }
        return differences(way) + 2 * backflow;
    }
}
