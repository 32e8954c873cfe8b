package maxtile.trial;

import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.contest.Input;
import maxtile.contest.Run;

/** A board as a program reads it, and the answer that is due. */
public record Probe(Board board, Input input, long answer, Form form) {
    /** The worst miss. */
    static final int NO_ANSWER = 5;

    static final int TOO_LARGE = 4;

    public static Probe of(Board board, int moves, Form form) {
        return new Probe(board, form.input(board), Contest.solve(board, moves).best(), form);
    }

    /**
     * How far a run is from right, or 0. Too large a tile is further than too small a one: any lost move gives the
     * second, but only a broken rule the first.
     */
    int miss(Run run) {
        Run last = form.read(run);
        String printed = last.output().strip();
        if (!run.succeeded() || !printed.matches("-?\\d{1,18}")) {
            return NO_ANSWER;
        }
        if (last.printedOnly(answer)) {
            return 0;
        }
        long tile = Long.parseLong(printed);
        return tile > answer ? TOO_LARGE : tile == answer / 2 ? 2 : 3;
    }
}
