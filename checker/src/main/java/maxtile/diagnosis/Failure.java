package maxtile.diagnosis;

import maxtile.board.Board;
import maxtile.solver.Solution;

/** A board on which a program fails, the right solution, and what the program did instead. */
public record Failure(Board board, Solution solution, Run run) {}
