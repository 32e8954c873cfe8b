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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * Runs Java programs one after another in one JVM, each time with their classes loaded anew, so that no static field
 * outlives a run. {@code Hosts} gives the protocol. A guest is its main class, a space, and the folder of its classes.
 */
public final class JavaHost {
    /** The system property that tells a draft which of its variants to be. */
    public static final String VARIANT = "maxtile.variant";

    private static final int MOST_OUTPUT_BYTES = Integer.parseInt(System.getenv("MAXTILE_MOST_OUTPUT"));

    private JavaHost() {}

    public static void main(String[] unused) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = System.out;
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8));
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            String[] words = request.split(" ", 4);
            System.setProperty(VARIANT, words[0]);
            Fuel.fill(Long.parseLong(words[1]));
            answers.println(answer(words[2], Path.of(words[3])));
        }
    }

    private static String answer(String mainClass, Path classes) throws IOException, InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int start, int length) {
                if (Fuel.ending != null || size() + length >= MOST_OUTPUT_BYTES) {
                    Fuel.end("failed");
                }
                super.write(bytes, start, length);
            }
        };
        System.setIn(new BufferedInputStream(
                new ByteArrayInputStream(Files.readAllBytes(Path.of(System.getenv("MAXTILE_INPUT"))))));
        // Buffered as the real stream is, so that what a program never flushes is lost here too.
        System.setOut(new PrintStream(new BufferedOutputStream(output), true, StandardCharsets.UTF_8));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            run(loader, mainClass);
            joinOtherThreads();
        }
        String ending = Fuel.note("ok");
        return ending + " " + Fuel.steps / Fuel.STEPS_PER_MILLISECOND + " "
                + HexFormat.of().formatHex(output.toByteArray());
    }

    private static void run(ClassLoader loader, String mainClass) {
        try {
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException | RuntimeException | Error failed) {
            Fuel.note("failed");
        }
    }

    /** Some programs start a thread for its deep stack. */
    private static void joinOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].equals(Thread.currentThread()) && !threads[i].isDaemon()) {
                threads[i].join();
            }
        }
    }
}
