package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import maxtile.Installed;
import maxtile.toolchain.SourceFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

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
    @CsvSource({
        "'a\nb\nx\n', UTF-8",
        "'a\r\nx\r\nb\r\n', UTF-8",
        "'a\nb\nx', UTF-8",
        "'x\nb', UTF-8",
        "'\uFEFFa\nx\n', UTF-8",
        "'# 주석\nx\n', MS949"
    })
    void aDiffIsAPatch(String text, String charset) throws IOException, InterruptedException {
        Path file = folder.resolve("my work.py");
        for (String command : List.of("git apply fix", "patch -i fix", "git apply portable")) {
            Installed.require(command.split(" ")[0]);
            SourceFile source = SourceFile.read(Files.write(file, text.getBytes(charset)));
            Files.write(folder.resolve("fix"), source.patchTo(source.text().replace("x", "y")));
            Files.writeString(
                    folder.resolve("portable"),
                    source.portablePatchTo(source.text().replace("x", "y")));
            assertThat(new ProcessBuilder(command.split(" "))
                            .directory(folder.toFile())
                            .start()
                            .waitFor())
                    .as(command)
                    .isZero();
            assertThat(file).hasBinaryContent(text.replace("x", "y").getBytes(charset));
        }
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
