package maxtile.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.board.Slide;

/** Follows each tile through a play, so that the page need only draw. */
final class Tracks {
    enum State {
        RESTING,
        /** Made by this move's merge. */
        MERGED,
        /** Slid into another tile in this move, and is gone after it. */
        ABSORBED
    }

    record Tile(int id, int row, int column, long value, State state) {}

    /** The tiles at the start and after each move. */
    final List<List<Tile>> frames = new ArrayList<>();

    /** For each id, the tile that absorbed it, or itself. */
    private final List<Integer> absorbers = new ArrayList<>();

    private int[][] ids = new int[0][];

    Tracks(Play play) {
        frames.add(freshTiles(play.boards().get(0)));
        for (int i = 0; i < play.moves().size(); i++) {
            Board before = play.boards().get(i);
            Board after = play.boards().get(i + 1);
            Direction move = play.moves().get(i);
            // Nothing says where tiles go in a move that breaks the rules, so they are replaced.
            frames.add(before.move(move).equals(after) ? slide(before, move, after) : freshTiles(after));
        }
    }

    /** The tiles that end up in the largest one; of equals, one that the last move made. */
    int[] winners() {
        return frames.get(frames.size() - 1).stream()
                .filter(tile -> tile.state() != State.ABSORBED)
                .max(Comparator.comparingLong(Tile::value).thenComparing(Tile::state))
                .map(best -> IntStream.range(0, absorbers.size())
                        .filter(id -> survivorOf(id) == best.id())
                        .toArray())
                .orElse(new int[0]);
    }

    private int survivorOf(int id) {
        return absorbers.get(id) == id ? id : survivorOf(absorbers.get(id));
    }

    private List<Tile> freshTiles(Board board) {
        List<Tile> tiles = new ArrayList<>();
        ids = new int[board.size()][board.size()];
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                if (board.tile(row, column) != 0) {
                    ids[row][column] = absorbers.size();
                    absorbers.add(absorbers.size());
                    tiles.add(new Tile(ids[row][column], row, column, board.tile(row, column), State.RESTING));
                }
            }
        }
        return tiles;
    }

    private List<Tile> slide(Board before, Direction move, Board after) {
        List<Tile> tiles = new ArrayList<>();
        int[][] landed = new int[before.size()][before.size()];
        boolean[][] taken = new boolean[before.size()][before.size()];
        for (Slide slide : before.slides(move)) {
            int id = ids[slide.fromRow()][slide.fromColumn()];
            int row = slide.toRow();
            int column = slide.toColumn();
            if (taken[row][column]) {
                absorbers.set(id, landed[row][column]);
                tiles.add(new Tile(id, row, column, after.tile(row, column) / 2, State.ABSORBED));
            } else {
                taken[row][column] = true;
                landed[row][column] = id;
                tiles.add(new Tile(
                        id, row, column, after.tile(row, column), slide.merges() ? State.MERGED : State.RESTING));
            }
        }
        ids = landed;
        return tiles;
    }
}
