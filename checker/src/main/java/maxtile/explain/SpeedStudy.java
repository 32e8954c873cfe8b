package maxtile.explain;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Run;
import maxtile.contest.Symmetry;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.parts.Survey;
import maxtile.source.Dialect;
import maxtile.source.MoveLimit;
import maxtile.source.Tokens;
import maxtile.suite.Generator;
import maxtile.suite.Suite;
import maxtile.trial.Variants;
import maxtile.trial.Workshop;
import maxtile.watch.Logbook;
import org.jspecify.annotations.Nullable;

/** How far a slow program is from the limit, and which cuts its search lacks. */
public record SpeedStudy(History history, int moves) {
    /** It is given this many times the limit to finish, but no more than so much longer. */
    private static final int PATIENCE = 5;

    private static final Duration LONGEST_EXTRA_WAIT = Duration.ofSeconds(6);

    /** No move changes it, so a search that skips idle moves tries four and is done. */
    private static final Board STUCK = Board.of(new int[][] {{2, 4, 2}, {4, 2, 4}, {2, 4, 2}});

    /** What a search of five moves plays if it cuts nothing. */
    private static final int ALL_MOVES = 4 + 16 + 64 + 256 + 1024;

    List<Finding> of(Board slow) {
        Duration limit = history.program.limits().time();
        Duration longer = Collections.min(List.of(limit.multipliedBy(PATIENCE), limit.plus(LONGEST_EXTRA_WAIT)));
        Run run = history.program.runAlone(history.form.input(slow), longer);
        boolean ended = run.ending() == Run.Ending.EXITED;
        long tenths = 10 * (ended ? run.millis() : longer.toMillis()) / Math.max(1, limit.toMillis());
        List<Finding> findings = new ArrayList<>();
        if (tenths >= 10) {
            findings.add(Finding.Fact.of(ended ? "over-limit" : "far-over-limit", tenths / 10 + "." + tenths % 10));
        }
        if (moves > Contest.MOVES) {
            findings.addAll(lackingCuts(moves));
        }
        return findings;
    }

    /** Where time is not judged, and boards were left out. The program may be one for more moves than it was given. */
    public List<Finding> ofLeftOut() {
        if (moves > Contest.MOVES) {
            return lackingCuts(moves);
        }
        List<Finding> playsTen =
                lowered(Suite.MAX_MOVES, Contest.MOVES + 1, runs -> List.of(Finding.Fact.of("plays-ten")));
        return playsTen.isEmpty()
                ? playsTen
                : Stream.concat(playsTen.stream(), lackingCuts(Suite.MAX_MOVES).stream())
                        .toList();
    }

    /** A whole search of ten moves is too long to log, so a copy that plays five is counted. */
    private List<Finding> lackingCuts(int limit) {
        return lowered(limit, Contest.MOVES, runs -> {
            Workshop workshop = history.program.workshop().orElseThrow();
            Survey survey = Survey.of(
                    new Variants(workshop, runs.program.listing().code().orElseThrow()), List.of(), history.form);
            List<Logbook> logs =
                    survey.coversTheMoves() ? Explainer.logs(runs, survey, List.of(STUCK, deepBoard())) : List.of();
            // A search that stops at once on the stuck board logs nothing there.
            return logs.isEmpty() || !logs.get(1).isComplete()
                    ? List.of()
                    : judge(
                            deepBoard(),
                            logs.get(0).passes().size(),
                            logs.get(1).passes().size(),
                            logs.get(1).changing());
        });
    }

    /** Studies a copy whose limit is lowered, if one then gives the answer for those moves. */
    private List<Finding> lowered(int limit, int fewerMoves, Function<History, List<Finding>> study) {
        Listing listing = history.program.listing();
        Board board = deepBoard();
        for (MoveLimit guess : Dialect.of(listing.name())
                .map(dialect -> MoveLimit.guesses(new Tokens(listing.text(), dialect), limit))
                .orElse(List.of())) {
            try (Program lowered = history.program
                    .rebuilt(guess.lower(listing.text(), fewerMoves))
                    .orElse(null)) {
                History runs = lowered == null ? null : new History(lowered, history.form, count -> {});
                if (runs != null
                        && runs.of(board)
                                .printedOnly(Contest.solve(board, fewerMoves).best())) {
                    return study.apply(runs);
                }
            }
        }
        return List.of();
    }

    /** From the moves that it played on the stuck board, those on the given one, and those of them that changed it. */
    static List<Finding> judge(Board board, int onStuck, int played, int changing) {
        boolean followsIdleMoves = onStuck > Direction.values().length;
        boolean lacksBound = followsIdleMoves ? played >= ALL_MOVES : changing >= made(board, Contest.MOVES, null);
        List<Finding> findings = new ArrayList<>();
        if (followsIdleMoves) {
            findings.add(Finding.Fact.of("idle-moves"));
        }
        if (lacksBound || !followsIdleMoves) {
            findings.add(Finding.Fact.of(lacksBound ? "no-bound" : "has-cuts"));
        }
        findings.add(Finding.Fact.of("counted", changing, made(board, Contest.MOVES, new long[] {0})));
        return findings;
    }

    /** The boards that a search makes if it skips idle moves, and with a best tile so far, if it is bounded too. */
    static int made(Board board, int movesLeft, long @Nullable [] best) {
        int made = 0;
        if (best != null) {
            best[0] = Math.max(best[0], board.largestTile());
        }
        for (Direction move : Direction.values()) {
            boolean isCut = movesLeft == 0 || (best != null && board.largestTile() << movesLeft <= best[0]);
            Board next = isCut ? board : board.move(move);
            if (!next.equals(board)) {
                // A log cannot tell a move from a mirroring that gives the same board.
                made += (Symmetry.images(board).contains(next) ? 0 : 1) + made(next, movesLeft - 1, best);
            }
        }
        return made;
    }

    /** Its largest tile doubles twice, so the bound cuts, and again with a sixth move, so a wrong guess shows. */
    Board deepBoard() {
        Generator generator = new Generator(0, Contest.MOVES);
        return Stream.generate(generator::small)
                .filter(board -> board.size() == 4
                        && Contest.solve(board, Contest.MOVES).best() >= board.largestTile() << 2
                        && Contest.solve(board, Contest.MOVES).best()
                                < Contest.solve(board, Contest.MOVES + 1).best())
                .findFirst()
                .orElseThrow();
    }
}
