package maxtile.toolchain.guest;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;

/**
 * Runs a Java program on one board after another in one JVM, each time with its classes loaded anew, so that no static
 * field outlives a run. {@code Hosts} gives the protocol.
 */
public final class JavaHost {
    private static final String UNUSUAL = "!";

    private static final int MOST_OUTPUT_BYTES = 8192;

    private JavaHost() {}

    /** Takes the folder of the classes and the name of the main one. */
    public static void main(String[] arguments) throws IOException {
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        PrintStream answers = System.out;
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8));
        URL[] classes = {Path.of(arguments[0]).toUri().toURL()};
        for (String board = boards.readLine(); board != null; board = boards.readLine()) {
            answers.println(run(classes, arguments[1], Base64.getDecoder().decode(board)));
        }
    }

    private static String run(URL[] classes, String mainClass, byte[] input) {
        ByteArrayOutputStream output = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int start, int length) {
                if (size() + length > MOST_OUTPUT_BYTES) {
                    throw new OutOfMemoryError("too much output");
                }
                super.write(bytes, start, length);
            }
        };
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
        // Buffered as the real stream is, so that what a program never flushes is lost here too.
        System.setOut(new PrintStream(new BufferedOutputStream(output), true, StandardCharsets.UTF_8));
        try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return Base64.getEncoder().encodeToString(output.toByteArray());
        } catch (ReflectiveOperationException | IOException | RuntimeException | Error failed) {
            return UNUSUAL;
        }
    }
}
