package maxtile.cli;

import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.errors.UserError;
import maxtile.messages.Messages;
import maxtile.replay.Moves;
import maxtile.replay.Page;
import maxtile.replay.Part;
import maxtile.replay.Play;
import maxtile.replay.TextView;

/** {@code maxtile move}. */
final class MoveCommand {
    private MoveCommand() {}

    static int run(List<String> words, Terminal terminal) {
        Arguments arguments = new Arguments("move", words, "show", "html=");
        List<String> operands = arguments.operands();
        if (operands.isEmpty() || operands.size() > 2) {
            throw new UserError("usage.move");
        }
        List<Direction> moves = Moves.parse(operands.get(0), at -> new UserError("move.unknown", operands.get(0), at));
        BoardSource boards = new BoardSource(operands.subList(1, operands.size()), terminal);
        String pageName = arguments.text("html");
        if (pageName == null) {
            for (Board board = boards.next(); board != null; board = boards.next()) {
                print(Play.of(board, moves), arguments, terminal);
            }
            return Exit.FINE;
        }
        OutputFile page = OutputFile.page(pageName);
        Play play = Play.of(boards.only(), moves);
        print(play, arguments, terminal);
        Messages messages = terminal.messages;
        String heading = messages.get("page.best", play.end().largestTile());
        page.write(
                new Page(heading, List.of(new Part.Words(messages.get("page.given"))), List.of(play), messages).html());
        return Exit.FINE;
    }

    private static void print(Play play, Arguments arguments, Terminal terminal) {
        terminal.print(
                arguments.has("show")
                        ? TextView.of(play, terminal.messages, terminal.wantsColour())
                        : play.end().toString());
    }
}
