package maxtile.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import maxtile.board.Board;

/**
 * Reads boards as people paste and save them: the contest's format, rows with no N line, spreadsheets, array literals
 * and comments, among titles and claimed answers, in UTF-8 or UTF-16. It refuses what it would have to guess.
 *
 * <p>Where shapes overlap it prefers a count with that many sized boards, then sized boards, then a square with no N
 * line, then all on one line. Any number of boards takes constant memory. A reader is for one thread, and it does not
 * close its stream.
 */
public final class BoardReader {
    /** Hears of what the input holds besides boards. Both methods do nothing unless overridden. */
    public interface Listener {
        /**
         * A line was skipped, or read in one of two ways, and a person may want to know.
         *
         * @param notice which line, and what became of it
         */
        default void note(Notice notice) {}

        /**
         * The input claims an answer for the board that was returned last.
         *
         * @param line where, counted from 1
         * @param answer the claimed answer
         */
        default void claim(long line, long answer) {}
    }

    private final BoardSequence boards;

    private BoardReader(BoardSequence boards) {
        this.boards = boards;
    }

    /**
     * Makes a reader for a file or a pipe. It may read one board ahead to tell two shapes apart.
     *
     * @param in the bytes, which need no buffering
     * @param listener told of skipped lines and claimed answers
     * @return the reader
     */
    public static BoardReader of(InputStream in, Listener listener) {
        return new BoardReader(new BoardSequence(in, listener, false));
    }

    /**
     * Makes a reader for a terminal, which returns each board as soon as its last row arrives.
     *
     * @param in the bytes, which need no buffering
     * @param listener told of skipped lines and claimed answers
     * @return the reader
     */
    public static BoardReader interactive(InputStream in, Listener listener) {
        return new BoardReader(new BoardSequence(in, listener, true));
    }

    /**
     * Reads all the boards in a text, and ignores whatever else it holds.
     *
     * @param text one board or more
     * @return an unmodifiable list of them, never empty
     * @throws BoardFormatException if the text has no board, or a broken one
     */
    public static List<Board> parse(String text) throws BoardFormatException {
        BoardReader reader = of(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), new Listener() {});
        List<Board> boards = new ArrayList<>();
        try {
            for (Optional<Board> board = reader.read(); board.isPresent(); board = reader.read()) {
                boards.add(board.get());
            }
        } catch (BoardFormatException broken) {
            throw broken;
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return List.copyOf(boards);
    }

    /**
     * Reads the next board. After an exception the reader is of no further use.
     *
     * @return the board, or nothing at the end of the input
     * @throws BoardFormatException if the board is broken, or the input ends without a board or short of its count
     * @throws IOException if the stream fails
     */
    public Optional<Board> read() throws IOException {
        return boards.next();
    }
}
