package maxtile.board;

/**
 * Where one tile goes in one move. Rows and columns count from 0 at the top left.
 *
 * @param fromRow the tile's row before the move
 * @param fromColumn its column before the move
 * @param toRow its row after the move
 * @param toColumn its column after the move
 * @param merges whether it merges there; true for both tiles of the pair
 */
public record Slide(int fromRow, int fromColumn, int toRow, int toColumn, boolean merges) {}
