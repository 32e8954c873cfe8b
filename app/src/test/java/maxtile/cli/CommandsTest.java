package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String BOARD = "3\n2 2 4\n0 0 0\n0 0 0\n";
    private static final String DENSE = "../bench/boards/dense-1.in";

    @TempDir
    Path folder;

    @Test
    void withNoArgumentsItPrintsTheAnswersAndNothingElse() {
        assertThat(Call.of("3\n2 2 2\n4 4 4\n8 8 8\n2\n0 0\n0 0\n")).isEqualTo(new Call(0, "16\n0\n", ""));
    }

    @Test
    void jsonHasOneObjectALine() {
        assertThat(Call.of(BOARD, "solve", "--json", "--moves", 0, "--lang", "ko")
                        .out())
                .isEqualTo("{\"best\":4,\"proven\":true,\"upperBound\":4,\"moves\":[],\"shortest\":true}\n");
    }

    @Test
    void anUnprovenAnswerDoesNotLookProven() throws IOException {
        Path page = folder.resolve("page.html");
        Call call = Call.of("", "solve", DENSE, "--moves", 26, "--time-limit", 0.1, "--html", page);
        assertThat(call.exit()).isEqualTo(3);
        assertThat(call.out()).matches(">=\\d+\n");
        assertThat(call.err()).containsPattern("at least \\d+, at most 65536. Moves: ");
        assertThat(Files.readString(page)).contains("Not proven");
    }

    @Test
    void answersStayWhenALaterBoardIsBroken() {
        Call call = Call.of(BOARD + "2\n2 6\n0 0\n");
        assertThat(call)
                .isEqualTo(
                        new Call(2, "8\n", "maxtile: stdin: line 6: cell 2 is neither 0 nor a power of two: \"6\"\n"));
    }

    @Test
    void onlyAClaimThatDiffersIsPointedOut() {
        assertThat(Call.of(BOARD + "=> 8\n").err()).isEmpty();
        assertThat(Call.of(BOARD + "=> 16\n").err()).contains("line 5", "claims 16", "is 8");
        assertThat(Call.of(BOARD + "=> 16\n", "--html", folder.resolve("page.html"))
                        .err())
                .contains("claims 16");
    }

    @ParameterizedTest
    @ValueSource(strings = {"left,up", "LU", "좌,상", "[\"left\", \"up\"]", "← 위"})
    void moveTakesSeveralSpellings(String moves) {
        assertThat(Call.of("0 0\n2 2\n", "move", moves).out()).isEqualTo("2\n4 0\n0 0\n");
    }

    @Test
    void showAlignsTheBoardsAndMarksMerges() {
        assertThat(Call.of("8 8\n0 2\n", "move", "L", "--show").out())
                .isEqualTo("\nstart\n  8   8\n  .   2\n\n1. left\n 16*  .\n  2   .\n\n");
    }

    @ParameterizedTest
    @CsvSource({
        "solve --moves -1, --moves takes",
        "solve --moves, needs a value",
        "solve --move 3, no option --move",
        "solve --threads 0, from 1 to 1024",
        "solve --time-limit NaN, seconds above 0",
        "solve --json --json, twice",
        "solve --json --show, together",
        "solve nowhere.txt, nowhere.txt: no such file",
        "solve src, src: this is a folder",
        "solve --html nowhere/page.html, no such folder",
        "--lang fr, en or ko",
        "--lang=ko solve nowhere.txt, 파일이 없습니다",
        "slove, no command",
        "move, list of moves",
        "move LX, character 2",
        "check, source files",
        "check pom.xml, --command",
        "check --command true --moves 11, from 1 to 10",
        "tests, one place",
        "tests a --format x, one of",
        "solve -- -h, -h: no such file",
        "validate - -, only once"
    })
    void badUsageNamesTheCause(String line, String cause) {
        Call call = Call.of(BOARD, (Object[]) line.split(" "));
        assertThat(call.exit()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains(cause).hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "move", "validate", "check", "tests"})
    void helpHasAnExample(String command) {
        assertThat(Call.of("", command, "--help").out()).contains("Example:\n  maxtile " + command);
        assertThat(Call.of("", command, "--help", "--lang", "ko").out()).contains("예:\n  maxtile " + command);
    }

    @Test
    void aPageReplacesOnlyAPage() throws IOException {
        Path page = folder.resolve("page.html");
        assertThat(Call.of(BOARD + BOARD, "--html", page).exit()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
        assertThat(Call.of(BOARD, "--html", page).exit()).isZero();
        assertThat(Call.of(BOARD, "move", "L", "--html", page).exit()).isZero();
        assertThat(Files.readString(page)).contains("Largest tile: 4");
        Files.writeString(page, "mine");
        assertThat(Call.of(BOARD, "--html", page).exit()).isEqualTo(2);
        assertThat(page).hasContent("mine");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void validateListsEveryBreach() {
        assertThat(Call.of(BOARD, "validate").exit()).isZero();
        assertThat(Call.of("1\n0\n", "validate").out()).contains("no tile");
        assertThat(Call.of("21\n", "validate").out()).contains("from 1 to 20", "0 of 21 rows");
        Call call = Call.of("\uFEFF2\r\n1 2048 \n\n2\n2 2", "validate");
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.out())
                .containsSubsequence(
                        "order mark",
                        "carriage",
                        "single spaces",
                        "\"1\"",
                        "\"2048\"",
                        "line 3: the line is blank",
                        "line 4: the row should have 2",
                        "no line feed",
                        "after the last row");
    }

    @Test
    void testsAreValidAndOverwriteNothing() throws IOException {
        assertThat(Call.of("", "tests", folder, "--moves", 3).exit()).isZero();
        List<Path> inputs;
        try (Stream<Path> files = Files.list(folder)) {
            inputs = files.filter(file -> file.toString().endsWith(".in")).toList();
        }
        assertThat(inputs).hasSizeGreaterThan(100).allSatisfy(input -> {
            assertThat(Call.of("", "validate", input).exit()).isZero();
            assertThat(Path.of(input.toString().replaceAll("in$", "out")))
                    .hasContent(Call.of("", "solve", "--moves", 3, input).out());
        });
        Files.writeString(inputs.get(0), "mine");
        Files.delete(inputs.get(1));
        assertThat(Call.of("", "tests", folder, "--moves", 3).exit()).isEqualTo(2);
        assertThat(inputs.get(0)).hasContent("mine");
        assertThat(inputs.get(1)).doesNotExist();
    }
}
