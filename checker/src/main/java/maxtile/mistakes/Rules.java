package maxtile.mistakes;

import java.util.Set;
import maxtile.board.Direction;

/** How a program moves: by a rule of its own in some directions, and rightly in the others. */
record Rules(LineRule rule, Set<Direction> directions) {
    static final Rules CORRECT = new Rules(LineRule.CORRECT, Set.of());

    /** The cells are in reading order. */
    byte[] move(byte[] cells, int size, Direction direction) {
        LineRule applied = directions.contains(direction) ? rule : LineRule.CORRECT;
        boolean horizontal = direction == Direction.LEFT || direction == Direction.RIGHT;
        int along = horizontal ? 1 : size;
        int across = horizontal ? size : 1;
        boolean wallFirst = direction == Direction.LEFT || direction == Direction.UP;
        int wall = wallFirst ? 0 : (size - 1) * along;
        int step = wallFirst ? along : -along;
        byte[] moved = new byte[cells.length];
        byte[] line = new byte[size];
        for (int first = wall; first < wall + size * across; first += across) {
            for (int i = 0; i < size; i++) {
                line[i] = cells[first + i * step];
            }
            applied.apply(line);
            for (int i = 0; i < size; i++) {
                moved[first + i * step] = line[i];
            }
        }
        return moved;
    }
}
