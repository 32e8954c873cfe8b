package maxtile.diagnosis;

import java.util.List;
import maxtile.board.Board;

/** What the user has asked of a check. Their own boards are tried first. */
public record Settings(int moves, long seed, List<Board> ownBoards, Reveal reveal) {}
