package maxtile.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The lines of the input as a person sees them: every space is a space, and what is invisible is gone. It never waits
 * for input past the end of the line that it returns.
 */
final class TextLines {
    /** Stands for bytes that are not text in UTF-8. In other encodings those are words, so it counts as a letter. */
    static final char UNREADABLE = '\uFFFD';

    private static final int LONGEST_LINE = 1 << 20;

    /** The number of the line last returned. */
    long number;

    boolean sawControlCharacter;

    private final InputStream in;
    private final char[] buffer = new char[4096];
    private @Nullable Reader reader;
    private int next;
    private int end;
    private boolean afterCarriageReturn;

    TextLines(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    @Nullable
    String read() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int length = 0; length <= LONGEST_LINE; length++) {
            if (next == end) {
                reader = reader == null ? open() : reader;
                next = 0;
                end = reader.read(buffer);
            }
            if (end < 0 && line.length() == 0) {
                return null;
            }
            int symbol = end < 0 ? '\r' : plainForm(buffer[next++]);
            if (symbol == '\r' || (symbol == '\n' && !afterCarriageReturn)) {
                afterCarriageReturn = symbol == '\r';
                number++;
                return line.toString();
            }
            afterCarriageReturn &= symbol == 0;
            if (symbol != 0 && symbol != '\n') {
                line.append((char) symbol);
            }
        }
        throw new BoardFormatException(new Notice(number + 1, "long-line", ""));
    }

    private Reader open() throws IOException {
        // No mark starts in ASCII, and loading the library takes longer than solving a board.
        in.mark(1);
        boolean ascii = in.read() < 0x80;
        in.reset();
        if (ascii) {
            return new InputStreamReader(in, StandardCharsets.UTF_8);
        }
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(marked, marked.hasBOM() ? marked.getBOMCharsetName() : "UTF-8");
    }

    /** Gives 0 for what is invisible. That includes NUL, so the digits of UTF-16 need no mark. */
    private int plainForm(char symbol) {
        if (symbol >= ' ' && symbol <= '~') {
            return symbol;
        }
        return switch (symbol) {
            case 0, '\t', '\n', '\r' -> symbol;
            case 0x85, 0x2028, 0x2029 -> '\n';
            // Page breaks, DOS's end of file, the Hangul fillers and the empty Braille cell.
            case 0x0B, '\f', 0x1A, 0x115F, 0x1160, 0x3164, 0xFFA0, 0x2800 -> ' ';
            case '│', '┃', '║' -> '|';
            case '、' -> ',';
            case '−' -> '-';
            default -> {
                sawControlCharacter |= symbol < ' ';
                boolean selector = (symbol >= 0xFE00 && symbol <= 0xFE0F) || symbol == 0x034F;
                if (symbol < ' ' || selector || Character.getType(symbol) == Character.FORMAT) {
                    yield symbol < ' ' ? UNREADABLE : 0;
                }
                boolean space = Character.isSpaceChar(symbol) || Character.isISOControl(symbol);
                yield space ? ' ' : symbol >= '！' && symbol <= '～' ? symbol - '！' + '!' : symbol;
            }
        };
    }
}
