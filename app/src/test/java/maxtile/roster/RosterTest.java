package maxtile.roster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import maxtile.messages.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Downloads as course sites and students make them. */
class RosterTest {
    private static final String SOLUTION = "n = int(input())\nb[i][j] *= 2\nprint(n)\n";

    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    /** Takes names and contents in turn. */
    private static byte[] zip(String charset, Object... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName(charset))) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) entries[i]));
                zip.write(
                        entries[i + 1] instanceof byte[] raw
                                ? raw
                                : entries[i + 1].toString().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private List<Student> of(byte[] download) throws IOException {
        return Roster.of(List.of(Files.write(folder.resolve("class.zip"), download)), scratch, path -> false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "MS949"})
    void eachFolderZipAndLooseFileIsAStudent(String charset) throws IOException {
        List<Student> students = of(zip(
                charset,
                "과제/20231234_김하나_assignsubmission_file/Main.java",
                SOLUTION,
                "과제/이둘.zip",
                zip(charset, "풀이/main.py", SOLUTION),
                "과제/박셋.py",
                SOLUTION,
                "과제/최넷/보고서.hwp",
                ""));
        assertThat(students).extracting(Student::name).containsExactlyInAnyOrder("20231234_김하나", "이둘", "박셋.py", "최넷");
        assertThat(students)
                .filteredOn(student -> student.solution().isEmpty())
                .singleElement()
                .matches(
                        student -> student.name().equals("최넷") && student.note().isPresent());
    }

    @Test
    void aProjectIsOneRowAndItsLibrariesAreNotTaken() throws IOException {
        List<Student> students = of(zip(
                "UTF-8",
                "a/venv/lib/main.py",
                SOLUTION,
                "a/game.py",
                SOLUTION,
                "a/test.py",
                "print(1)",
                "b/cmake-build-debug/CMakeCXXCompilerId.cpp",
                SOLUTION,
                "b/main.cpp",
                SOLUTION,
                "c/src/module-info.java",
                "module c {}",
                "c/src/Main.java",
                SOLUTION));
        assertThat(students)
                .extracting(student ->
                        student.solution().orElseThrow().getFileName().toString())
                .containsExactly("game.py", "main.cpp", "Main.java");
        assertThat(students.get(0).note().orElseThrow().in(new Messages(Locale.ENGLISH)))
                .isEqualTo("game.py was checked," + " and not test.py.");
    }

    @Test
    void aNotebookAndASourceSavedAsTextBecomeSources() throws IOException {
        String notebook = "{\"cells\":[{\"cell_type\":\"code\",\"source\":[\"%time\\n\",\"print(2)\"]}]}";
        List<Student> students = of(zip("UTF-8", "a/x.ipynb", notebook, "b/main.py.txt", SOLUTION));
        assertThat(Submission.asSource(students.get(0).solution().orElseThrow(), scratch))
                .hasFileName("x.py")
                .hasContent("# %time\nprint(2)");
        assertThat(Submission.asSource(students.get(1).solution().orElseThrow(), scratch))
                .hasFileName("main.py");
    }

    @Test
    void noEntryLeavesTheScratchFolder() throws IOException {
        List<Student> students = of(zip("UTF-8", "../x", "", "../../a.py", SOLUTION, folder + "/b.py", SOLUTION));
        assertThat(students.stream().flatMap(student -> student.solution().stream()))
                .hasSize(2)
                .allMatch(file -> file.normalize().startsWith(scratch));
        assertThat(folder.toFile().list()).containsExactly("class.zip");
    }

    @Test
    void zipsThatGoTooDeepAreARowThatSaysSo() throws IOException {
        byte[] nested = zip("UTF-8", "a.py", SOLUTION);
        for (int depth = 0; depth < Download.DEEPEST_ARCHIVE; depth++) {
            nested = zip("UTF-8", "in.zip", nested);
        }
        assertThat(of(zip("UTF-8", "a.zip", nested, "b.py", SOLUTION))
                        .get(0)
                        .note()
                        .orElseThrow()
                        .key())
                .isEqualTo("class.large-archive");
    }

    @Test
    void namesThatDifferGetFilesThatDiffer() {
        assertThat(Stream.of("a/b", "a?b", "index", "..", "a_b")
                        .map(name -> new Student(name, "", Optional.empty(), Optional.empty(), true).slug()))
                .doesNotHaveDuplicates()
                .doesNotContain("index")
                .allMatch(slug -> slug.matches("\\w[\\w.-]*"));
    }
}
