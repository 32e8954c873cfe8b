package maxtile.building;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import maxtile.messages.Message;
import maxtile.source.Dialect;
import org.junit.jupiter.api.Test;

class BuildingTest {
    private static Source source(String name, String text) {
        return new Source(name, text, List.of("Board.java"));
    }

    @Test
    void aSpecialSpaceIsNamedOnlyWhereItIsCode() {
        assertThat(BuildHints.of(source("a.c", "// \u00A0\nint\u3000a;"), ""))
                .contains(Message.of("hint.odd-space", 2, "U+3000"));
        assertThat(BuildHints.of(source("a.c", "// \u00A0\nint a;"), "")).isEmpty();
    }

    @Test
    void aMissingClassIsASecondFileOnlyIfItLiesBeside() {
        assertThat(BuildHints.of(source("Main.java", "class Main {}"), "symbol: class Board"))
                .contains(Message.of("hint.second-file", "Board.java"));
        assertThat(BuildHints.of(source("Main.java", "class Main {}"), "symbol: class Scanner"))
                .isEmpty();
    }

    @Test
    void onlyWhatTheOldNodeLacksIsWarnedOf() {
        assertThat(JudgeLacks.inNode(source("a.js", "a.toSorted(); structuredClone(a)")))
                .contains(Message.of("refusal.new-node", List.of("toSorted", "structuredClone")));
        assertThat(JudgeLacks.inNode(source("a.js", "function structuredClone(a) {}\nstructuredClone(1) // a.with(1)")))
                .isEmpty();
    }

    @Test
    void onlyWarningsThatMayExplainAFailureAreKept() {
        String errors = "a.c:3:1: warning: no return [-Wreturn-type]\na.c:4:1: warning: unused [-Wunused]\n";

        assertThat(CFlags.warningsIn(errors, "a.c")).containsExactly("a.c:3: no return");
    }

    @Test
    void theLightHeaderHasWhatIsUsed() {
        assertThat(LightHeaders.of("deque<int> d; cin >> n;"))
                .contains("<deque>", "<iostream>")
                .doesNotContain("<map>");
    }

    @Test
    void aProgramThatAsksForItsSystemIsToldTheJudges() {
        assertThat(Platform.asJudges("f(process.platform ===" + " 'linux') // os.platform()", Dialect.JAVASCRIPT))
                .isEqualTo("f(\"linux\" === 'linux') // os.platform()");
        assertThat(Platform.asJudges("#ifdef _WIN32\n#endif", Dialect.C)).doesNotContain("_WIN32");
    }
}
