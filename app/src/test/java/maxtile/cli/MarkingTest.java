package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import maxtile.Installed;
import maxtile.messages.Messages;
import maxtile.replay.Page;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class that is marked again in place. Its programs fail at once, or do not build. */
class MarkingTest {
    @TempDir
    Path folder;

    private Path pages;
    private Path csv;

    @BeforeEach
    void handIn() throws IOException {
        Installed.require("python3");
        pages = folder.resolve("pages");
        csv = folder.resolve("marks.csv");
        handIn("kim", "print(3)");
        handIn("=<b>lee", "print(");
    }

    private void handIn(String student, String text) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("class").resolve(student))
                        .resolve("main.py"),
                text);
    }

    private Call mark(String place, String level) {
        return Call.of("", "check", folder.resolve(place), "--html", pages, "--csv", csv, "--reveal", level);
    }

    @Test
    void eachStudentHasAPageAndItsTextAndNamesStayText() {
        mark("class", "board");
        assertThat(pages.resolve("kim.txt")).content().startsWith("kim").contains("Wrong answer");
        assertThat(pages.resolve("index.html"))
                .content()
                .contains("href=\"./kim.html\"", "=&lt;b")
                .doesNotContain("<b>", "<script");
        assertThat(csv).content().contains("'=<b>lee");
    }

    @Test
    void onlyWhatChangedIsCheckedAgain() throws IOException {
        mark("class", "board");
        Files.writeString(pages.resolve("notes.html"), "mine");
        handIn("kim", "1 / 0");
        assertThat(mark("class", "board").err())
                .contains("kim: was wrong-answer, now crashed", "checked 1, and kept" + " the results of 1");
        assertThat(csv).content().contains("crashed", "not-built").doesNotContain("wrong-answer");
        assertThat(pages.resolve("notes.html")).hasContent("mine");
    }

    @Test
    void aPageThatRevealsMoreIsReplacedOrNamed() throws IOException {
        mark("class", "fix");
        Files.move(folder.resolve("class/kim"), folder.resolve("kim"));
        handIn("park", "print(");
        assertThat(mark("class", "board").err()).contains("may reveal more", "kim.html");
        assertThat(pages.resolve("index.html")).content().contains("kim.html");
        Files.move(folder.resolve("kim"), folder.resolve("class/kim"));
        assertThat(mark("class", "board").err()).doesNotContain("may reveal more");
        assertThat(pages.resolve("kim.txt")).content().doesNotContain("sample boards");
    }

    @Test
    void anEditedSpreadsheetIsLeftAlone() throws IOException {
        mark("class", "board");
        String edited = Files.readString(csv) + "my marks\n";
        Files.writeString(csv, edited);
        assertThat(mark("class", "board").err()).contains("has been edited");
        assertThat(csv).hasContent(edited);
    }

    @Test
    void aScriptForPyPyIsToldWhatToDo() throws IOException {
        handIn("kim", "import pypyjit\nprint(2)");
        assertThat(mark("class", "board").out()).contains("PyPy");
    }

    @Test
    void theNumberedPagesOfAnEarlierReleaseAreKnown() throws IOException {
        String signed = new Page("", List.of(), List.of(), new Messages(Locale.ENGLISH))
                .html()
                .split("<script id=", 2)[0];
        String data = "{\"parts\":[{\"rows\":[[],"
                + "[\"old.py\",\"crashed\",\"\",\"\",\"\",\"\",\"\"]],\"links\":[\"1-old.py.html\"]}]}";
        Files.createDirectory(pages);
        Files.writeString(
                pages.resolve("index.html"),
                signed + "<script id=\"data\"" + " type=\"application/json\">" + data + "</script>");
        Files.writeString(pages.resolve("1-old.py.html"), signed);
        assertThat(mark("class", "board").err()).contains("1-old.py.html");
        assertThat(pages.resolve("1-old.py.html")).exists();
        assertThat(pages.resolve("index.html")).content().contains("1-old.py.html", "kim.html");
    }
}
