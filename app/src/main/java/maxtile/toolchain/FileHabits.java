package maxtile.toolchain;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import maxtile.building.Source;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Program;
import maxtile.messages.Message;

/** Finds out by runs whether a program uses files. A name in its source may be used only on the author's machine. */
record FileHabits(Runner runner, Launch launch, Program.Limits limits) {
    /** One case in the many-cases form, and in the plain form a single cell with more after it. */
    private static final Input EITHER_FORM = new Input("1\n2\n4 4\n4 4\n", 1);

    List<Message> warnings(Source source) throws IOException, InterruptedException {
        if (runner.fileNames.isEmpty()) {
            return List.of();
        }
        List<String> read = new ArrayList<>(runner.fileNames);
        List<Message> warnings = new ArrayList<>();
        String with = runner.fresh(launch, EITHER_FORM, limits, runner.fileNames, (run, stage) -> {
            stage.writtenFile().ifPresent(name -> {
                read.remove(name);
                warnings.add(Message.of("warning.output-file", name));
            });
            return outcome(run);
        });
        List<String> written =
                runner.fileNames.stream().filter(name -> !read.contains(name)).toList();
        // This idiom reads a file on other systems than the judge's.
        boolean asksThePlatform =
                source.text().contains("process.platform") && source.text().contains("/dev/stdin");
        if (!read.isEmpty()
                && !asksThePlatform
                && !with.equals(outcomeWith(written))
                && with.equals(outcomeWith(runner.fileNames))) {
            warnings.add(Message.of("warning.input-file", read));
        }
        return warnings;
    }

    private String outcomeWith(List<String> files) throws IOException, InterruptedException {
        return runner.fresh(launch, EITHER_FORM, limits, files, (run, stage) -> outcome(run));
    }

    private static String outcome(Run run) {
        return run.exitCode() + " " + run.output();
    }
}
