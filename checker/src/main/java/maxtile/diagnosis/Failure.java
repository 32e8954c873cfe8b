package maxtile.diagnosis;

import maxtile.board.Board;
import maxtile.contest.Form;
import maxtile.contest.Run;
import maxtile.solver.Solution;

/** A board on which a program fails, how it was put to the program, the right solution, and what happened instead. */
public record Failure(Verdict verdict, Board board, Form form, Solution solution, Run run) {}
