package maxtile.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import maxtile.contest.Contest;
import maxtile.errors.UserError;
import maxtile.toolchain.LocalProgram;
import maxtile.watch.Observation;
import maxtile.watch.Recorder;
import maxtile.watch.Watcher;

/** Watches programs that are known to be right, and exits with 1 if it accuses a move of any of them. */
public final class Watch {
    private Watch() {}

    public static void main(String[] files) {
        int accused = 0;
        for (String file : files) {
            try (LocalProgram program = LocalProgram.ofSource(Path.of(file), null, warning -> {})) {
                Optional<Observation> seen = new Watcher(program, Contest.MOVES).findWrongMove(List.of());
                accused += seen.isPresent() ? 1 : 0;
                System.out.println(file + ": "
                        + seen.map(wrong -> "ACCUSED at " + wrong.place()).orElse("no wrong move"));
            } catch (Recorder.Unavailable unavailable) {
                System.out.println(file + ": " + unavailable.reason().key());
            } catch (UserError unbuilt) {
                System.out.println(file + ": " + unbuilt.message().key());
            }
        }
        System.exit(accused == 0 ? 0 : 1);
    }
}
