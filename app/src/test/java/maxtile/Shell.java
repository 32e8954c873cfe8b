package maxtile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Scripts for the tests of whole processes. */
public final class Shell {
    private Shell() {}

    /** Runs from the project's root, with the folder as $T, and returns stdout and stderr together. */
    public static String run(Path folder, String script) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder(Installed.require("sh").getPath(), "-c", script)
                .directory(new File(".."))
                .redirectErrorStream(true);
        shell.environment().keySet().removeAll(List.of("LANGUAGE", "JAVA_TOOL_OPTIONS", "TMPDIR", "MAXTILE_NATIVE"));
        shell.environment().putAll(Map.of("T", folder.toString(), "LC_ALL", "C"));
        Process process = shell.start();
        process.getOutputStream().close();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return printed;
    }
}
