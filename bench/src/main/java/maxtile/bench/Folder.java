package maxtile.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.source.Dialect;
import maxtile.suite.Suite;
import maxtile.toolchain.LocalProgram;
import maxtile.trial.Ledger;

/**
 * Checks every program in a folder, counts what each stage and kind of edit was worth, and lists what was gained and
 * lost against an earlier run.
 */
public final class Folder implements Ledger, Check.Listener {
    private final Set<String> off;
    private final Map<String, Integer> tries = new TreeMap<>();
    private final Map<String, Integer> successes = new TreeMap<>();
    private final Map<String, Long> millis = new LinkedHashMap<>();
    private String stage = "";
    private long stageStart;

    private Folder(Set<String> off) {
        this.off = off;
    }

    /** Takes the folder, where to write this run's results, an earlier run's, and the mechanisms to switch off. */
    public static void main(String[] words) throws IOException {
        Folder run = new Folder(Set.copyOf(List.of(words).subList(Math.min(3, words.length), words.length)));
        List<String> earlier = words.length > 2 ? Files.readAllLines(Path.of(words[2])) : List.of();
        List<String> results = new ArrayList<>();
        for (Path file : programsIn(Path.of(words[0]))) {
            String result = file.getFileName() + "\t" + run.check(file);
            results.add(result);
            Files.write(Path.of(words[1]), results);
            boolean wasMended = earlier.contains(file.getFileName() + "\tmended");
            String change =
                    earlier.isEmpty() || wasMended == result.endsWith("\tmended") ? "" : wasMended ? "LOST" : "GAINED";
            System.out.printf(
                    Locale.ROOT,
                    "%s\t%s\t%.1f s\t%s%n",
                    result,
                    change,
                    run.millis.values().stream().mapToLong(each -> each).sum() / 1000.0,
                    run.millis);
        }
        System.out.println(
                results.stream().filter(result -> result.endsWith("\tmended")).count() + " of " + results.size()
                        + " mended");
        run.successes.keySet().forEach(mechanism -> run.tries.putIfAbsent(mechanism, 0));
        run.tries.forEach((mechanism, count) -> System.out.println(
                mechanism + ": tried " + count + ", in " + run.successes.getOrDefault(mechanism, 0) + " fixes"));
    }

    static List<Path> programsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> Dialect.of(file.toString()).isPresent())
                    .sorted()
                    .toList();
        }
    }

    /** A name with ".10." in it plays ten moves. */
    static int movesOf(Path file) {
        return String.valueOf(file.getFileName()).contains(".10.") ? 10 : Contest.MOVES;
    }

    private String check(Path file) {
        int moves = movesOf(file);
        stage = "";
        millis.clear();
        enter("building");
        try (LocalProgram program = LocalProgram.ofSource(file, null, warning -> {})) {
            Report report =
                    new Check(program, new Settings(moves, Suite.DEFAULT_SEED, List.of(), Reveal.FIX), this).run();
            return report.fix().isPresent() ? "mended" : report.verdict().toString();
        } catch (UserError unbuilt) {
            return "unbuilt";
        } finally {
            enter("");
        }
    }

    @Override
    public void progress(Message next) {
        if (!next.key().equals("progress.mending")) {
            enter(next.key().replace("progress.", ""));
        }
    }

    @Override
    public void began(String next) {
        tried(next);
        enter(next);
    }

    private void enter(String next) {
        long now = System.nanoTime() / 1_000_000;
        if (!stage.isEmpty()) {
            millis.merge(stage, now - stageStart, Long::sum);
        }
        stage = next;
        stageStart = now;
    }

    @Override
    public Ledger ledger() {
        return this;
    }

    @Override
    public boolean isOn(String mechanism) {
        return !off.contains(mechanism);
    }

    @Override
    public void tried(String mechanism) {
        tries.merge(mechanism, 1, Integer::sum);
    }

    @Override
    public void succeeded(String mechanism) {
        successes.merge(mechanism, 1, Integer::sum);
    }
}
