package maxtile.mend;

import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.contest.Input;
import maxtile.contest.Run;

/** A board as a program reads it, and the answer that is due. */
record Probe(Input input, long answer, Form form) {
    static Probe of(Board board, int moves, Form form) {
        return new Probe(form.input(board), Contest.solve(board, moves).best(), form);
    }

    boolean isMetBy(Run run) {
        return run.succeeded() && form.read(run).printedOnly(answer);
    }
}
