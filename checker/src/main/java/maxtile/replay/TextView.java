package maxtile.replay;

import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.board.Slide;
import maxtile.messages.Messages;

/** A play as aligned text. A star marks each tile that the move made. */
public final class TextView {
    /** Backgrounds from the 256-colour palette, by exponent. All are light enough for black text. */
    private static final int[] COLOURS = {253, 255, 230, 223, 216, 210, 211, 222, 221, 220, 150, 115, 117, 147, 183, 213
    };

    private static final String EMPTY_STYLE = "\u001B[2m";
    private static final String PLAIN_STYLE = "\u001B[0m";

    private TextView() {}

    public static String of(Play play, Messages messages, boolean colour) {
        int width = Long.toString(play.end().largestTile()).length();
        Board start = play.board(0);
        StringBuilder text =
                new StringBuilder("\n").append(messages.get("move.start")).append('\n');
        draw(start, new boolean[start.size()][start.size()], width, colour, text);
        for (int i = 0; i < play.moves().size(); i++) {
            Direction move = play.moves().get(i);
            boolean[][] merged = new boolean[start.size()][start.size()];
            for (Slide slide : play.board(i).slides(move)) {
                merged[slide.toRow()][slide.toColumn()] = slide.merges();
            }
            text.append('\n')
                    .append(i + 1)
                    .append(". ")
                    .append(messages.get("move." + move))
                    .append('\n');
            draw(play.board(i + 1), merged, width, colour, text);
        }
        return text.append('\n').toString();
    }

    private static void draw(Board board, boolean[][] merged, int width, boolean colour, StringBuilder text) {
        for (int row = 0; row < board.size(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < board.size(); column++) {
                long tile = board.tile(row, column);
                String label = tile == 0 ? "." : Long.toString(tile);
                // Colour already parts the cells, and a wide board needs the room.
                int padding = width - label.length() + (colour && board.size() > 8 ? 0 : 1);
                String cell = " ".repeat(padding) + label + (merged[row][column] ? "*" : " ");
                line.append(colour ? style(tile, merged[row][column]) + cell + PLAIN_STYLE : cell);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
    }

    private static String style(long tile, boolean merged) {
        int background = COLOURS[Long.numberOfTrailingZeros(tile) % COLOURS.length];
        return tile == 0 ? EMPTY_STYLE : "\u001B[" + (merged ? "1;" : "") + "38;5;16;48;5;" + background + "m";
    }
}
