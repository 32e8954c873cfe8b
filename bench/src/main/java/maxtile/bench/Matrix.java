package maxtile.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Runs {@code maxtile check} on every {@link Subject}, and exits with 1 if any is missed or misnamed. */
public final class Matrix {
    private Matrix() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<Checked> results = new ArrayList<>();
        for (Subject subject : Subject.all()) {
            if (arguments.length == 0 || Arrays.stream(arguments).anyMatch(subject.toString()::contains)) {
                Checked result = Checked.of(subject);
                results.add(result);
                System.out.printf(
                        Locale.ROOT,
                        "%-4s %-50s %5.1f s  N=%d  %s %s %s%n",
                        result.isAsExpected() ? "ok" : "MISS",
                        subject,
                        result.seconds(),
                        result.boardSize(),
                        result.get("mistakes"),
                        result.get("directions"),
                        result.get("observed"));
            }
        }
        summarise(results);
        long misses = results.stream().filter(result -> !result.isAsExpected()).count();
        System.out.println(results.size() - misses + " of " + results.size() + " as expected");
        System.exit(misses == 0 ? 0 : 1);
    }

    private static void summarise(List<Checked> results) {
        System.out.println(
                "\n| Program | Right, s | Wrong, median s | Wrong, longest s | Median N |\n|---|---|---|---|---|");
        for (String file : Subject.FILES) {
            List<Checked> own = results.stream()
                    .filter(result -> result.subject().file().equals(file))
                    .toList();
            List<Checked> wrong = own.stream()
                    .filter(result -> !result.subject().faults().isEmpty())
                    .toList();
            double[] seconds =
                    wrong.stream().mapToDouble(Checked::seconds).sorted().toArray();
            int[] sizes = wrong.stream().mapToInt(Checked::boardSize).sorted().toArray();
            if (!wrong.isEmpty() && wrong.size() < own.size()) {
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %.1f | %.1f | %.1f | %d |%n",
                        file,
                        own.get(0).seconds(),
                        seconds[seconds.length / 2],
                        seconds[seconds.length - 1],
                        sizes[sizes.length / 2]);
            }
        }
    }
}
