package maxtile.contest;

import java.util.List;
import maxtile.board.Board;

/**
 * How a board is put to a program. In the many-cases form a count comes first, and each answer may be numbered, as in
 * "#1 16". The earlier boards are then cases that come before the one that is judged.
 */
public record Form(boolean counted, boolean numbered, List<Board> earlier) {
    public static final Form PLAIN = new Form(false, false, List.of());

    public Form after(List<Board> boards) {
        return new Form(counted, numbered, boards);
    }

    public Input input(Board board) {
        StringBuilder text = new StringBuilder(counted ? earlier.size() + 1 + "\n" : "");
        earlier.forEach(text::append);
        return new Input(text.append(board).toString(), board.size());
    }

    /** The run with only the last case's answer as its output, if it printed a line for each case as it should. */
    public Run read(Run run) {
        if (!counted) {
            return run;
        }
        String[] lines = run.output().strip().split("\\s*\n", -1);
        for (int i = 0; numbered && i < lines.length; i++) {
            String number = "#" + (lines.length == earlier.size() + 1 ? i + 1 : earlier.size() + 1) + " ";
            if (lines[i].startsWith(number)) {
                lines[i] = lines[i].substring(number.length());
            } else if (lines.length == earlier.size() + 1) {
                return run;
            }
        }
        return run.withOutput(lines.length == earlier.size() + 1 ? lines[earlier.size()] : String.join("\n", lines));
    }
}
