package maxtile.solver;

import maxtile.board.Board;

/** Can this board make a tile of the target rank, which it does not hold yet, in at most so many moves? */
record Question(Board board, int target, int moves) {
    /**
     * After this many moves without a merge, none will ever come. Three such moves pack the tiles into a corner, and
     * from then on each two moves shuffle them by the same permutation. Two given tiles can be placed in fewer than
     * tiles² ways, so by then every pair has been everywhere that it ever will be.
     */
    int mostIdleMoves() {
        int tiles = 0;
        for (long[] row : board.toArray()) {
            for (long tile : row) {
                tiles += tile == 0 ? 0 : 1;
            }
        }
        return 3 + 2 * tiles * tiles;
    }
}
