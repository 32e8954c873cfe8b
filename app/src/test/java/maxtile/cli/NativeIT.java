package maxtile.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import maxtile.Installed;
import maxtile.Shell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The native program gives just what the JVM gives, or else hands the whole call over. */
@Tag("slow")
class NativeIT {
    private static final int HANDED_OVER = 99;

    /** Unpacks the archive, and makes a JAVA_HOME whose java only says that it was called. */
    private static final String UNPACK = """
            tar -xzf app/target/maxtile-*.0.tar.gz -C $T --strip-components=1
            mkdir -p $T/fake/bin; printf '#!/bin/sh\necho java' >$T/fake/bin/java; chmod +x $T/fake/bin/java
            """;

    @TempDir
    Path folder;

    private File program;
    private Path launcher;

    @BeforeEach
    void findProgram() throws IOException {
        Installed.require("cc");
        File[] built = new File("../native/target/program").listFiles();
        assertThat(built).hasSize(1);
        program = built[0];
        launcher = Files.writeString(folder.resolve("launcher"), "echo \"$*\"; cat; exit " + HANDED_OVER);
    }

    /** Returns whether it answered. The input's bytes are its characters. */
    private boolean agrees(String input, boolean piped, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(program.getPath()));
        command.addAll(List.of(arguments));
        Path output = folder.resolve("output");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment().put("MAXTILE_LAUNCHER", launcher.toString());
        if (!piped) {
            builder.redirectInput(Files.writeString(folder.resolve("input"), input, ISO_8859_1)
                    .toFile());
        }
        Process process = builder.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(piped ? input.getBytes(ISO_8859_1) : new byte[0]);
        }
        int exit = process.waitFor();
        String printed = Files.readString(output, ISO_8859_1);
        if (exit == HANDED_OVER) {
            assertThat(printed).isEqualTo(String.join(" ", arguments) + "\n" + input);
        } else {
            assertThat(new Call(exit, printed, ""))
                    .as("%s on %s", command, input)
                    .isEqualTo(Call.of(input, (Object[]) arguments));
        }
        return exit != HANDED_OVER;
    }

    private static String board(Random random, int size) {
        double fill = 0.2 + random.nextDouble();
        int smallest = random.nextInt(4) == 0 ? random.nextInt(30) : 1;
        int kinds = 1 + random.nextInt(10);
        StringBuilder text = new StringBuilder(size + "\n");
        for (int cell = 1; cell <= size * size; cell++) {
            text.append(random.nextDouble() < fill ? 1L << (smallest + random.nextInt(kinds)) : 0);
            text.append(cell % size == 0 ? "\n" : " ");
        }
        return text.toString();
    }

    @Test
    void onEveryFixture() throws Exception {
        List<String> answered = new ArrayList<>();
        for (String place : List.of("core/src/test/resources/pastes", "bench/boards")) {
            for (File file : new File("..", place).listFiles()) {
                String text = Files.readString(file.toPath(), ISO_8859_1);
                if (agrees(text, true) & agrees("", false, "solve", file.getPath(), "--moves=10")) {
                    answered.add(file.getName());
                }
            }
        }
        for (String form : Files.readAllLines(Path.of("../core/src/test/resources/forms.txt"), ISO_8859_1)) {
            agrees(form.split(" :: ")[0].replace("Â¶", "\n"), false);
        }
        assertThat(answered).contains("clean.txt", "two-boards.txt", "dense-1.in", "high-2.in");
    }

    @Test
    void onThousandsOfBoards() throws Exception {
        Random random = new Random(12100);
        int answered = 0;
        for (int call = 0; call < 260; call++) {
            int moves = call % 13;
            int largest = moves < 8 && call % 5 == 0 ? 64 : moves < 11 ? 20 : 8;
            String boards = String.join(
                    "",
                    Stream.generate(() -> board(random, 2 + random.nextInt(largest - 1)))
                            .limit(20)
                            .toList());
            answered += agrees(boards, false, "--moves", Integer.toString(moves)) ? 20 : 0;
        }
        assertThat(answered).isGreaterThan(4000);
    }

    /** Searches that are long enough for a second process, which then finds some of the answers. */
    @Test
    void onLongSearches() throws Exception {
        Random random = new Random(14);
        int answered = 0;
        for (int call = 0; call < 150; call++) {
            String boards = board(random, 6 + random.nextInt(10)) + board(random, 6 + random.nextInt(10));
            answered += agrees(boards, false, "--moves", Integer.toString(11 + call % 4)) ? 1 : 0;
        }
        assertThat(answered).isGreaterThan(100);
    }

    @Test
    void onDamagedBoards() throws Exception {
        Random random = new Random(12094);
        int answered = 0;
        for (int call = 0; call < 1000; call++) {
            StringBuilder text = new StringBuilder(board(random, 1 + random.nextInt(4)));
            text.append(call % 3 == 0 ? board(random, 1 + random.nextInt(3)) : "");
            int at = random.nextInt(text.length());
            String damage = List.of(
                            "", " ", "\n", "\r\n", "\n\n", "0", "1", "3", "\n4\n", "9".repeat(20), ",", "\u00ff")
                    .get(random.nextInt(12));
            answered += agrees(text.replace(at, at + random.nextInt(3), damage).toString(), call % 2 == 0) ? 1 : 0;
        }
        assertThat(answered).isBetween(100, 900);
    }

    @Test
    void onOtherArguments() throws Exception {
        String board = "2\n2 2\n2 2\n";
        assertThat(agrees(board, false, "solve", "--moves", "007")).isTrue();
        for (String line : List.of(
                "--moves",
                "--moves=",
                "--moves -1",
                "--moves 1000001",
                "--moves 1 --moves 1",
                "--moves 1 solve",
                "--moves unlimited",
                "--movesx 1",
                "solve -",
                "solve nowhere",
                "solve ..",
                "solve --json",
                "move")) {
            agrees(board, false, line.split(" "));
        }
    }

    @Test
    void noByteOfALongOrHardInputIsLost() throws Exception {
        assertThat(agrees("2\n2 2\n2 2\n".repeat(300_000), true)).isFalse();
        assertThat(agrees(Files.readString(Path.of("../bench/boards/dense-1.in")), true, "--moves", "25"))
                .isFalse();
        // These fill its heap, unless they first use up its time.
        assertThat(agrees("2\n2 2\n2 2\n".repeat(90_000), true)).isFalse();
    }

    @Test
    void theLauncherRunsItOnlyIfItIsWantedAndFits() throws Exception {
        String printed = Shell.run(folder, UNPACK + """
                export JAVA_HOME=$T/fake
                solve() { $T/bin/maxtile solve examples/board.txt; }
                solve; MAXTILE_NATIVE=0 solve
                touch $T/lib/maxtile.jar; solve
                touch $T/lib/maxtile-*; solve
                mv $T/lib/maxtile-* $T/lib/maxtile-Other-arm; solve""");
        assertThat(printed).isEqualTo("64\njava\njava\n64\njava\n");
    }

    @Test
    void theArchiveForThisSystemIsNativeFromTheStartAndStillReachesJava() throws Exception {
        String printed = Shell.run(folder, UNPACK.replace("*.0.tar", "*-*-*.tar") + """
            cmp $T/bin/maxtile native/target/program/* && ln -s bin/maxtile $T/link
            JAVA_HOME=$T/fake $T/link solve examples/board.txt
            $T/link move left examples/board.txt >$T/moved &&
                $T/lib/maxtile.sh move left examples/board.txt | cmp - $T/moved &&
                JAVA_HOME=$T/fake MAXTILE_NATIVE=0 $T/link <examples/board.txt""");

        assertThat(printed).isEqualTo("64\njava\n");
    }

    @Test
    void firstUsesAtOnceAllAnswerAndLeaveTheLauncherAsItWas() throws Exception {
        String printed = Shell.run(folder, UNPACK + """
            for i in 0 1 2 3 4 5 6 7 8 9; do $T/bin/maxtile <examples/board.txt & done; wait
            cmp $T/bin/maxtile app/src/dist/bin/maxtile && sh $T/bin/maxtile <examples/board.txt""");

        assertThat(printed).isEqualTo("64\n".repeat(11));
    }

    @Test
    void aSmallAddressSpaceGivesTheAnswerOrItsCause() throws Exception {
        String printed = Shell.run(folder, UNPACK + """
            (ulimit -v 2097152; MAXTILE_NATIVE=0 $T/bin/maxtile <examples/board.txt)
            (ulimit -v 131072; $T/bin/maxtile <examples/board.txt); echo $?""");

        assertThat(printed).matches("64\nmaxtile: .*ulimit -v 131072.*\n4\n");
    }

    @Test
    void aSignalKeepsTheFinishedAnswers() throws Exception {
        String easy = "1\n2\n1\n4\n";
        Files.writeString(
                folder.resolve("boards"),
                easy + Files.readString(Path.of("../bench/boards/dense-2.in")).repeat(50));
        String printed =
                Shell.run(folder, UNPACK + "$T/bin/maxtile --moves 15 <$T/boards & sleep 0.4; kill $!; wait $!");

        assertThat(printed).matches("2\n4\n(\\d+\n)*>=\\d+\nmaxtile: .*\n");
    }

    @Test
    void onAnotherSystemTheLauncherStays() throws Exception {
        String printed = Shell.run(folder, UNPACK + """
                mv $T/lib/maxtile-* $T/lib/maxtile-Other-arm
                $T/bin/maxtile <examples/board.txt; cmp $T/bin/maxtile app/src/dist/bin/maxtile""");

        assertThat(printed).isEqualTo("64\n");
    }

    /** Java reports a search that is stopped, and output that cannot be written. */
    @Test
    void whatGoesWrongIsToldAsJavaTellsIt() throws Exception {
        Files.writeString(
                folder.resolve("hard"),
                Files.readString(Path.of("../bench/boards/dense-2.in")).repeat(50));
        String printed = Shell.run(folder, UNPACK + """
                $T/bin/maxtile --version >/dev/null
                $T/bin/maxtile --moves 15 <$T/hard & sleep 0.4; kill $!; wait $!; echo exit $?
                $T/bin/maxtile <examples/board.txt >&-; echo exit $?""");
        assertThat(printed).matches("(?s).*>=\\d+\nmaxtile: .*at least.*\nexit 3\nmaxtile: .*\nexit 4\n");
    }
}
