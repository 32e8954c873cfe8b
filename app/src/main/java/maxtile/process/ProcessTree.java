package maxtile.process;

import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A process and all that it starts, which end together. */
public final class ProcessTree implements AutoCloseable {
    private static final String MARK_VARIABLE = "MAXTILE_CHECK";

    /** A judge gives a large stack. The second size is the most that macOS allows. */
    private static final String WITH_LARGE_STACK = "{ ulimit -s 262144 || ulimit -s 65520; } 2>/dev/null; exec \"$@\"";

    /** What makes a command lead a process group of its own. Without one, an orphan cannot be found again. */
    private static final List<String> NEW_GROUP = newGroupPrefix();

    private static final Pattern PEAK_MEMORY = Pattern.compile("Vm(?:HWM|RSS):\\s*(\\d+)");

    public final Process process;

    private final GroupKiller killer;
    private final Map<Long, Duration> times = new HashMap<>();
    private List<ProcessHandle> descendants = List.of();

    /** The mark is inherited by every process in the tree; see {@link #endStrays}. */
    ProcessTree(ProcessBuilder builder, Path mark, GroupKiller killer) throws IOException {
        List<String> command =
                new ArrayList<>(Tools.WINDOWS ? List.of() : List.of("/bin/sh", "-c", WITH_LARGE_STACK, "sh"));
        command.addAll(NEW_GROUP);
        command.addAll(builder.command());
        builder.environment().put(MARK_VARIABLE, String.valueOf(mark.getFileName()));
        process = builder.command(command).start();
        this.killer = killer;
    }

    private static List<String> newGroupPrefix() {
        Optional<List<String>> prefix = Tools.find("setsid")
                .map(List::of)
                .or(() -> Tools.find("perl").map(perl -> List.of(perl, "-e", "setpgrp; exec {$ARGV[0]} @ARGV", "--")));
        return Tools.WINDOWS ? List.of() : prefix.orElse(List.of());
    }

    void listDescendants() {
        descendants = process.descendants().toList();
    }

    /** That of the process and of its descendants as they were last listed, with those that have ended since. */
    Optional<Duration> processorTime() {
        members().forEach(each -> timeOf(each).ifPresent(time -> times.put(each.pid(), time)));
        return times.values().stream().reduce(Duration::plus);
    }

    /** On macOS, asking after a process that is just ending can throw (JDK-8276651). */
    private static Optional<Duration> timeOf(ProcessHandle member) {
        try {
            return member.info().totalCpuDuration();
        } catch (RuntimeException ending) {
            return Optional.empty();
        }
    }

    private Stream<ProcessHandle> members() {
        return Stream.concat(Stream.of(process.toHandle()), descendants.stream());
    }

    /** The most that any one of the processes has held, or 0 where the system does not say. Only Linux does. */
    long peakKilobytes() {
        return members()
                .map(each -> PEAK_MEMORY.matcher(fact(each, "status")))
                .mapToLong(peak -> peak.find() ? Long.parseLong(peak.group(1)) : 0)
                .max()
                .orElse(0);
    }

    /** An interrupt does not cut this short. */
    @Override
    public void close() throws IOException {
        descendants = process.isAlive() ? process.descendants().toList() : List.of();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        if (!NEW_GROUP.isEmpty()) {
            killer.kill(process.pid());
        }
    }

    /** Ends the marked processes that left their group, as a daemon does. Only Linux can show which they are. */
    static void endStrays(Path mark) {
        String entry = MARK_VARIABLE + "=" + mark.getFileName() + "\0";
        ProcessHandle.allProcesses()
                .filter(other -> other.pid() != ProcessHandle.current().pid()
                        && fact(other, "environ").contains(entry))
                .forEach(ProcessHandle::destroyForcibly);
    }

    private static String fact(ProcessHandle process, String name) {
        try (InputStream in = new FileInputStream("/proc/" + process.pid() + "/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException goneOrNotLinux) {
            return "";
        }
    }

    /** Java cannot signal a group, so one shell is kept to do it. Ctrl-C must not end that first. */
    static final class GroupKiller implements AutoCloseable {
        private static final String SCRIPT =
                "trap '' INT TERM HUP; while read -r group; do kill -s KILL -- \"-$group\"; echo; done";

        private @Nullable Process shell;

        synchronized void kill(long group) throws IOException {
            if (shell == null) {
                shell = new ProcessBuilder("/bin/sh", "-c", SCRIPT)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
            }
            shell.getOutputStream().write((group + "\n").getBytes(StandardCharsets.US_ASCII));
            shell.getOutputStream().flush();
            if (shell.getInputStream().read() < 0) {
                throw new EOFException("/bin/sh");
            }
        }

        @Override
        public synchronized void close() {
            if (shell != null) {
                shell.destroyForcibly();
            }
        }
    }
}
