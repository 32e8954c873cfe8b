package maxtile.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times {@code check} beside another build's, turn about, so that both meet the same machine. */
public final class Beside {
    /** Two wrong programs in each language, where there are two. */
    private static final List<String> WRONG = List.of(
            "p01.py", "p38.py", "p09.c", "p47.c", "p04.cpp", "p17.cpp", "p14.java", "p36.java", "p11.js", "q11.js");

    private static final String RIGHT_JAVASCRIPT = "bench/styles/tuned/marks.js";

    private Beside() {}

    /** Takes the other build's launcher. */
    public static void main(String[] words) throws IOException, InterruptedException {
        // Either launcher may have to build, or to save its classes.
        seconds(words[0], "--help");
        seconds("./maxtile", "--help");
        double causeLogs = 0;
        double fixLogs = 0;
        System.out.println("| Program | Other, s | To the cause, s | To the fix, s |\n|---|---|---|---|");
        for (String name : WRONG) {
            String file = "bench/slips/" + name;
            double other = seconds(words[0], file);
            double cause = seconds("./maxtile", file, "--reveal", "cause");
            double fix = seconds("./maxtile", file);
            causeLogs += Math.log(other / cause);
            fixLogs += Math.log(fix / other);
            System.out.printf(Locale.ROOT, "| %s | %.1f | %.1f | %.1f |%n", name, other, cause, fix);
        }
        System.out.printf(
                Locale.ROOT,
                "Geometric means: the cause is %.2f times sooner, and a fix takes %.2f times as long.%n"
                        + "Right JavaScript is %.2f times sooner.%n",
                Math.exp(causeLogs / WRONG.size()),
                Math.exp(fixLogs / WRONG.size()),
                seconds(words[0], RIGHT_JAVASCRIPT) / seconds("./maxtile", RIGHT_JAVASCRIPT));
    }

    private static double seconds(String launcher, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(launcher, "check"));
        command.addAll(List.of(arguments));
        return Timed.run(new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT))
                .seconds();
    }
}
