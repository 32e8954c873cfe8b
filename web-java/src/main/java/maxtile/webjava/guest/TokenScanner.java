package maxtile.webjava.guest;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.NoSuchElementException;
import java.util.function.Function;

/** Stands in for Scanner. Like that, it takes in all of a board at its first read. */
public final class TokenScanner implements Closeable {
    public static final class InputMismatchException extends NoSuchElementException {}

    private final Reader source;
    private final StringBuilder text = new StringBuilder();
    private int at;
    private boolean isClosed;

    public TokenScanner(Readable source) {
        this.source = (Reader) source;
    }

    public TokenScanner(InputStream source) {
        this(new InputStreamReader(source, StandardCharsets.UTF_8));
    }

    public TokenScanner(String source) {
        this(new StringReader(source));
    }

    public TokenScanner(Files.Name file) throws FileNotFoundException {
        this(new Files.TextIn(file));
    }

    public boolean hasNextLine() {
        if (isClosed) {
            throw new IllegalStateException("Scanner closed");
        }
        try {
            for (int next = text.isEmpty() ? source.read() : -1; next >= 0; next = source.read()) {
                text.append((char) next);
            }
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        }
        return at < text.length();
    }

    public String nextLine() {
        Methods.requireInput(hasNextLine());
        int end = text.indexOf("\n", at);
        String line = text.substring(at, end < 0 ? text.length() : end);
        at += line.length() + 1;
        return line;
    }

    public boolean hasNext() {
        return hasNextLine() && skip(at, true) < text.length();
    }

    public String next() {
        return next(token -> token);
    }

    public boolean hasNextInt() {
        int before = at;
        try {
            nextInt();
            return true;
        } catch (NoSuchElementException other) {
            return false;
        } finally {
            at = before;
        }
    }

    public int nextInt() {
        return next(Integer::valueOf);
    }

    public long nextLong() {
        return next(Long::valueOf);
    }

    public short nextShort() {
        return next(Short::valueOf);
    }

    public byte nextByte() {
        return next(Byte::valueOf);
    }

    public double nextDouble() {
        return next(Double::valueOf);
    }

    private <T> T next(Function<String, T> parser) {
        Methods.requireInput(hasNext());
        int start = skip(at, true);
        int end = skip(start, false);
        try {
            T value = parser.apply(text.substring(start, end));
            at = end;
            return value;
        } catch (NumberFormatException other) {
            throw new InputMismatchException();
        }
    }

    private int skip(int from, boolean spaces) {
        int end = from;
        while (end < text.length() && Character.isWhitespace(text.charAt(end)) == spaces) {
            end++;
        }
        return end;
    }

    @Override
    public void close() {
        isClosed = true;
    }
}
