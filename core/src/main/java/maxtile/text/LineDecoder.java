package maxtile.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts bytes into lines of text. It never waits for input past the end of the line that it returns. */
final class LineDecoder {
    private static final int LONGEST_LINE_BYTES = 1 << 20;
    private static final int END_OF_DOS_FILE = 0x1A;

    private final InputStream in;
    private final byte[] buffer = new byte[8192];
    private int next;
    private int end;
    private boolean ended;
    private byte[] line = new byte[256];
    private long lineNumber;
    private boolean afterCarriageReturn;

    /** Null for the encodings that agree with ASCII, which are told apart line by line. */
    private @Nullable Charset utf16;

    LineDecoder(InputStream in) {
        this.in = in;
    }

    /** The number of the line last returned. */
    long lineNumber() {
        return lineNumber;
    }

    @Nullable
    String readLine() throws IOException {
        if (lineNumber == 0) {
            detectUtf16();
        }
        int unit = readUnit();
        if (afterCarriageReturn && unit == '\n') {
            unit = readUnit();
        }
        if (unit < 0) {
            return null;
        }
        lineNumber++;
        int length = 0;
        for (; unit >= 0 && unit != '\n' && unit != '\r'; unit = readUnit()) {
            if (unit < ' ' && unit != '\t' && unit != '\f' && unit != 0x0B && unit != END_OF_DOS_FILE) {
                throw new BoardFormatException(new Notice(lineNumber, Problem.BINARY, ""));
            }
            length = append(unit, length);
        }
        afterCarriageReturn = unit == '\r';
        return decode(length);
    }

    private int append(int unit, int length) throws BoardFormatException {
        if (length >= LONGEST_LINE_BYTES) {
            throw new BoardFormatException(new Notice(lineNumber, Problem.LONG_LINE, ""));
        }
        if (length == line.length) {
            line = Arrays.copyOf(line, 2 * length);
        }
        int at = length;
        if (utf16 != null) {
            line[at++] = (byte) (unit >>> 8);
        }
        line[at++] = (byte) unit;
        return at;
    }

    private String decode(int length) {
        if (utf16 != null) {
            return new String(line, 0, length, StandardCharsets.UTF_16BE);
        }
        String text = new String(line, 0, length, StandardCharsets.UTF_8);
        if (isBroken(text) && Charset.isSupported("MS949")) {
            text = new String(line, 0, length, Charset.forName("MS949"));
        }
        return isBroken(text) ? new String(line, 0, length, StandardCharsets.ISO_8859_1) : text;
    }

    private static boolean isBroken(String text) {
        return text.indexOf('\uFFFD') >= 0;
    }

    /** Without a byte order mark, UTF-16 shows itself by the zero byte beside each digit. */
    private void detectUtf16() throws IOException {
        boolean more = true;
        while (end < 2 && more) {
            more = fill();
        }
        int zerosFirst = 0;
        int zerosSecond = 0;
        int digitPairs = 0;
        for (int at = 0; at + 1 < end; at += 2) {
            zerosFirst += isWideDigit(buffer[at], buffer[at + 1]) ? 1 : 0;
            zerosSecond += isWideDigit(buffer[at + 1], buffer[at]) ? 1 : 0;
            digitPairs += isDigit(buffer[at]) || isDigit(buffer[at + 1]) ? 1 : 0;
        }
        int mark = end < 2 ? 0 : (buffer[0] & 0xFF) << 8 | (buffer[1] & 0xFF);
        if (mark == 0xFFFE || (mark != 0xFEFF && 2 * zerosSecond > digitPairs)) {
            utf16 = StandardCharsets.UTF_16LE;
        } else if (mark == 0xFEFF || 2 * zerosFirst > digitPairs) {
            utf16 = StandardCharsets.UTF_16BE;
        }
    }

    private static boolean isWideDigit(byte high, byte low) {
        return high == 0 && isDigit(low);
    }

    private static boolean isDigit(byte value) {
        return value >= '0' && value <= '9';
    }

    private int readUnit() throws IOException {
        int first = readByte();
        if (utf16 == null || first < 0) {
            return first;
        }
        int second = readByte();
        if (second < 0) {
            // Half a character: the file was cut, and the zero makes that an error.
            return 0;
        }
        return utf16.equals(StandardCharsets.UTF_16LE) ? second << 8 | first : first << 8 | second;
    }

    private int readByte() throws IOException {
        if (next == end) {
            next = 0;
            end = 0;
            if (!fill()) {
                return -1;
            }
        }
        return buffer[next++] & 0xFF;
    }

    private boolean fill() throws IOException {
        int count = ended ? -1 : in.read(buffer, end, buffer.length - end);
        ended = count < 0;
        end += Math.max(0, count);
        return !ended;
    }
}
