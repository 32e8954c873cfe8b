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
    private final LineDecoder lines;
    private final BoardReader.Listener listener;
    private final List<Item> queue = new ArrayList<>();
    private int head;
    private long extraLines;
    private int emptyRows;
    private boolean separated;
    private @Nullable Item title;

    /** Made on first need, because its patterns take longer to compile than a plain board takes to solve. */
    private @Nullable LineParser parser;

    Items(InputStream in, BoardReader.Listener listener) {
        lines = new LineDecoder(in);
        this.listener = listener;
    }

    /** The item so many places ahead. The end repeats for ever. */
    Item peek(int ahead) throws IOException {
        while (queue.size() <= head + ahead) {
            readLine();
        }
        return queue.get(head + ahead);
    }

    void skip(int count) {
        head += count;
        if (2 * head >= queue.size()) {
            queue.subList(0, head).clear();
            head = 0;
        }
    }

    private void readLine() throws IOException {
        String text = lines.readLine();
        List<Item> found = new ArrayList<>();
        if (text == null) {
            if (parser != null) {
                parser.finish(found);
            }
            found.add(new Item(Kind.END, lineNumber() + 1, ""));
        } else if (Rows.isDigitsAndSpaces(text) && (parser == null || !parser.isInsideRow())) {
            found.add(new Item(text.isBlank() ? Kind.GAP : Kind.ROW, lineNumber(), text, Rows.numbers(text)));
        } else {
            parse(text, found);
        }
        for (Item item : found) {
            enqueue(item);
        }
    }

    private void parse(String text, List<Item> found) {
        if (parser == null) {
            parser = new LineParser(listener);
        }
        String[] parts = Characters.normalise(text).split("\n", -1);
        for (int i = 0; i < parts.length; i++) {
            extraLines += i > 0 ? 1 : 0;
            parser.parse(lineNumber(), parts[i], found);
        }
    }

    private long lineNumber() {
        return lines.lineNumber() + extraLines;
    }

    private void enqueue(Item item) {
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
