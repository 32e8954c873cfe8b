package maxtile.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.errors.UserError;
import maxtile.text.BoardFormatException;
import maxtile.text.BoardReader;
import maxtile.text.Notice;
import org.jspecify.annotations.Nullable;

/** The boards in the files that a command was given, or on stdin, one after another. */
final class BoardSource implements BoardReader.Listener {
    private final Terminal terminal;
    private final List<String> files;
    private int nextFile;
    private String name = "";
    private @Nullable InputStream stream;
    private @Nullable BoardReader reader;

    /** Null while there is no proven answer to hold a claim against. */
    private @Nullable Long lastAnswer;

    private String lastMoveLimit = "";
    private long @Nullable [] heldClaim;

    BoardSource(List<String> files, Terminal terminal) {
        this.files = orStdin(files);
        this.terminal = terminal;
    }

    /** Stdin can be read only once, however often it is named. */
    static List<String> orStdin(List<String> files) {
        if (files.indexOf("-") != files.lastIndexOf("-")) {
            throw new UserError("usage.stdin-twice");
        }
        return files.isEmpty() ? List.of("-") : files;
    }

    static String nameOf(String file) {
        return file.equals("-") ? "stdin" : file;
    }

    static InputStream open(String file, Terminal terminal) throws IOException {
        if (file.equals("-")) {
            return terminal.in;
        }
        try {
            return new FileInputStream(file);
        } catch (FileNotFoundException unreadable) {
            // This way is slower to start, but its exceptions say what is wrong.
            return Files.newInputStream(Arguments.path(file));
        }
    }

    /** The name of the file that the last board came from. */
    String name() {
        return name;
    }

    @Nullable
    Board next() {
        terminal.awaitingInput = true;
        try {
            while (reader != null || nextFile < files.size()) {
                reader = reader == null ? openNextFile() : reader;
                Optional<Board> board = reader.read();
                if (board.isPresent()) {
                    lastAnswer = null;
                    return board.get();
                }
                reader = null;
                if (stream != null && !terminal.in.equals(stream)) {
                    stream.close();
                }
            }
            return null;
        } catch (BoardFormatException broken) {
            throw new UserError("file.problem", name, broken.notice().message(terminal.messages.locale()));
        } catch (IOException unreadable) {
            throw UserError.ofFile(name, unreadable);
        } finally {
            terminal.awaitingInput = false;
        }
    }

    /** For a page, which shows one board. A terminal is not asked for more. */
    Board only() {
        Board board = next();
        if (board == null || (!(files.equals(List.of("-")) && terminal.isTyped()) && next() != null)) {
            throw new UserError("page.several", name);
        }
        return board;
    }

    /** Gives the proven answer for the last board, so that a claim which differs can be pointed out. */
    void answered(long answer, String moveLimit) {
        lastAnswer = answer;
        lastMoveLimit = moveLimit;
        if (heldClaim != null && reader == null) {
            claim(heldClaim[0], heldClaim[1]);
        }
    }

    @Override
    public void claim(long line, long answer) {
        heldClaim = lastAnswer == null ? new long[] {line, answer} : null;
        if (lastAnswer != null && lastAnswer != answer) {
            terminal.warn("input.claim", name, line, answer, lastAnswer, lastMoveLimit);
        }
    }

    @Override
    public void note(Notice notice) {
        terminal.warn("file.problem", name, notice.message(terminal.messages.locale()));
    }

    private BoardReader openNextFile() throws IOException {
        String file = files.get(nextFile++);
        name = nameOf(file);
        stream = open(file, terminal);
        if (file.equals("-") && terminal.isTyped()) {
            terminal.warn(File.separatorChar == '/' ? "input.prompt" : "input.prompt.windows");
            return BoardReader.interactive(stream, this);
        }
        return BoardReader.of(stream, this);
    }
}
