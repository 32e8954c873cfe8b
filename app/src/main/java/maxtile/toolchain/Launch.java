package maxtile.toolchain;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How to start a program. Scripts, by their names, are written into each run's folder, since some look for their input
 * beside them. The host is a command that can run it many times, or empty; see {@link Hosts}.
 */
record Launch(
        List<String> command,
        Map<String, String> scripts,
        Map<String, String> environment,
        List<String> host,
        String guest) {
    /** Each word is a string, a path or a list of them. */
    static Launch of(Object... words) {
        return new Launch(words(words), Map.of(), Map.of(), List.of(), "");
    }

    static List<String> words(Object... words) {
        return Arrays.stream(words)
                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                .map(String::valueOf)
                .toList();
    }

    Launch withScript(String name, String text) {
        return new Launch(command, Map.of(name, text), environment, host, guest);
    }

    Launch with(String variable, Object value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value.toString());
        return new Launch(command, scripts, more, host, guest);
    }

    /** The guest is what the host is told to run. */
    Launch hostedBy(List<String> hostCommand, Object program) {
        return new Launch(command, scripts, environment, hostCommand, program.toString());
    }
}
