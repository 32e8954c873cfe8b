package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import maxtile.Installed;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A verdict is the judge's, and the program's own fault. */
@Tag("slow")
class JudgingTest {
    private static final String RAN_TO_THE_END = "\"verdict\":\"wrong-answer\"";

    @TempDir
    Path folder;

    private Call check(String tool, String name, String text, Object... flags) throws IOException {
        Installed.require(tool);
        return Call.of(
                "",
                Stream.concat(Stream.of("check", Files.writeString(folder.resolve(name), text)), Stream.of(flags))
                        .toArray());
    }

    @Test
    void javaHasTheJudgesPropertiesAndStack() throws IOException {
        Call call = check("javac", "Main.java", """
                public class Main {
                    record Deep(int n) {}
                    static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
                    public static void main(String[] a) {
                        if (new java.util.Scanner(System.in).nextInt() == 1)
                            System.out.println(down(2000000) + System.getProperty("ONLINE_JUDGE").length());
                    }
                }""", "--json", "--reveal", "board");

        assertThat(call.out()).contains(RAN_TO_THE_END, "\"actual\":\"2000001\"");
        assertThat(call.out()).contains("newer than 15", "Main.java:2");
    }

    @Test
    void noStaticFieldOutlivesARun() throws IOException {
        String counting = Files.readString(Path.of("../judge/Main.java"))
                .replace("search(board, MOVES)", "search(board, MOVES) + runs++")
                .replace("static final int MOVES", "static int runs; static final int MOVES");
        assertThat(check("javac", "Main.java", counting).out())
                .startsWith("Passed")
                .containsPattern("Slowest run: [\\d.]+ s of 3 s");
    }

    @Test
    void leadingSpacePassesWithAWarning() throws IOException {
        String spaced = Files.readString(Path.of("../judge/Main.java")).replace("println(", "println(\" \" + ");
        Call call = check("javac", "Main.java", spaced);
        assertThat(call.exit()).isZero();
        assertThat(call.err()).contains("starts with white space");
    }

    @Test
    void cAndNodeHaveALargeStack() throws IOException {
        String c = "#include <stdio.h>\nint main() { volatile char a[40 << 20]; a[0] = 41; printf(\"%d\", a[0]); }";
        assertThat(check("gcc", "a.c", c, "--json").out()).contains(RAN_TO_THE_END, "\"actual\":\"41\"");
        String node = "const down = (n) => n ? 1 + down(n - 1) : 0; console.log(down(100000))";
        assertThat(check("node", "a.js", node, "--json", "--reveal", "board").out())
                .contains(RAN_TO_THE_END, "\"actual\":\"100000\"");
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
    void memoryIsHeldToTheContests() throws IOException {
        String hungry = "import time\nkept = b'x' * (1100 << 20)\ntime.sleep(20)";
        assertThat(check("python3", "a.py", hungry, "--time-limit", 30, "--reveal", "board")
                        .out())
                .startsWith("Too much memory (over 1056 MB)");
    }

    @Test
    void whatTheJudgeWouldNotBuildGetsAHint() throws IOException {
        assertThat(check("gcc", "a.c", "#include <iostream>\nint main() {}").err())
                .contains("looks like C++");
        assertThat(check("gcc", "b.c", "int main() { int n; scanf_s(\"%d\", &n); }")
                        .err())
                .contains("Visual Studio");
        assertThat(check("javac", "Main.java", "class Main { void main() {} }").err())
                .contains("public static void main");
    }

    @Test
    void aFailureComesWithTheCompilersWords() throws IOException {
        Call call = check("g++", "a.cpp", """
                #include <cstdio>
                int main() {
                    int n = 0;
                    bool seen = false;
                    seen++;
                    scanf("%d", n);
                }""");
        assertThat(call.out()).contains("only as C++14", "a.cpp:5");
        assertThat(call.out()).contains("Crashed", "Compiler: a.cpp:6");
    }

    @Test
    void theSanitizerFindsAReadOutOfBounds() throws IOException {
        Call call = check("gcc", "a.c", """
                #include <stdio.h>
                int cells[1], n;
                int main() {
                    scanf("%d", &n);
                    printf("%d", 3 + ((volatile int *) cells)[n] * 0);
                }""");

        assertThat(call.out()).contains("Wrong answer", "The checks stopped it at line 5");
    }

    @Test
    void koreanStringsInCp949StayApart() throws IOException {
        Installed.require("python3");
        Path file = Files.writeString(folder.resolve("a.py"), "print('왼' == '오')", Charset.forName("MS949"));

        assertThat(Call.of("", "check", file, "--reveal", "board").out()).contains("Printed:  False");
    }

    @Test
    void aClassGetsOneTable() throws IOException {
        Installed.require("gcc");
        Path works = Files.createDirectory(folder.resolve("class"));
        Files.writeString(works.resolve("=1+1.c"), "int main() {}");
        Files.writeString(works.resolve("김.c"), "int main() {");
        Files.writeString(works.resolve("notes.txt"), "");
        Call call = Call.of("", "check", works, "--csv", folder.resolve("a.csv"));
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.out())
                .containsPattern("=1\\+1.c +wrong-answer +[\\d.]+ +prints nothing")
                .contains("not-built", "notes.txt", "Passed: 0 of 2")
                .doesNotContain("(1)");
        assertThat(Files.readString(folder.resolve("a.csv")))
                .startsWith("\uFEFFfile,verdict,")
                .hasLineCount(4);
        assertThat(Call.of("", "check", works, "--csv", works.resolve("notes.txt"))
                        .err())
                .contains("exists already");
        assertThat(Call.of("", "check", works, "--json").out().lines())
                .hasSize(3)
                .allMatch(line -> line.contains("\"file\":\"" + works));
        assertThat(Spreadsheet.of(List.of(List.of("=1+1.py", "a,b", "-1"))))
                .isEqualTo("\uFEFF'=1+1.py,\"a,b\",'-1\r\n");
    }

    @Test
    void testsComeInTheJudgesLayouts() throws IOException {
        assertThat(Call.of("", "tests", folder.resolve("a.zip"), "--format", "numbered")
                        .exit())
                .isZero();
        try (ZipFile zip = new ZipFile(folder.resolve("a.zip").toFile())) {
            assertThat(zip.getInputStream(zip.getEntry("1.in"))).hasContent("3\n2 2 2\n4 4 4\n8 8 8\n");
            assertThat(zip.getEntry(zip.size() / 2 + ".out")).isNotNull();
        }
        assertThat(Call.of("", "tests", folder.resolve("b.zip"), "--format", "icpc")
                        .exit())
                .isZero();
        try (ZipFile zip = new ZipFile(folder.resolve("b.zip").toFile())) {
            assertThat(zip.stream().map(Object::toString)).contains("problem.txt", ".timelimit");
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("problem.yaml")).readAllBytes()))
                    .contains("uuid: ");
        }
        Path problem = folder.resolve("problem");
        assertThat(Call.of("", "tests", problem, "--format", "icpc", "--moves", 10)
                        .exit())
                .isZero();
        assertThat(problem.resolve("data/sample/1.ans")).hasContent("16");
        Call accepted = Call.of(
                "",
                "check",
                problem.resolve("submissions/accepted/Pruning.java"),
                "--moves",
                10,
                "--time-limit",
                30,
                "--board",
                problem.resolve("data/sample"));
        assertThat(accepted.out()).startsWith("Passed");
    }
}
