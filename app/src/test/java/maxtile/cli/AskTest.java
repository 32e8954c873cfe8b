package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import maxtile.Installed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other versions, from a file and from scripted commands. */
@Tag("slow")
class AskTest {
    @TempDir
    Path folder;

    private String right;
    private Path wrong;

    /** No edit of maxtile's own takes the 77 out. */
    @BeforeEach
    void writePrograms() throws IOException {
        List.of("gcc", "sh").forEach(Installed::require);
        right = Files.readString(Path.of("../bench/styles/tuned/stack.c"));
        wrong = Files.writeString(folder.resolve("a.c"), adding(77));
    }

    private String adding(int number) {
        return right.replace("printf(\"%d\\n\", ", "printf(\"%d\\n\", " + number + " + ");
    }

    private Path reply(String name, String code) throws IOException {
        return Files.writeString(
                folder.resolve(name), "Here you are, friend.\n```c\n/* their words */\n" + code + "```\n");
    }

    @Test
    void aWrongAnswerGoesBackWithItsOwnBoard() throws IOException {
        reply("1", adding(99));
        reply("2", right);
        String command =
                "cd '%s'; if [ -e first ]; then cat >second; cat 2; else cat >first; cat 1; fi".formatted(folder);
        Call call = Call.of("", "check", wrong, "--ask", command, "--json");
        assertThat(call.out()).contains("\"outcome\":\"mends\"").doesNotContain("their words", "friend");
        assertThat(folder.resolve("first")).content().contains("77 + ", "79").doesNotContain("99 + ");
        assertThat(folder.resolve("second")).content().contains("99 + ", "101");
    }

    @Test
    void aHintGivesTheLineAndNotTheFix() throws IOException {
        Call call = Call.of("", "check", wrong, "--against", reply("reply.md", right), "--reveal", "line");
        assertThat(call.out()).contains("1 fault", "main(), line").doesNotContain("@@");
    }

    @ParameterizedTest
    @CsvSource({
        "echo no key >&2;" + " exit 4, exit code 4",
        "sleep 60, no answer within 1 s",
        "yes, more than 4 MB",
        "true, printed nothing"
    })
    void aCommandThatGivesNoAnswerIsNamedAndOurOwnSearchGoesOn(String command, String words) {
        Call call = Call.of("", "check", "../bench/slips/p47.c", "--ask", command, "--ask-limit", 1);
        assertThat(call.err()).contains(words);
        assertThat(call.out()).contains("k + 1");
    }

    @Test
    void aProposedTextIsFenced() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "mine");
        String writing = "#include <stdlib.h>\n" + right.replace("printf(", "system(\"echo >" + notes + "\"); printf(");
        assertThat(Call.of("", "check", wrong, "--against", reply("reply.md", writing))
                        .out())
                .contains("outside its" + " own folder");
        assertThat(notes).hasContent("mine");
    }
}
