package maxtile.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sample of {@code bench/run check}. */
class MatrixIT {
    @ParameterizedTest
    @CsvSource({
        "gcc, main.c right",
        "gcc, main.c far-end-first",
        "gcc, main.c far-end-first + wrong-move-count",
        "g++, main.cpp one-backup",
        "node, main.js unlisted",
        "javac, Main.java boxed-equality right"
    })
    void isCaughtAndNamedOrPasses(String tool, String name) throws Exception {
        boolean installed =
                Timed.run(new ProcessBuilder("sh", "-c", "command -v " + tool)).exitCode() == 0;
        if (!installed && System.getenv("MAXTILE_REQUIRE_TOOLS") == null) {
            System.err.println("SKIPPED: " + tool + " is not on the PATH");
            assumeTrue(installed, tool + " is not on the PATH");
        }
        Checked result = Checked.of(Subject.all().stream()
                .filter(subject -> subject.toString().equals(name))
                .findFirst()
                .orElseThrow());
        assertThat(result.isAsExpected()).as("%s", result).isTrue();
    }
}
