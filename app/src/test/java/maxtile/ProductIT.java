package maxtile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built product, as whole processes. */
@Tag("slow")
class ProductIT {
    private static final Pattern CONSOLE_BLOCK = Pattern.compile("(?s)```console\n\\$ ([^\n]*)\n(.*?)```");

    /** Several pages show the same commands. */
    private static final Map<String, String> PRINTED = new HashMap<>();

    @TempDir
    Path folder;

    private String sh(String script) throws IOException, InterruptedException {
        return Shell.run(folder, script);
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.ko.md", "docs/commands.md"})
    void theManualsExamplesPrintWhatItSays(String page) throws Exception {
        Installed.require("python3");
        sh("./maxtile --version");
        List<MatchResult> examples = CONSOLE_BLOCK
                .matcher(Files.readString(Path.of("..", page)))
                .results()
                .toList();
        assertThat(examples).isNotEmpty();
        for (MatchResult example : examples) {
            if (!PRINTED.containsKey(example.group(1))) {
                PRINTED.put(example.group(1), sh(example.group(1)));
            }
            assertThat(untimed(PRINTED.get(example.group(1)))).isEqualTo(untimed(example.group(2)));
        }
    }

    private static String untimed(String report) {
        return report.strip().replaceAll("took [\\d.]+ s|[\\d.]+초였", "");
    }

    @Test
    void theLibrarysExampleNeedsOnlyTheLibrary() throws Exception {
        String printed = sh("java -p core/target/maxtile-core-*[0-9].jar --add-modules maxtile examples/Example.java");
        assertThat(printed).startsWith("32 by ");
        assertThat(Files.readString(Path.of("../docs/library.md")))
                .contains(Files.readString(Path.of("../examples/Example.java")), printed.strip());
    }

    @Test
    void bothLaunchersWorkFromAnywhereThroughALink() throws Exception {
        String printed = sh("""
                ./maxtile --version >/dev/null 2>&1
                mkdir "$T/a b" && tar -xzf app/target/maxtile-*.0.tar.gz -C "$T/a b"
                ln -s "$PWD/maxtile" "$T/checkout"
                name=$(printf '\\353\\263\\264\\353\\223\\234') && cp examples/board.txt "$T/$name" && cd "$T"
                ln -s "a b"/maxtile-*/bin/maxtile unpacked && ./unpacked solve "$name" && sh checkout <"$name"
                rm checkout
                ./unpacked --version && JAVA_HOME= PATH=/nowhere "a b"/maxtile-*/bin/maxtile""");
        assertThat(printed).matches("64\n64\nmaxtile \\d[.\\d]+\n.*Install Java 17.*\n");
    }

    @Test
    void aCutClassArchiveAndAClosedInputDoNoHarm() throws Exception {
        String printed = sh("""
        tar -xzf app/target/maxtile-*.0.tar.gz -C $T && cp examples/board.txt $T && cd $T/maxtile-*
        export MAXTILE_NATIVE=0
        bin/maxtile solve ../board.txt
        head -c 200000 lib/maxtile.jar.classes >cut && mv -f cut lib/maxtile.jar.classes
        bin/maxtile solve ../board.txt
        bin/maxtile <&- >closed 2>&1; bin/maxtile </dev/null 2>&1 | cmp - closed && echo same""");

        assertThat(printed).isEqualTo("64\n64\nsame\n");
    }

    @Test
    void aHundredThousandBoardsFitInASmallHeap() throws Exception {
        Files.writeString(
                folder.resolve("many"),
                Files.readString(Path.of("../examples/board.txt")).repeat(100_000));
        assertThat(sh("java -Xmx16m -jar app/target/maxtile.jar <$T/many | uniq -c")
                        .strip())
                .isEqualTo("100000 64");
    }

    /** The first board's answer shows that the process is up; the second would take hours. */
    @Test
    void aSignalStopsTheSearchWithHonestBounds() throws Exception {
        String printed = sh("""
                java -jar app/target/maxtile.jar solve --moves 26 examples/board.txt bench/boards/dense-1.in >$T/out &
                until [ -s $T/out ] || ! kill -0 $!; do sleep 0.1; done
                sleep 1; kill $!; wait $!; echo $?; cat $T/out""");
        assertThat(printed).matches("maxtile: .*at least \\d+, at most 65536.*\n3\n64\n>=\\d+\n");
    }

    @Test
    void aSignalEndsACheckAndAllThatItStarted() throws Exception {
        String printed = sh("""
                mkdir $T/tmp
                java -Djava.io.tmpdir=$T/tmp -jar app/target/maxtile.jar check --moves 1 --time-limit 600 \\
                    --command 'sleep 600.5 & touch $T/up; wait' &
                until [ -e $T/up ] || ! kill -0 $!; do sleep 0.1; done
                kill $!; wait $!; echo $?; ls -A $T/tmp""");
        assertThat(printed).isEqualTo("maxtile: stopped before a verdict\n3\n");
        assertThat(ProcessHandle.allProcesses()
                        .map(process -> process.info().commandLine().orElse("")))
                .noneMatch(line -> line.endsWith("sleep 600.5"));
    }

    @Test
    void aZipBombIsRefusedInASmallHeap() throws Exception {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("bomb.zip")))) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("a.py"));
            byte[] megabyte = new byte[1 << 20];
            for (int i = 0; i < 600; i++) {
                zip.write(megabyte);
            }
        }
        assertThat(sh("ulimit -t 10; ulimit -f 1000; java -Xmx24m -jar"
                        + " app/target/maxtile.jar check $T/bomb.zip; echo $?"))
                .contains("was not opened", "512 MB")
                .endsWith("2\n");
    }
}
