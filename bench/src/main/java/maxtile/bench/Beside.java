package maxtile.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Times {@code check} beside another build's, turn about, so that both meet the same machine. */
public final class Beside {
    /** Each group has one program in each language. */
    private static final Map<String, List<Path>> OWN = Map.of(
            "parts", in("parts", "m01.py", "m04.cpp", "m08.java", "m11.c", "m12.js"),
            "slips", in("slips", "p01.py", "p17.cpp", "p14.java", "p09.c", "p11.js"),
            "right", in("styles/tuned", "turning.py", "four.cpp", "States.java", "stack.c", "marks.js"));

    private Beside() {}

    private static List<Path> in(String folder, String... names) {
        return Stream.of(names).map(name -> Path.of("bench", folder, name)).toList();
    }

    /** Takes the other build's launcher, and then any folder whose programs are to be timed in place of our own. */
    public static void main(String[] words) throws IOException, InterruptedException {
        // Either launcher may have to build, or to save its classes.
        seconds(words[0], "check", "--help");
        seconds("./maxtile", "check", "--help");
        Map<String, List<Path>> groups = words.length == 1
                ? OWN
                : Folder.programsIn(Path.of(words[1])).stream()
                        .collect(Collectors.groupingBy(file -> Folder.movesOf(file) + " moves"));
        for (Map.Entry<String, List<Path>> group : new TreeMap<>(groups).entrySet()) {
            double logs = 0;
            for (Path file : group.getValue()) {
                String moves = String.valueOf(Folder.movesOf(file));
                double other = seconds(words[0], "check", "--moves", moves, file.toString());
                double own = seconds("./maxtile", "check", "--moves", moves, file.toString());
                logs += Math.log(other / own);
                System.out.printf(Locale.ROOT, "%s: %.1f s beside %.1f s%n", file, own, other);
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s: %.2f times sooner, as a geometric mean%n",
                    group.getKey(),
                    Math.exp(logs / group.getValue().size()));
        }
    }

    private static double seconds(String... command) throws IOException, InterruptedException {
        return Timed.run(new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD))
                .seconds();
    }
}
