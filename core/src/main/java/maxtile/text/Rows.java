package maxtile.text;

import java.util.Arrays;

/** Reads the numbers of one row, from text that holds only digits and separators. */
final class Rows {
    private static final char[] DELIMITERS = {'|', ';', ',', '\t'};

    private Rows() {}

    static boolean isDigitsAndSpaces(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) != ' ' && !isDigit(text.charAt(at))) {
                return false;
            }
        }
        return true;
    }

    static boolean isDigit(char symbol) {
        return symbol >= '0' && symbol <= '9';
    }

    static boolean isTile(long number) {
        return Long.bitCount(number) <= 1;
    }

    /** Every run of digits. One that is too long for a {@code long} gives the largest, which is no tile and no size. */
    static long[] numbers(String text) {
        long[] numbers = new long[(text.length() + 1) / 2];
        int count = 0;
        for (int at = 0; at < text.length(); at++) {
            if (isDigit(text.charAt(at))) {
                count += at == 0 || !isDigit(text.charAt(at - 1)) ? 1 : 0;
                long number = numbers[count - 1];
                numbers[count - 1] =
                        number >= Long.MAX_VALUE / 10 ? Long.MAX_VALUE : 10 * number + text.charAt(at) - '0';
            }
        }
        return Arrays.copyOf(numbers, count);
    }

    /** A row whose cells may be empty, if one delimiter separates all its numbers. */
    static Item delimited(long line, String text, String data) {
        Item item = new Item(Item.Kind.ROW, line, text, numbers(data));
        String bare = data.strip();
        item.ruled = bare.length() > 1 && bare.startsWith("|") && bare.endsWith("|");
        String row = item.ruled ? bare.substring(1, bare.length() - 1) : data;
        for (char delimiter : DELIMITERS) {
            if (row.indexOf(delimiter) >= 0) {
                splitIntoCells(item, row, delimiter);
                break;
            }
        }
        return item;
    }

    private static void splitIntoCells(Item item, String row, char delimiter) {
        long[] cells = new long[row.length() + 1];
        int count = 0;
        for (int start = 0; start <= row.length(); ) {
            int found = row.indexOf(delimiter, start);
            int end = found < 0 ? row.length() : found;
            long[] inCell = numbers(row.substring(start, end));
            if (inCell.length > 1) {
                return;
            }
            cells[count++] = inCell.length == 0 ? Item.EMPTY : inCell[0];
            start = end + 1;
        }
        item.cells = Arrays.copyOf(cells, count);
        item.spaced = delimiter == '\t' || item.filledWidth() == item.numbers.length;
    }
}
