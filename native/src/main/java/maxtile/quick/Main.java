package maxtile.quick;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.solver.Solution;
import maxtile.solver.Solver;
import maxtile.text.BoardReader;
import maxtile.text.Notice;
import org.teavm.interop.Import;

/** Answers every board of every input, or none: anything that would need a word on stderr is left to the JVM. */
public final class Main implements BoardReader.Listener {
    private Main() {}

    public static void main(String[] unused) {
        try {
            for (int length = nextInput(); length >= 0; length = nextInput()) {
                answerAll(length);
            }
        } catch (IOException | RuntimeException | Error unusual) {
            handOver();
        }
        finish();
    }

    private static void answerAll(int length) throws IOException {
        byte[] input = new byte[length];
        for (int at = 0; at < length; at++) {
            input[at] = (byte) inputByte(at);
        }
        BoardReader reader = BoardReader.of(new ByteArrayInputStream(input), new Main());
        for (Optional<Board> board = reader.read(); board.isPresent(); board = reader.read()) {
            Solution solution =
                    new Solver().withTimeLimit(Duration.ofNanos(nanosLeft())).solve(board.get(), moves());
            if (!solution.proven()) {
                handOver();
            }
            answer(solution.best());
        }
    }

    @Override
    public void note(Notice notice) {
        handOver();
    }

    @Override
    public void claim(long line, long answer) {
        handOver();
    }

    @Import(name = "maxtile_moves")
    private static native int moves();

    /** Returns its length, or -1 after the last. */
    @Import(name = "maxtile_next_input")
    private static native int nextInput();

    @Import(name = "maxtile_input_byte")
    private static native int inputByte(int at);

    /** Hands over if there are none. */
    @Import(name = "maxtile_nanos_left")
    private static native long nanosLeft();

    @Import(name = "maxtile_answer")
    private static native void answer(long tile);

    /** Prints the answers, and exits. */
    @Import(name = "maxtile_finish")
    private static native void finish();

    /** Becomes the launcher again, which then starts Java. */
    @Import(name = "maxtile_hand_over")
    private static native void handOver();
}
