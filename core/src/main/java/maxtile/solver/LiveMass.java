package maxtile.solver;

import maxtile.board.Board;

/**
 * The bound, as in branch and bound. A tile at most doubles in a move, so with r moves left only tiles within r ranks
 * of the target can become part of it. These are live, and if they add up to less than the target it cannot be made.
 *
 * <p>The smallest live tiles are critical: each must merge in the very next move or be lost. Counting those that find
 * no partner gives the live mass after a move without playing it. Opposite moves lose the same number, so one count
 * serves both. An instance counts one position at a time, line by line.
 */
final class LiveMass {
    private final int target;
    private final int moves;

    private int critical;
    private long pattern;

    /** How many critical tiles can be lost with the target still in reach. */
    private long allowance;

    private boolean dependsOnOddRuns;
    private int lostAlong;
    private int lostAtHead;
    private int lostAtTail;

    /** A bit for each crossing line whose last tile so far is critical and has no partner yet. */
    private long waitingAtHead;

    private long waitingAtTail;

    LiveMass(Question question) {
        target = question.target();
        moves = question.moves();
    }

    /** The live mass less the target. */
    static long slack(Board board, int target, int moves) {
        long slack = -Rank.tile(target);
        for (long[] row : board.toArray()) {
            for (long tile : row) {
                slack += Rank.of(tile) >= target - moves ? tile : 0;
            }
        }
        return slack;
    }

    /** The highest rank that the bound allows. With moves to spare, this is the tile sum rounded down. */
    static int upperBound(Board board, int moves) {
        int rank = Rank.of(board.largestTile());
        while (slack(board, rank + 1, moves) >= 0) {
            rank++;
        }
        return rank;
    }

    /** Starts on a position. Returns false if there is nothing to count: no tile is that small, or no move is left. */
    boolean begin(Position position) {
        int movesLeft = moves - position.depth;
        critical = movesLeft == 0 ? 0 : Math.max(0, target - movesLeft);
        pattern = Lines.eightOf(critical);
        allowance = position.slack >> Math.max(0, critical - 1);
        dependsOnOddRuns = false;
        lostAlong = 0;
        lostAtHead = 0;
        lostAtTail = 0;
        waitingAtHead = 0;
        waitingAtTail = 0;
        return critical > 0;
    }

    /**
     * Counts the next line, and returns false if every turn has now lost too much. Crossing lines need no transpose: a
     * waiting tile meets the next line that reaches it, and there it either pairs or is lost.
     */
    boolean count(Lines lines, int line) {
        long tiles = lines.find(line, pattern);
        long equalToNext = tiles & tiles >>> 1;
        lostAlong += Bits.count(tiles) - 2 * Bits.count(Lines.pairsFromHead(equalToNext));

        int room = Long.SIZE - lines.lengths[line];
        long met = waitingAtHead & -1L >>> room;
        lostAtHead += Bits.count(met & ~tiles);
        waitingAtHead ^= met | tiles;

        tiles <<= room;
        met = waitingAtTail & -1L << room;
        lostAtTail += Bits.count(met & ~tiles);
        waitingAtTail ^= met | tiles;

        return Math.min(lostAlong, Math.min(lostAtHead, lostAtTail)) <= allowance;
    }

    void countAll(Position position) {
        if (begin(position)) {
            for (int line = 0; line < position.lines.count; line++) {
                count(position.lines, line);
            }
        }
    }

    /**
     * Keeps {@link #count} true for the opposite move as well. Merged from its other end, an odd run has at most one
     * critical tile in a new place, and that can save at most one more pair.
     */
    void allowForOddRun(int rank) {
        if (rank == critical || rank + 1 == critical) {
            allowance += 2;
            dependsOnOddRuns = true;
        }
    }

    boolean dependsOnOddRuns() {
        return dependsOnOddRuns;
    }

    /** Sets the slack after each turn of the position that was counted, and cuts the turns that leave too little. */
    void cutTurns(Position position) {
        long tile = Rank.tile(critical);
        position.slackAlong = position.slack - lostAlong * tile;
        position.slackHead = position.slack - (lostAtHead + Bits.count(waitingAtHead)) * tile;
        position.slackTail = position.slack - (lostAtTail + Bits.count(waitingAtTail)) * tile;
        int affordable = (position.slackAlong >= 0 ? Turn.ALONG : 0)
                | (position.slackHead >= 0 ? Turn.HEAD : 0)
                | (position.slackTail >= 0 ? Turn.TAIL : 0);
        position.turns &= position.depth < moves ? affordable : 0;
    }
}
