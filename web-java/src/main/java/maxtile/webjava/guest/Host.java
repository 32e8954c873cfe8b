package maxtile.webjava.guest;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.teavm.interop.Import;

/** All that a program can ask of the page. site/runner/java.js answers, and numbers the channels alike. */
final class Host {
    enum Channel {
        OUTPUT,
        ERRORS,

        /** What the program needs and the page lacks. */
        GAP,
        /** The name of a setting that is about to be asked for. */
        SETTING;

        @SuppressWarnings("EnumOrdinal") // The script has them in this order.
        void put(int value) {
            Host.put(ordinal(), value);
        }

        void say(String text) {
            for (byte each : text.getBytes(StandardCharsets.UTF_8)) {
                put(each);
            }
        }

        OutputStream open() {
            return new OutputStream() {
                @Override
                public void write(int value) {
                    put(value);
                }
            };
        }
    }

    private Host() {}

    static byte[] board() {
        byte[] bytes = new byte[inputLength()];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) inputByte(at);
        }
        return bytes;
    }

    @Import(module = "host", name = "inputLength")
    private static native int inputLength();

    @Import(module = "host", name = "inputByte")
    private static native int inputByte(int at);

    @Import(module = "host", name = "put")
    private static native void put(int channel, int value);

    /** Gives -1 for one that is not set. */
    @Import(module = "host", name = "setting")
    static native int setting();

    /** Runs {@link Stacks#resume} on a fresh stack, or returns false if there are too many. */
    @Import(module = "host", name = "newStack")
    static native boolean newStack();

    /** Never returns. The line is that of an exception which ended the program, or 0. */
    @Import(module = "host", name = "halt")
    static native void halt(int code, int line);
}
