package maxtile.solver;

/**
 * Lines, and the walls they may rest against. Opposite moves mostly leave the same lines at opposite walls, and one
 * position then stands for both boards. Positions are overwritten and reused, so the search allocates none as it goes.
 */
final class Position {
    private static final double[] SQUARES = squares();

    final Lines lines;

    /** {@link Turn#HEAD}, {@link Turn#TAIL} or both; none before the first move. */
    int walls;

    /** The turns still to be tried from here. */
    int turns;

    private int lastTurn;

    /** The last move, as {@link Route} writes it. */
    byte step;

    /** Moves played. */
    int depth;

    /** Moves played since the last merge. */
    int idleMoves;

    /** The rank of the largest tile that a merge has made. */
    int top;

    /** The sum of the squares of the tiles that merges have made, by which the beam judges a position. */
    double score;

    /** By how much the {@link LiveMass} exceeds the target, here and after each turn. */
    long slack;

    long slackAlong;
    long slackHead;
    long slackTail;

    Position(int size) {
        lines = new Lines(size);
    }

    /** The start, as rows or as columns. Every first move runs along one of the two. */
    static Position start(Question question, boolean columns) {
        Position start = new Position(question.board().size());
        start.lines.load(question.board(), columns);
        start.step = Route.start(columns);
        start.slack = LiveMass.slack(question.board(), question.target(), question.moves());
        start.turns = Turn.ALONG;
        LiveMass bound = new LiveMass(question);
        bound.countAll(start);
        bound.cutTurns(start);
        return start;
    }

    /** Takes up from the parent after the given turn, before anything has merged. */
    void follow(Position parent, int turn) {
        lastTurn = turn;
        depth = parent.depth + 1;
        idleMoves = parent.idleMoves + 1;
        top = parent.top;
        score = parent.score;
        slack = turn == Turn.ALONG ? parent.slackAlong : turn == Turn.HEAD ? parent.slackHead : parent.slackTail;
    }

    void recordMerge(int rank) {
        idleMoves = 0;
        top = Math.max(top, rank);
        score += SQUARES[rank];
    }

    /** Ends a move. */
    void restAgainst(int newWalls) {
        walls = newWalls;
        step = Route.step(lastTurn, newWalls);
        // Cut: lines that merged nothing would merge nothing again, and either wall was in reach a move sooner.
        turns = idleMoves == 0 ? newWalls | Turn.ALONG : newWalls;
    }

    void copyFrom(Position other) {
        lines.copyFrom(other.lines);
        walls = other.walls;
        turns = other.turns;
        lastTurn = other.lastTurn;
        step = other.step;
        depth = other.depth;
        idleMoves = other.idleMoves;
        top = other.top;
        score = other.score;
        slack = other.slack;
        slackAlong = other.slackAlong;
        slackHead = other.slackHead;
        slackTail = other.slackTail;
    }

    /** Removes one of the turns still to be tried, and returns it. */
    int takeTurn() {
        int turn = Integer.highestOneBit(turns);
        turns ^= turn;
        return turn;
    }

    private static double[] squares() {
        double[] squares = new double[Rank.MAX + 1];
        for (int rank = 0; rank <= Rank.MAX; rank++) {
            squares[rank] = (double) Rank.tile(rank) * Rank.tile(rank);
        }
        return squares;
    }
}
