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
        /** Made by this move's merge, once the two have met. */
        MERGED,
        /** Slid to a merge in this move, and is gone after it. */
        ABSORBED
    }

    record Tile(int id, int row, int column, long value, State state) {}

    /** The tiles at the start and after each move. */
    final List<List<Tile>> frames = new ArrayList<>();

    /** For each id, the tile that absorbed it, or itself. */
    private final List<Integer> absorbers = new ArrayList<>();

    private int[][] ids = new int[0][];

    Tracks(Play play) {
        frames.add(freshTiles(play.grids().get(0)));
        for (int i = 0; i < play.moves().size(); i++) {
            Board before = play.board(i);
            long[][] after = play.grids().get(i + 1);
            Direction move = play.moves().get(i);
            // Nothing says where tiles go in a move that breaks the rules, so they are replaced.
            frames.add(Play.areEqual(before.move(move).toArray(), after) ? slide(before, move) : freshTiles(after));
        }
    }

    /** The largest tile, and before it those that end up in it. Of equals, it is one that the last move made. */
    List<Integer> winners() {
        return frames.get(frames.size() - 1).stream()
                .filter(tile -> tile.state() != State.ABSORBED)
                .max(Comparator.comparingLong(Tile::value).thenComparing(Tile::state))
                .map(best -> IntStream.range(0, absorbers.size())
                        .filter(id -> survivorOf(id) == best.id())
                        .boxed()
                        .toList())
                .orElse(List.of());
    }

    private int survivorOf(int id) {
        return absorbers.get(id) == id ? id : survivorOf(absorbers.get(id));
    }

    private int newId() {
        absorbers.add(absorbers.size());
        return absorbers.size() - 1;
    }

    private List<Tile> freshTiles(long[][] grid) {
        List<Tile> tiles = new ArrayList<>();
        ids = new int[grid.length][grid.length];
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid.length; column++) {
                if (grid[row][column] != 0) {
                    ids[row][column] = newId();
                    tiles.add(new Tile(ids[row][column], row, column, grid[row][column], State.RESTING));
                }
            }
        }
        return tiles;
    }

    private List<Tile> slide(Board before, Direction move) {
        List<Tile> tiles = new ArrayList<>();
        int[][] landed = new int[before.size()][before.size()];
        for (Slide slide : before.slides(move)) {
            int id = ids[slide.fromRow()][slide.fromColumn()];
            int row = slide.toRow();
            int column = slide.toColumn();
            long value = before.tile(slide.fromRow(), slide.fromColumn());
            tiles.add(new Tile(id, row, column, value, slide.merges() ? State.ABSORBED : State.RESTING));
            if (!slide.merges()) {
                landed[row][column] = id;
                continue;
            }
            // No tile that a merge makes is the first, so 0 says that this pair has none yet.
            if (landed[row][column] == 0) {
                landed[row][column] = newId();
                tiles.add(new Tile(landed[row][column], row, column, 2 * value, State.MERGED));
            }
            absorbers.set(id, landed[row][column]);
        }
        ids = landed;
        return tiles;
    }
}
