package maxtile.webjava.guest;

import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;

/** Stand in for files. Any that a program reads holds the board, and any that it writes is its output. */
public final class Files {
    private Files() {}

    public record Name(String path) {
        public boolean exists() {
            return true;
        }
    }

    public static class BytesIn extends ByteArrayInputStream {
        public BytesIn(String path) {
            super(Host.board());
            Host.Channel.READ.say(path + "\n");
        }

        public BytesIn(Name file) {
            this(file.path);
        }
    }

    public static class TextIn extends InputStreamReader {
        public TextIn(String path) {
            super(new BytesIn(path), StandardCharsets.UTF_8);
        }

        public TextIn(Name file) {
            this(file.path);
        }
    }

    public static class BytesOut extends OutputStream {
        private final Host.Channel channel;

        public BytesOut(String path) {
            channel = path.equals("maxtile.trace") ? Host.Channel.RECORDING : Host.Channel.OUTPUT;
            if (channel == Host.Channel.OUTPUT) {
                Host.Channel.WRITTEN.say(path + "\n");
            }
        }

        public BytesOut(Name file) {
            this(file.path);
        }

        @Override
        public void write(int value) {
            channel.put(value);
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
