package maxtile.bench;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Times {@code check} beside another build's, turn about, so that both meet the same machine. */
public final class Beside {
    private static final Map<String, List<String>> GROUPS = new TreeMap<>(Map.of(
            "parts", List.of("m01.py", "m04.cpp", "m08.java", "m11.c", "m12.js"),
            "slips", List.of("p01.py", "p17.cpp", "p14.java", "p09.c", "p11.js"),
            "styles/tuned", List.of("turning.py", "four.cpp", "States.java", "stack.c", "marks.js")));

    private Beside() {}

    /** Takes the other build's launcher. Each group has one program in each language. */
    public static void main(String[] words) throws IOException, InterruptedException {
        // Either launcher may have to build, or to save its classes.
        seconds(words[0], "--help");
        seconds("./maxtile", "--help");
        for (Map.Entry<String, List<String>> group : GROUPS.entrySet()) {
            double logs = 0;
            for (String name : group.getValue()) {
                String file = "bench/" + group.getKey() + "/" + name;
                double other = seconds(words[0], file);
                double own = seconds("./maxtile", file);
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

    private static double seconds(String launcher, String argument) throws IOException, InterruptedException {
        return Timed.run(new ProcessBuilder(launcher, "check", argument).redirectError(ProcessBuilder.Redirect.DISCARD))
                .seconds();
    }
}
