package maxtile.mend;

import java.util.Collection;
import java.util.List;
import maxtile.contest.Run;

/** What a program's runs have printed. */
public enum Output {
    ONE_NUMBER,
    MORE,
    NOTHING_YET;

    public static Output of(Collection<Run> runs) {
        List<String> outputs = runs.stream()
                .map(run -> run.output().strip())
                .filter(output -> !output.isEmpty())
                .toList();
        return outputs.isEmpty()
                ? NOTHING_YET
                : outputs.stream().allMatch(output -> output.matches("-?\\d+")) ? ONE_NUMBER : MORE;
    }
}
