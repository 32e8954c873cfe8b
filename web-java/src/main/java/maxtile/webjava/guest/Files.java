package maxtile.webjava.guest;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;

/** Stand in for files. As on a judge, there is none to read, and what is written to one is lost. */
public final class Files {
    private Files() {}

    public record Name(String path) {
        public boolean exists() {
            return path.equals("/dev/stdin");
        }
    }

    public static class BytesIn extends ByteArrayInputStream {
        public BytesIn(String path) throws FileNotFoundException {
            this(new Name(path));
        }

        public BytesIn(Name file) throws FileNotFoundException {
            super(Host.board());
            if (!file.exists()) {
                throw new FileNotFoundException(file.path + " (No such file or directory)");
            }
        }
    }

    public static class TextIn extends InputStreamReader {
        public TextIn(String path) throws FileNotFoundException {
            super(new BytesIn(path), StandardCharsets.UTF_8);
        }

        public TextIn(Name file) throws FileNotFoundException {
            this(file.path);
        }
    }

    public static class BytesOut extends OutputStream {
        private final boolean isOutput;

        public BytesOut(String path) {
            isOutput = path.equals("/dev/stdout");
        }

        public BytesOut(Name file) {
            this(file.path);
        }

        @Override
        public void write(int value) {
            if (isOutput) {
                Host.Channel.OUTPUT.put(value);
            }
        }
    }

    public static class TextOut extends OutputStreamWriter {
        public TextOut(String path) {
            super(new BytesOut(path), StandardCharsets.UTF_8);
        }

        public TextOut(Name file) {
            this(file.path);
        }
    }
}
