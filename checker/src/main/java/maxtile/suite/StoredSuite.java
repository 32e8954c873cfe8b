package maxtile.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import maxtile.board.Board;
import maxtile.messages.Resources;

/** The default boards, chosen when the jar is built. A line holds the moves, the purpose, the answer and the board. */
public final class StoredSuite {
    private StoredSuite() {}

    /** Prints the boards for each of the given move limits. The build saves that beside this class. */
    public static void main(String[] moveLimits) {
        StringBuilder text = new StringBuilder();
        for (String moves : moveLimits) {
            for (Suite.Case test : Suite.choose(Suite.DEFAULT_SEED, Integer.parseInt(moves))) {
                String board = test.board().toString().strip().replace('\n', '/');
                text.append(String.join(",", moves, test.purpose(), Long.toString(test.answer()), board))
                        .append('\n');
            }
        }
        System.out.print(text);
    }

    /** Empty if none are stored for so many moves. */
    static List<Suite.Case> read(int moves) {
        List<Suite.Case> cases = new ArrayList<>();
        for (String line :
                Resources.text(StoredSuite.class, "default-boards.txt").split("\n", -1)) {
            if (line.startsWith(moves + ",")) {
                String[] fields = line.split(",", -1);
                long[][] rows = Arrays.stream(fields[3].split("/", -1))
                        .skip(1)
                        .map(row -> Arrays.stream(row.split(" ", -1))
                                .mapToLong(Long::parseLong)
                                .toArray())
                        .toArray(long[][]::new);
                cases.add(new Suite.Case(fields[1], Board.of(rows), Long.parseLong(fields[2])));
            }
        }
        return cases;
    }
}
