package maxtile.check;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A process and all that it starts, which end together. */
final class ProcessTree implements AutoCloseable {
    private static final String MARK_VARIABLE = "MAXTILE_CHECK";

    /** What makes a command lead a process group of its own. Without one, an orphan cannot be found again. */
    private static final List<String> NEW_GROUP = newGroupPrefix();

    final Process process;

    /** The mark is inherited by every process in the tree; see {@link #endStrays}. */
    ProcessTree(ProcessBuilder builder, Path mark) throws IOException {
        List<String> command = new ArrayList<>(NEW_GROUP);
        command.addAll(builder.command());
        builder.environment().put(MARK_VARIABLE, String.valueOf(mark.getFileName()));
        process = builder.command(command).start();
    }

    private static List<String> newGroupPrefix() {
        Optional<List<String>> prefix = Tools.find("setsid")
                .map(List::of)
                .or(() -> Tools.find("perl").map(perl -> List.of(perl, "-e", "setpgrp; exec {$ARGV[0]} @ARGV", "--")));
        return Tools.WINDOWS ? List.of() : prefix.orElse(List.of());
    }

    /** An interrupt does not cut this short. */
    @Override
    public void close() throws IOException {
        List<ProcessHandle> descendants =
                process.isAlive() ? process.descendants().toList() : List.of();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        if (!NEW_GROUP.isEmpty()) {
            // Java cannot signal a group.
            new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + process.pid())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
        }
        process.onExit().join();
    }

    /** Ends the marked processes that left their group, as a daemon does. Only Linux can show which they are. */
    static void endStrays(Path mark) {
        String entry = MARK_VARIABLE + "=" + mark.getFileName() + "\0";
        ProcessHandle.allProcesses()
                .filter(other -> other.pid() != ProcessHandle.current().pid() && carries(other, entry))
                .forEach(ProcessHandle::destroyForcibly);
    }

    private static boolean carries(ProcessHandle process, String entry) {
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc", Long.toString(process.pid()), "environ"));
            return new String(environment, StandardCharsets.ISO_8859_1).contains(entry);
        } catch (IOException notOursOrNotLinux) {
            return false;
        }
    }
}
