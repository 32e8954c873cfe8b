package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import maxtile.Installed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fix from end to end, and what is written of it. */
class MendingTest {
    @TempDir
    Path folder;

    @Test
    void theMendedCopyIsSavedBesideTheCounterexampleAndNothingIsOverwritten() throws IOException {
        Installed.require("gcc");
        Path source = Files.copy(Path.of("../bench/slips/p47.c"), folder.resolve("mine.c"));
        Path saved = folder.resolve("saved");

        Call call = Call.of("", "check", source, "--save", saved, "--json");

        assertThat(call.out()).contains("\"line\":29", "\"lines\":[29]", "k + 1");
        assertThat(source).hasSameBinaryContentAs(Path.of("../bench/slips/p47.c"));
        assertThat(Call.of("", "check", saved.resolve("mended/mine.c")).exit()).isZero();
        assertThat(saved.resolve("counterexample.out"))
                .hasContent(
                        Call.of("", "solve", saved.resolve("counterexample.in")).out());
        assertThat(Call.of("", "check", source, "--save", saved).err()).contains("exists already");
    }

    @Test
    void aClassGetsAPageEachWithNothingBeyondTheLevel() throws IOException {
        Installed.require("gcc");
        Path works = Files.createDirectory(folder.resolve("class"));
        Files.copy(Path.of("../bench/slips/p09.c"), works.resolve("a.c"));
        Files.writeString(works.resolve("b.swift"), "print(1)");

        Call.of("", "check", works, "--html", folder.resolve("pages"), "--reveal", "cause");

        assertThat(folder.resolve("pages/index.html")).content().contains("a.c.html", "b.swift.html", "wrong-answer");
        assertThat(folder.resolve("pages/a.c.html"))
                .content()
                .contains("a.c: ", "1 fault", "p -= gap")
                .doesNotContain("Add the missing", "(lines ");
    }

    @Test
    void anUnknownLevelIsRefusedWithTheChoices() {
        assertThat(Call.of("", "check", "a.py", "--reveal", "all").err()).contains("board", "cause", "line", "fix");
    }
}
