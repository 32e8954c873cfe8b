package maxtile.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** One whole process, from its start to its exit. */
record Timed(String output, int exitCode, double seconds) {
    static Timed run(ProcessBuilder command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Timed(output.strip(), process.waitFor(), (System.nanoTime() - start) / 1e9);
    }
}
