package maxtile.solver;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import maxtile.board.Board;
import maxtile.board.Direction;

/**
 * One call of {@link Solver#solve}. It holds the best play so far and asks whether the next tile up can be made, until
 * the answer is no. A proof settles each question; beams of growing width run beside it and often say yes much sooner.
 */
final class Search {
    /** Up to here the moves are always a shortest list, and one thread finds them, so they never vary. */
    private static final int ALWAYS_SHORTEST_MOVES = 10;

    /** Until the compiler has had a core to itself for a while, a second search thread only slows the first. */
    private static final long POSITIONS_BEFORE_THREADS = 100_000;

    /** A second process costs as much as a few hundred positions. */
    private static final long POSITIONS_BEFORE_PARTNER = 2_000;

    private static final int FIRST_BEAM_WIDTH = 64;
    private static final int BEAM_GROWTH = 4;

    /** A small search is over before a beam could help it. */
    private static final int POSITIONS_BEFORE_BEAM = 2_000;

    /** Where the way is not wanted, most searches of ten moves are. */
    private static final int POSITIONS_BEFORE_BEAM_FOR_TILE = 20_000;

    private static final long BEAM_BYTES = 16 << 20;
    private static final long PROGRESS_NANOS = 100_000_000;

    private final Board board;
    private final int moves;
    private final Solver settings;
    private final long startNanos = System.nanoTime();

    /** The proofs get this many positions for each that the beams have had, before a wider beam is tried. */
    private final int proofShare = Machine.showsMoves() ? 32 : 128;

    private int best;
    private int upperBound;
    private List<Direction> bestMoves = List.of();
    private long proofPositions;
    private long beamPositions;
    private int beamWidth = FIRST_BEAM_WIDTH;
    private long nextProgressNanos = PROGRESS_NANOS;
    private boolean stopped;

    Search(Board board, int moves, Solver settings) {
        this.board = board;
        this.moves = moves;
        this.settings = settings;
        best = Rank.of(board.largestTile());
        upperBound = LiveMass.upperBound(board, moves);
    }

    Solution run() {
        while (best < upperBound && !stopped) {
            if (!improve(new Question(board, best + 1, moves)) && !stopped) {
                upperBound = best;
            }
        }
        boolean shortest = bestMoves.size() <= 1;
        boolean wantsShortest = Machine.showsMoves() && (settings.shortest() || moves <= ALWAYS_SHORTEST_MOVES);
        while (wantsShortest && !shortest && !stopped) {
            shortest = !improve(new Question(board, best, bestMoves.size() - 1)) && !stopped;
        }
        return new Solution(
                Rank.tile(best), Rank.tile(upperBound), bestMoves, shortest, proofPositions + beamPositions);
    }

    /** Returns true, and keeps the moves, if the answer is yes; false if it is no or the search had to stop. */
    private boolean improve(Question question) {
        try (Proof proof = new Proof(question, settings.tableBytes(), () -> Partner.takesNextBranch())) {
            boolean yes = false;
            while (!yes && !proof.isSettled() && keepGoing(proof)) {
                long searched = proofPositions + proof.positions();
                if (isBeamDue(searched)) {
                    yes = runBeam(question, proof);
                } else {
                    share(proof, searched);
                    proof.advance();
                }
            }
            proofPositions += proof.positions();
            List<Direction> found = proof.winningMoves();
            if (!yes && found != null) {
                bestMoves = found;
            }
            yes = Partner.meet(yes || found != null, stopped);
            best = yes ? Math.max(best, question.target()) : best;
            return yes;
        }
    }

    private void share(Proof proof, long searched) {
        if (moves > ALWAYS_SHORTEST_MOVES && searched > POSITIONS_BEFORE_THREADS) {
            proof.useThreads(settings.threads());
        }
        if (moves > ALWAYS_SHORTEST_MOVES && proof.positions() > POSITIONS_BEFORE_PARTNER) {
            Partner.start();
        }
    }

    private boolean isBeamDue(long searched) {
        // A deep proof would find a rambling way to a tile that a beam reaches directly.
        int headStart = moves > ALWAYS_SHORTEST_MOVES
                ? 0
                : Machine.showsMoves() ? POSITIONS_BEFORE_BEAM : POSITIONS_BEFORE_BEAM_FOR_TILE;
        long positionBytes = 200 + 2L * board.size() * board.size();
        return searched >= headStart + proofShare * beamPositions && 2L * beamWidth * positionBytes <= BEAM_BYTES;
    }

    private boolean runBeam(Question question, Proof proof) {
        Beam beam = new Beam(question, beamWidth);
        beamWidth *= BEAM_GROWTH;
        int reached = question.target() - 1;
        while (!beam.isFinished() && beam.top() < upperBound && keepGoing(proof)) {
            beamPositions -= beam.positions();
            beam.advance();
            beamPositions += beam.positions();
            if (beam.top() > reached) {
                reached = beam.top();
                best = reached;
                bestMoves = beam.topMoves();
            }
        }
        return reached >= question.target();
    }

    /** Watches the clock and the interrupt flag, and reports progress when that is due. */
    private boolean keepGoing(Proof proof) {
        long elapsed = System.nanoTime() - startNanos;
        Consumer<Progress> listener = settings.listener();
        if (listener != null && elapsed >= nextProgressNanos) {
            nextProgressNanos = elapsed + PROGRESS_NANOS;
            long positions = proofPositions + proof.positions() + beamPositions;
            listener.accept(new Progress(Rank.tile(best), Rank.tile(upperBound), Duration.ofNanos(elapsed), positions));
        }
        stopped |=
                elapsed >= settings.timeLimitNanos() || Thread.currentThread().isInterrupted();
        return !stopped;
    }
}
