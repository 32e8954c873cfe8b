package maxtile.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import maxtile.text.Item.Kind;

/** Turns lines that hold more than digits and spaces into items. It remembers which brackets are open. */
final class LineParser {
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";
    private static final Pattern DATA = Pattern.compile("[\\d\\s,;|/\\[\\]{}()]*+");
    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d[ ,]++\\d");
    private static final Pattern ONE_CELL_LIST =
            Pattern.compile("(?:\\s*+[\\[{(]){2,4}\\d++(?:[\\]})]){2,4}[;,]?\\s*+");
    private static final Pattern EMPTY_LIST_ENTRY = Pattern.compile("^\\s*+,|,\\s*+,");

    /** Past this, a wrapped row is too long for any board, and is handed on to be refused. */
    private static final int LONGEST_WRAPPED_ROW = 1 << 17;

    private final BoardReader.Listener listener;
    private int depth;
    private boolean inInnermostList;

    /** The text of the row so far. Only the inner list of a nested one carries it on to the next line. */
    private final StringBuilder row = new StringBuilder();

    private long rowLine;

    LineParser(BoardReader.Listener listener) {
        this.listener = listener;
    }

    /** Whether the next line may continue a row. */
    boolean isInsideRow() {
        return depth >= 2 && inInnermostList;
    }

    void parse(long line, String text, List<Item> items) {
        String body = Markup.isFence(text) ? "" : Markup.withoutCommentMarks(text);
        Item answer = Prose.answer(line, body);
        int remarkStart = Markup.remarkStart(body);
        String data = Markup.withoutCode(body.substring(0, remarkStart));
        boolean numbering = depth == 0 && (Prose.isNumberingOrDate(body) || Prose.isNumberingOrDate(text));
        if (answer == null && DATA.matcher(data).matches() && !numbering) {
            parseData(line, text, data, items);
            parseRemark(line, text, body.substring(remarkStart), items);
        } else {
            finish(items);
            items.add(
                    answer != null
                            ? answer
                            : numbering ? new Item(Kind.TITLE, line, text) : parseProse(line, text, body));
        }
    }

    /** Closes whatever is open. */
    void finish(List<Item> items) {
        endRow(items, row.toString(), true);
        depth = 0;
    }

    private Item parseProse(long line, String text, String body) {
        if (Prose.isDamagedRow(body)) {
            return new Item(Kind.DAMAGED, line, text);
        }
        if (Prose.isWorthANote(body)) {
            listener.note(new Notice(line, Problem.SKIPPED, text));
        }
        // A rule, or a comment with no number in it, may stand between two rows.
        boolean harmless = !Prose.hasDigit(body) && (!Prose.hasLetter(body) || body.length() < text.length());
        return new Item(harmless ? Kind.GAP : Kind.TITLE, line, text);
    }

    private void parseRemark(long line, String text, String remark, List<Item> items) {
        String words = Markup.withoutCommentMarks(remark);
        Item answer = Prose.answer(line, words);
        if (answer != null && answer.numbers.length > 0) {
            items.add(new Item(Kind.CLAIM, line, text, answer.numbers));
        } else if (Prose.isWorthANote(words) || Prose.isDamagedRow(words)) {
            listener.note(new Notice(line, Problem.SKIPPED, remark));
        }
    }

    private void parseData(long line, String text, String data, List<Item> items) {
        int before = items.size();
        if (ONE_CELL_LIST.matcher(data).matches()) {
            items.add(new Item(Kind.ROW, line, text, 1));
            items.add(new Item(Kind.ROW, line, text, Rows.numbers(data)));
        } else {
            splitIntoRows(line, text, data, items);
        }
        if (items.size() == before) {
            items.add(new Item(Kind.GAP, line, text));
        }
        boolean commented = Markup.isCommentLine(text);
        for (Item item : items.subList(before, items.size())) {
            item.commented = commented;
        }
    }

    private void splitIntoRows(long line, String text, String data, List<Item> items) {
        // Where spaces or commas separate the cells, the stronger marks separate the rows.
        String rowEnds = SPACED_NUMBERS.matcher(data).find() ? "/;|" : "/";
        boolean bracketed = depth >= 2;
        List<Item> found = new ArrayList<>();
        for (int at = 0; at < data.length(); at++) {
            char symbol = data.charAt(at);
            boolean opens = OPENERS.indexOf(symbol) >= 0;
            if (opens || CLOSERS.indexOf(symbol) >= 0) {
                bracketed = true;
                if (!endRow(found, row.toString(), inInnermostList) && !opens) {
                    found.add(new Item(Kind.GAP, line, text));
                }
                depth = opens ? depth + 1 : Math.max(0, depth - 1);
                inInnermostList = opens;
            } else if (rowEnds.indexOf(symbol) >= 0) {
                endRow(found, row.toString(), false);
            } else {
                rowLine = row.length() == 0 ? line : rowLine;
                row.append(symbol);
            }
        }
        if (isInsideRow() && row.length() < LONGEST_WRAPPED_ROW) {
            rowLine = row.toString().isBlank() ? line + 1 : rowLine;
            row.append(' ');
        } else if (bracketed || !found.isEmpty()) {
            endRow(found, row.toString(), false);
        } else {
            addWholeLine(line, text, found);
        }
        items.addAll(found);
    }

    /** Only a row with a line to itself can be a spreadsheet's. */
    private void addWholeLine(long line, String text, List<Item> items) {
        String cells = row.toString();
        row.setLength(0);
        String bare = cells.strip();
        boolean ruled = bare.length() > 1 && bare.startsWith("|") && bare.endsWith("|");
        Item item = Rows.delimited(line, text, ruled ? bare.substring(1, bare.length() - 1) : cells);
        if (item.numbers.length > 0 || (item.cells != null && !ruled)) {
            items.add(item);
        }
    }

    /** Returns whether the row had any numbers. */
    private boolean endRow(List<Item> items, String text, boolean isList) {
        long[] numbers = Rows.numbers(text);
        row.setLength(0);
        if (numbers.length > 0) {
            boolean hasHole = isList && EMPTY_LIST_ENTRY.matcher(text).find();
            items.add(new Item(hasHole ? Kind.DAMAGED : Kind.ROW, rowLine, text, numbers));
        }
        return numbers.length > 0;
    }
}
