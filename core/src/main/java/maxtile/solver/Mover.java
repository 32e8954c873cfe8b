package maxtile.solver;

/**
 * Plays one turn. It leaves out the boards that fewer moves already reach, and those that the bound rules out. One
 * thread uses it at a time.
 */
final class Mover {
    private final Transposer transposer;
    private final Merger merger;
    private final LiveMass bound;

    Mover(Question question) {
        transposer = new Transposer(question.board().size());
        merger = new Merger(question.board().size());
        bound = new LiveMass(question);
    }

    /** Writes the positions that the turn leads to, and returns how many there are: 0, 1 or 2. */
    int play(Position parent, int turn, Position first, Position second) {
        assert parent.slack >= 0 : "a position that the bound rules out has no turns";
        int wallsIfIdle;
        if (turn == Turn.ALONG) {
            first.lines.copyFrom(parent.lines);
            // Cut: with no merge, a move to a wall where these lines already rest changes nothing.
            wallsIfIdle = Turn.BOTH_WALLS & ~parent.walls;
        } else {
            boolean hadGaps = transposer.transpose(parent.lines, turn == Turn.TAIL, first.lines);
            // Cut: with no merge and no gap, the move toward the new heads changes nothing.
            wallsIfIdle = hadGaps ? Turn.BOTH_WALLS : Turn.TAIL;
        }
        first.follow(parent, turn);
        if (!mergeUnlessHopeless(first)) {
            return 0;
        }
        boolean merged = first.idleMoves == 0;
        first.restAgainst(!merged ? wallsIfIdle : merger.hadOddRun() ? Turn.HEAD : Turn.BOTH_WALLS);
        bound.cutTurns(first);
        if (!merger.hadOddRun()) {
            return first.walls == 0 ? 0 : 1;
        }
        second.copyFrom(first);
        second.restAgainst(Turn.TAIL);
        merger.flipOddRuns(second.lines);
        if (bound.dependsOnOddRuns()) {
            bound.countAll(second);
        }
        bound.cutTurns(second);
        return 2;
    }

    /** Most positions are dead ends, and their first few lines show it, so the rest are never merged. */
    private boolean mergeUnlessHopeless(Position position) {
        merger.begin();
        boolean counting = bound.begin(position);
        for (int line = 0; line < position.lines.count; line++) {
            merger.merge(position, line, bound);
            if (counting && !bound.count(position.lines, line)) {
                return false;
            }
        }
        return true;
    }
}
