package maxtile.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import maxtile.board.Board;
import maxtile.text.Item.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The input as a queue of items, read only as far as someone has looked. Gaps and titles are folded into the item after
 * them, so looking past any number of them takes no memory.
 */
final class Items {
    final TextLines lines;

    private final BoardReader.Listener listener;
    private final List<Item> queue = new ArrayList<>();
    private int emptyRows;
    private boolean separated;
    private @Nullable Item title;

    /** Made on first need, because its patterns take longer to compile than a plain board takes to solve. */
    private @Nullable LineParser parser;

    Items(InputStream in, BoardReader.Listener listener) {
        lines = new TextLines(in);
        this.listener = listener;
    }

    /** The item so many places ahead. The end repeats for ever. */
    Item peek(int ahead) throws IOException {
        while (queue.size() <= ahead) {
            if (parser == null || !parser.advance()) {
                readLine();
            }
        }
        return queue.get(ahead);
    }

    void skip(int count) {
        queue.subList(0, count).clear();
    }

    private void readLine() throws IOException {
        String text = lines.read();
        if (text == null) {
            if (parser != null) {
                parser.closeLists();
            }
            add(new Item(Kind.END, lines.number + 1, ""));
        } else if (Rows.isDigitsAndSpaces(text) && (parser == null || parser.isIdle())) {
            add(new Item(text.trim().isEmpty() ? Kind.GAP : Kind.ROW, lines.number, text, Rows.numbers(text)));
        } else {
            parser = parser == null ? new LineParser(this, listener) : parser;
            parser.begin(lines.number, text);
        }
    }

    void add(Item item) {
        if (item.kind == Kind.GAP || item.kind == Kind.TITLE || (item.isEmptyRow() && ++emptyRows > Board.MAX_SIZE)) {
            separated = true;
            title = title == null && item.kind == Kind.TITLE ? item : title;
            return;
        }
        emptyRows = item.isEmptyRow() ? emptyRows : 0;
        item.separated = separated;
        item.title = title;
        separated = false;
        title = null;
        queue.add(item);
    }
}
