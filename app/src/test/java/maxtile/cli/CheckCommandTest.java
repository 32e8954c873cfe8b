package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import maxtile.Installed;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs that misbehave. Most play one move, for which the boards are chosen soonest. */
@Tag("slow")
class CheckCommandTest {
    /** A program that plays no move at all. */
    private static final String LARGEST_TILE =
            "awk 'NR > 1 { for (i = 1; i <= NF; i++) if ($i > m) m = $i } END { print m }'";

    @TempDir
    Path folder;

    private static Call check(String command, Object... more) {
        Installed.require("sh");
        Object[] arguments = new Object[5 + more.length];
        System.arraycopy(new Object[] {"check", "--moves", 1, "--command", command}, 0, arguments, 0, 5);
        System.arraycopy(more, 0, arguments, 5, more.length);
        return Call.of("", arguments);
    }

    private Call checkSource(String name, String text, String charset) throws IOException {
        byte[] bytes = text.getBytes(Charset.forName(charset));
        Path file = Files.write(
                Files.createDirectories(folder.resolve("my [old] $(work)")).resolve(name), bytes);
        Call call = Call.of("", "check", file, "--moves", 1, "--json", "--reveal", "cause");
        assertThat(file).hasBinaryContent(bytes);
        assertThat(file.getParent().toFile().list()).containsExactly(name);
        return call;
    }

    @ParameterizedTest
    @CsvSource({
        "sleep 600.1, too-slow",
        "yes 600.2, extra-output",
        "sleep 600.3 & echo 3, wrong-answer",
        "setsid sleep 600.4 & exit 9, crashed"
    })
    void aProgramThatMisbehavesLeavesNoProcess(String command, String verdict) {
        Call call = check(command, "--json", "--time-limit", command.startsWith("sleep 600.1") ? 0.2 : 20);
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.out()).startsWith("{\"verdict\":\"" + verdict + "\",\"board\":[[2]],\"expected\":2,");
        assertThat(ProcessHandle.allProcesses()
                        .map(process -> process.info().commandLine().orElse("")))
                .noneMatch(line -> line.matches(".*(sleep|yes) 600\\.\\d"));
    }

    @Test
    void outputIsShownAsText() throws IOException {
        Path page = folder.resolve("page.html");
        Call call = check("printf '\\033[2J</script><b>'; printf 'oh\\033[0mno' >&2; exit 1", "--html", page);
        assertThat(call.out())
                .contains("\\u001b[2J</script><b>", "(stderr): oh\\u001b[0mno")
                .doesNotContain("\u001B");
        assertThat(Files.readString(page)).contains("script>\\u003cb>").doesNotContain("<b>");
    }

    @Test
    void aWrongAnswerAmongDebugPrintsIsStillDiagnosed() {
        Call call = check("echo 8 4; " + LARGEST_TILE + "; echo took 2 ms", "--json");
        assertThat(call.out()).contains("wrong-answer", "\"mistakes\":[\"wrong-move-count\"");
        assertThat(call.err()).contains("prints more than its answer");
    }

    @Test
    void aRightAnswerInAWrongFormGetsItsOwnAdvice() {
        assertThat(check("echo 2; exit 7").out()).contains("exit code 7", "return 0");
        assertThat(check("echo 2.0").out()).contains("whole number");
    }

    @Test
    void aStackTraceNamesTheUsersFile() throws IOException {
        Installed.require("python3");
        Path file = Files.writeString(folder.resolve("mine.py"), "1 / 0");
        assertThat(Call.of("", "check", file, "--moves", 1).out()).contains("mine.py\", line 1");
    }

    @Test
    void theUsersBoardsComeFirstAndShrink() throws IOException {
        Path board = Files.writeString(folder.resolve("board"), "2 8 4\n4 64 2\n8 2 16\n");
        Call call = check("! grep -q 64", "--board", board, "--json");
        assertThat(call.out()).contains("crashed", "\"board\":[[64]]");
        assertThat(check("true", "--board", Files.writeString(board, "1\n1\n")).err())
                .contains("does not allow");
    }

    @Test
    void whatCannotRunIsBadInput() throws IOException {
        assertThat(check("no-such-program").exit()).isEqualTo(2);
        Call call = checkSource("a.java", "class A { int x = ; }", "UTF-8");
        assertThat(call.exit()).isEqualTo(2);
        assertThat(call.err()).contains("a.java:1: error");
    }

    @Test
    void javaAsPeopleKeepIt() throws IOException {
        Call call = checkSource("2048.java", """
                package boj.gold; // public class 주석 {
                import java.io.*;
                class Helper { public static class Inner {} }
                public class Solution {
                    public static void main(String[] a) throws Exception {
                        if (new File("input/12100.txt").exists()) System.setIn(new FileInputStream("input/12100.txt"));
                        System.out.println(new java.util.Scanner(System.in).nextInt() + 40);
                    }
                }""".replace("\n", "\r\n"), "MS949");
        assertThat(call.out()).contains("\"actual\":\"41\"");
        assertThat(call.out()).contains("package line", "not Solution");
    }

    static Stream<Arguments> habits() {
        String python = "# coding: cp949\nimport copy # 주석\nprint(int(input()) + 40)";
        String node = "console.log(parseInt(require('fs').readFileSync(%s)) + 40)";
        String c = """
                #include <stdio.h>
                int n; // 주석
                int main() { scanf("%d", &n); printf("%d", n + 40); system("pause"); }""";
        return Stream.of(
                Arguments.of("python3", "copy.py", "MS949", python),
                Arguments.of("node", "a.js", "UTF-8", "\uFEFF" + node.formatted("'/dev/stdin'")),
                Arguments.of("node", "b.js", "UTF-16", node.formatted("process.platform == 'linux' ? 0 : 'in.txt'")),
                Arguments.of("g++", "a.cpp", "MS949", "#include <stdlib.h>\n" + c));
    }

    @ParameterizedTest
    @MethodSource("habits")
    void otherLanguagesAsPeopleKeepThem(String tool, String name, String charset, String text) throws IOException {
        Installed.require(tool);
        assertThat(checkSource(name, text, charset).out()).contains("\"actual\":\"41\"");
    }

    @Test
    void anInputFileIsNeverPutOutsideTheRun() throws IOException {
        Installed.require("python3");
        Path outside = folder.resolve("outside.txt");
        Call call = checkSource(
                "a.py", "open('" + "../".repeat(12) + outside.toString().substring(1) + "')", "UTF-8");
        assertThat(call.out()).contains("crashed");
        assertThat(outside).doesNotExist();
    }
}
