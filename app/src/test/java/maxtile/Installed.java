package maxtile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;

/** Programs that a test needs. */
public final class Installed {
    private Installed() {}

    /** Skips the test, and says why, if the program is absent. Where CI has promised it, fails the test instead. */
    public static File require(String program) {
        Optional<File> found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
        if (System.getenv("MAXTILE_REQUIRE_TOOLS") != null) {
            assertThat(found).as(program).isPresent();
        }
        if (found.isEmpty()) {
            System.err.println("SKIPPED: " + program + " is not on the PATH");
        }
        assumeTrue(found.isPresent(), program + " is not on the PATH");
        return found.get();
    }
}
