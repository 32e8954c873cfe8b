package maxtile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the machine does to a call is not held against the user's program or files. */
class MachineIT {
    private static final String MAXTILE = "java -jar app/target/maxtile.jar ";

    @TempDir
    Path folder;

    /** Runs the script with TMPDIR on a file system of its own, which no other process can see. */
    private String onDisk(String options, String script) throws Exception {
        String mounting = "mkdir -p $T/disk; unshare -rm sh -c 'mount -t tmpfs -o " + options + " none $T/disk && ";
        assumeTrue(Shell.run(folder, mounting + "echo yes'").equals("yes\n"), "this machine allows no private mount");
        return Shell.run(folder, mounting + "export TMPDIR=$T/disk && " + script + "'");
    }

    @Test
    void aFullDiskIsNoVerdict() throws Exception {
        String printed =
                onDisk("size=256k", MAXTILE + "check --command \"cat /dev/zero >$T/disk/all; echo 2\"; echo exit $?");
        assertThat(printed).contains("No space left", "/disk").endsWith("exit 4\n");
    }

    @Test
    void aFolderThatRunsNothingIsNoVerdict() throws Exception {
        Installed.require("gcc");
        Files.writeString(folder.resolve("a.c"), "int main() {}");
        assertThat(onDisk("noexec", MAXTILE + "check $T/a.c; echo exit $?"))
                .contains("noexec", "TMPDIR")
                .endsWith("exit 4\n");
    }

    @Test
    void aFullDiskLeavesNoPartOfATestSet() throws Exception {
        assertThat(onDisk("size=256k", MAXTILE + "tests $T/disk/set; echo exit $?; find $T/disk -type f"))
                .contains("No space left")
                .endsWith("exit 4\n");
    }

    @Test
    void aTemporaryFolderThatIsMissingIsNamed() throws Exception {
        assertThat(Shell.run(folder, "TMPDIR=$T/gone " + MAXTILE + "check --command true; echo exit $?"))
                .contains("/gone")
                .endsWith("exit 4\n");
    }

    @Test
    void forcedColourDoesNotReachTheProgram() throws Exception {
        assertThat(Shell.run(folder, "FORCE_COLOR=1 " + MAXTILE + "check --json --command 'echo 3$FORCE_COLOR'"))
                .contains("\"actual\":\"3\"");
    }

    @Test
    void onlyKoreanSelectsKorean() throws Exception {
        String printed = Shell.run(folder, """
                tar -xzf app/target/maxtile-*.0.tar.gz -C $T
                for name in kok_IN ko_KR.UTF-8; do LANGUAGE=$name $T/maxtile-*/bin/maxtile --moves x; done""");
        assertThat(printed).matches("maxtile: \\p{ASCII}+\nmaxtile: .*\\p{IsHangul}.*\n");
    }
}
