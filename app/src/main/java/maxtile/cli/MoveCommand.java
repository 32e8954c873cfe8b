package maxtile.cli;

import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Messages;
import maxtile.messages.UserError;
import maxtile.replay.Page;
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
        List<Direction> moves = Moves.parse(operands.get(0));
        BoardSource boards = new BoardSource(operands.subList(1, operands.size()), terminal);
        String pageName = arguments.text("html");
        if (pageName == null) {
            for (Board board = boards.next(); board != null; board = boards.next()) {
                print(Play.of(board, moves), arguments, terminal);
            }
            return Exit.FINE;
        }
        PageFile page = new PageFile(pageName);
        Play play = Play.of(boards.only(), moves);
        print(play, arguments, terminal);
        Messages messages = terminal.messages;
        String heading = messages.get("page.best", play.end().largestTile());
        page.write(Page.of(heading, List.of(messages.get("page.given")), List.of(play), messages));
        return Exit.FINE;
    }

    private static void print(Play play, Arguments arguments, Terminal terminal) {
        terminal.print(
                arguments.has("show")
                        ? TextView.of(play, terminal.messages, terminal.wantsColour())
                        : play.end().toString());
    }
}
