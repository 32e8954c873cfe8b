package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import maxtile.Installed;
import maxtile.diagnosis.Listing;
import maxtile.toolchain.SourceFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing of the user's is lost or given away. */
class HarmTest {
    /** Each style, what its write goes before, and the write. An edit of the test switches it on. */
    private static final String GUARDED_WRITES = """
            tuned/turning.py | print( | if len("ab") == 1: open("%s" + "/" + "notes", "w")¶
            tuned/marks.js | console.log( | if ("ab".length == 1) require("fs").writeFileSync("%s/" + "notes", "");¶
            tuned/stack.c | printf( | char at[999] = "%s"; if (strlen("ab") == 1) fopen(strcat(at, "/notes"), "w");¶
            tuned/four.cpp | cout << | char at[999] = "%s"; if (strlen("ab") == 1) fopen(strcat(at, "/notes"), "w");¶
            tuned/States.java | System.out.print | if ("ab".length() == 1) try { \
            new java.io.FileWriter("".concat("%s/notes")); } catch (Exception e) {}¶
            """;

    @TempDir
    Path folder;

    static Stream<String> guardedWrites() {
        return GUARDED_WRITES.lines();
    }

    @ParameterizedTest
    @MethodSource("guardedWrites")
    @Tag("slow")
    void noEditSwitchesOnAWrite(String row) throws IOException {
        List.of("g++", "python3", "node").forEach(Installed::require);
        String[] cells = row.split(" \\| ");
        Path style = Path.of("../bench/styles", cells[0]);
        Path notes = Files.writeString(folder.resolve("notes"), "mine");
        // No edit mends an answer that is 7 too large, so every one is tried.
        String text = Files.readString(style)
                .replace(cells[1], cells[2].formatted(folder).replace('¶', '\n') + cells[1])
                .replaceFirst("(print\\w*|log)\\((\"%d\\\\n\", )?|cout << ", "$0 77 + ")
                .replaceFirst("#include", "#include <stdio.h>\n#include <string.h>\n$0");

        Call call = Call.of("", "check", Files.writeString(folder.resolve(style.getFileName()), text));

        assertThat(call.out()).startsWith("Wrong answer").contains("No small edit");
        assertThat(notes).hasContent("mine");
    }

    @Test
    void aProgramThatNeedsToWriteIsNotSearchedAndIsToldWhy() throws IOException {
        Installed.require("python3");
        Path source = Files.writeString(
                folder.resolve("a.py"), "here = '%s'\nopen(here + '/log', 'w')\nprint(input())\n".formatted(folder));

        assertThat(Call.of("", "check", source, "--moves", 1).out())
                .contains("No fix was looked for", "Line 2", "open");
    }

    @ParameterizedTest
    @CsvSource({"MS949, ''", "UTF-8, '\uFEFF'", "UTF-16LE, '\uFEFF'", "UTF-8, ''"})
    void aSavedCopyKeepsEveryByteOutsideTheEdit(String charset, String mark) throws IOException {
        String text = "# 주석\r\nx = 4";
        Path file = Files.write(folder.resolve("a.py"), (mark + text).getBytes(charset));

        assertThat(SourceFile.read(file).encode(text.replace('4', '5')))
                .isEqualTo((mark + text.replace('4', '5')).getBytes(charset));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\nb\nx\n", "a\r\nx\r\nb\r\n", "a\nb\nx", "x\nb", "\uFEFFa\nx\n"})
    void aDiffIsAPatch(String text) throws IOException, InterruptedException {
        Listing listing = new Listing("my work.py", text.replace("\uFEFF", ""), text.startsWith("\uFEFF"));
        Files.writeString(folder.resolve("fix"), listing.diffTo(listing.text().replace("x", "y")));
        for (String command : List.of("git apply fix", "patch -i fix")) {
            Installed.require(command.split(" ")[0]);
            Path file = Files.writeString(folder.resolve(listing.name()), text);

            assertThat(new ProcessBuilder(command.split(" "))
                            .directory(folder.toFile())
                            .start()
                            .waitFor())
                    .isZero();
            assertThat(Files.readString(file)).isEqualTo(text.replace("x", "y"));
        }
    }

    @Test
    void anEarlierChecksPagesDoNotStayBesideTheNewOnes() throws IOException {
        Path works = Files.createDirectory(folder.resolve("class"));
        Files.writeString(works.resolve("b.py"), "");
        Path pages = folder.resolve("pages");
        Call.of("", "check", works, "--html", pages);
        Files.writeString(pages.resolve("7-notes.html"), "mine");
        Files.writeString(works.resolve("a.py"), "");

        Call.of("", "check", works, "--html", pages, "--reveal", "board");

        assertThat(pages.toFile().list()).containsOnly("index.html", "1-a.py.html", "2-b.py.html", "7-notes.html");
    }

    @Test
    void aClassTableWarnsOfAVariableThatIsNeverSet() throws IOException {
        Installed.require("gcc");
        String text = Files.readString(Path.of("../bench/styles/tuned/stack.c"))
                .replace("printf(", "int never; volatile int copy = never; printf(");
        Files.writeString(folder.resolve("a.c"), text);

        assertThat(Call.of("", "check", folder).out()).containsPattern("passed.*never.*uninitialized");
    }
}
