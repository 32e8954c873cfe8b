package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import maxtile.process.Tools;

/** A line for the shell, which needs no build and has no source. */
final class ShellCommand implements Toolchain {
    /** What a shell exits with when it cannot find or start a command. */
    static final List<Integer> COULD_NOT_RUN = List.of(126, 127, 9009);

    /** Holds the line in its launch's environment. */
    static final String VARIABLE = "MAXTILE_COMMAND";

    private final Launch launch;

    /** On Windows it needs a file, which goes in the folder. */
    ShellCommand(String line, Path folder) throws IOException {
        // Only in a batch file does cmd keep every quote, and tell a missing command from one that failed.
        Launch shell = Tools.WINDOWS
                ? Launch.of(Files.writeString(
                        folder.resolve("run.cmd"), "@%" + VARIABLE + "%\r\n@exit /b %ERRORLEVEL%\r\n"))
                : Launch.of("/bin/sh", "-c", line);
        launch = shell.with(VARIABLE, line);
    }

    @Override
    public String copyName() {
        return "";
    }

    @Override
    public Launch launch() {
        return launch;
    }
}
