package maxtile.suite;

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
        return rows("default-boards.txt", moves).stream()
                .map(fields -> new Suite.Case(fields[1], board(fields[3]), Long.parseLong(fields[2])))
                .toList();
    }

    static List<String[]> rows(String resource, int moves) {
        return Arrays.stream(Resources.text(StoredSuite.class, resource).split("\r?\n", -1))
                .filter(line -> line.startsWith(moves + ","))
                .map(line -> line.split(",", -1))
                .toList();
    }

    static Board board(String text) {
        return Board.of(Arrays.stream(text.split("/", -1))
                .skip(1)
                .map(row -> Arrays.stream(row.split(" ", -1))
                        .mapToLong(Long::parseLong)
                        .toArray())
                .toArray(long[][]::new));
    }
}
