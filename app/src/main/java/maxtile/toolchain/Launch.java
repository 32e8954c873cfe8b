package maxtile.toolchain;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How to start a program. Scripts are copied into each run's folder, since some look for their input beside them. */
record Launch(List<String> command, List<Path> scripts, Map<String, String> environment) {
    /** Each word is a string, a path or a list of them. */
    static Launch of(Object... words) {
        return new Launch(words(words), List.of(), Map.of());
    }

    static List<String> words(Object... words) {
        return Arrays.stream(words)
                .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
                .map(String::valueOf)
                .toList();
    }

    Launch withScript(Path script) {
        return new Launch(command, List.of(script), environment);
    }

    Launch with(String variable, Object value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value.toString());
        return new Launch(command, scripts, more);
    }
}
