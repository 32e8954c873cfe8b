package maxtile.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import maxtile.text.Item.Kind;
import org.jspecify.annotations.Nullable;

/** Turns lines that hold more than digits and spaces into items, a few at a time. It remembers the open brackets. */
final class LineParser {
    private static final Pattern JSON_MEMBER = Pattern.compile("(?<=[{,] ?)(?=\"[^\"]{1,40}\" ?:)");
    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d[ ,]++\\d");
    private static final Pattern ONE_CELL = Pattern.compile("(?:\\s*+[\\[{(]){2,4}\\d++ ?[\\]})]{2,4}[;,]?\\s*+");
    private static final Pattern ONE_ENTRY = Pattern.compile("\\s*+\\d++\\s*+,\\s*+");
    private static final Pattern EMPTY_ENTRY = Pattern.compile("^\\s*+,|,\\s*+,");

    /** Past this, a wrapped row is too long for any board, and is handed on to be refused. */
    private static final int LONGEST_WRAPPED_ROW = 1 << 17;

    private final Items items;
    private final BoardReader.Listener listener;

    /** The line's parts that are still to come. A JSON object is read as if each member had a line to itself. */
    private final Deque<String> parts = new ArrayDeque<>();

    private long line;
    private String text = "";

    /** The numbers, marks and brackets of the part in hand, how far they have been read, and the words after them. */
    private @Nullable String data;

    private int at;
    private String remark = "";
    private String rowEnds = "";

    private final StringBuilder row = new StringBuilder();
    private long rowLine;
    private int depth;
    private boolean inInnermostList;
    private boolean rowWraps;
    private boolean commented;

    /** A table's empty row, held back because a rule under it would make it a header. */
    private @Nullable Item emptyRow;

    private long lastTableLine = -1;

    LineParser(Items items, BoardReader.Listener listener) {
        this.items = items;
        this.listener = listener;
    }

    /** Whether the next line can be read with no thought of this one. */
    boolean isIdle() {
        return !rowWraps && emptyRow == null;
    }

    void begin(long number, String whole) {
        line = number;
        parts.addAll(whole.contains("{") ? List.of(JSON_MEMBER.split(whole, -1)) : List.of(whole));
    }

    /** Reads on in the line, and returns false if nothing was left of it. */
    boolean advance() {
        boolean more = data != null || !parts.isEmpty();
        if (data != null) {
            readRow(data);
        } else if (more) {
            classify(parts.remove());
        }
        return more;
    }

    void closeLists() {
        releaseEmptyRow();
        endRow(true);
        depth = 0;
    }

    private void classify(String part) {
        text = part;
        if (emptyRow != null && !part.contains("-")) {
            releaseEmptyRow();
        }
        emptyRow = null;
        String body = Markup.withoutCommentMarks(part);
        Item words = Prose.answer(line, body);
        if (words == null && depth == 0 && (Prose.isNumberingOrDate(body) || Prose.isNumberingOrDate(part))) {
            words = new Item(Kind.TITLE, line, part);
        }
        int remarkStart = words != null || Markup.startsWithWord(body) ? -1 : Markup.remarkStart(body);
        data = remarkStart < 0 ? null : Markup.dataIn(body.substring(0, remarkStart));
        if (data == null) {
            closeLists();
            items.add(words != null ? words : prose(body));
            return;
        }
        at = 0;
        remark = body.substring(remarkStart);
        commented = Markup.isCommentLine(part);
        // Where spaces or commas separate the cells, the stronger marks separate the rows.
        rowEnds = SPACED_NUMBERS.matcher(data).find() ? "/;|" : "/";
        if (ONE_CELL.matcher(data).matches()) {
            items.add(new Item(Kind.ROW, line, part, 1));
        }
    }

    private Item prose(String body) {
        Kind kind = Prose.judge(body);
        if (kind == Kind.NOTEWORTHY) {
            listener.note(new Notice(line, "skipped", text));
        }
        // A rule, or a comment with no number in it, may stand between two rows.
        boolean harmless = !Prose.hasDigit(body) && (!Prose.hasLetter(body) || body.length() < text.length());
        return new Item(kind == Kind.DAMAGED ? kind : harmless ? Kind.GAP : Kind.TITLE, line, text);
    }

    /** Reads up to the next bracket or mark that ends a row. */
    private void readRow(String numbers) {
        int start = at;
        while (at < numbers.length()
                && "[{()}]".indexOf(numbers.charAt(at)) < 0
                && rowEnds.indexOf(numbers.charAt(at)) < 0) {
            at++;
        }
        rowLine = row.toString().trim().isEmpty() ? line : rowLine;
        row.append(numbers, start, at);
        if (at == numbers.length()) {
            endLine(numbers, start == 0 && depth < 2 && !rowWraps);
            return;
        }
        char mark = numbers.charAt(at++);
        boolean opens = "[{(".indexOf(mark) >= 0;
        boolean closes = "]})".indexOf(mark) >= 0;
        if (!endRow(inInnermostList && (opens || closes)) && closes) {
            items.add(new Item(Kind.GAP, line, text));
        }
        if (opens || closes) {
            depth = opens ? depth + 1 : Math.max(0, depth - 1);
            inInnermostList = opens;
        }
    }

    private void endLine(String numbers, boolean isOneRow) {
        data = null;
        // A flat list keeps its lines as rows, unless it has an entry to a line.
        boolean wraps =
                depth >= 2 || rowWraps || (depth == 1 && ONE_ENTRY.matcher(row).matches());
        if (wraps && inInnermostList && row.length() < LONGEST_WRAPPED_ROW) {
            rowWraps = true;
            row.append(' ');
        } else if (isOneRow) {
            row.setLength(0);
            addWholeLine(Rows.delimited(line, text, numbers));
        } else {
            endRow(false);
        }
        if (!isOneRow && !Prose.hasDigit(numbers)) {
            items.add(new Item(Kind.GAP, line, text));
        }
        String words = Markup.withoutCommentMarks(remark);
        Item answer = Prose.answer(line, words);
        if (answer != null && answer.numbers.length > 0) {
            items.add(new Item(Kind.CLAIM, line, text, answer.numbers));
        } else if (Prose.judge(words) != Kind.TITLE) {
            listener.note(new Notice(line, "skipped", remark));
        }
    }

    /** Only a row with a line to itself can be a table's. */
    private void addWholeLine(Item item) {
        item.commented = commented;
        if (item.isEmptyRow() && item.ruled && lastTableLine < line - 2) {
            emptyRow = item;
        } else {
            items.add(item.isEmptyRow() && item.cells == null ? new Item(Kind.GAP, line, text) : item);
        }
        lastTableLine = item.ruled ? line : lastTableLine;
    }

    private void releaseEmptyRow() {
        if (emptyRow != null) {
            items.add(emptyRow);
            emptyRow = null;
        }
    }

    /** Returns whether the row had any numbers. */
    private boolean endRow(boolean isList) {
        String cells = row.toString();
        long[] numbers = Rows.numbers(cells);
        row.setLength(0);
        rowWraps = false;
        if (numbers.length > 0) {
            Item item = new Item(
                    isList && EMPTY_ENTRY.matcher(cells).find() ? Kind.DAMAGED : Kind.ROW, rowLine, cells, numbers);
            item.commented = commented;
            item.context = text;
            items.add(item);
        }
        return numbers.length > 0;
    }
}
