package maxtile.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CodeTest {
    private static List<String> outline(String text, Dialect dialect) {
        Code code = new Code(text, dialect);
        return code.statements.stream()
                .filter(code::runs)
                .map(statement -> code.line(statement) + " " + code.tokens.word(statement.first))
                .toList();
    }

    @Test
    void pythonNestsByIndentAndJoinsBrackets() {
        assertThat(outline(
                        "def f(a):\n    if a:  # if: {\n        g(1,\n2)\n    return 'x: y'\nf(1)\n", Dialect.PYTHON))
                .containsExactly("2 if", "3 g", "5 return", "6 f");
    }

    @Test
    void aBodyNeedsNoBraces() {
        assertThat(outline("int n;\nint main() {\nfor (;;)\nif (n) n--;\nelse break; /* ; */\n}", Dialect.C))
                .containsExactly("3 for", "4 if", "4 n", "5 else", "5 break");
    }

    @Test
    void javaScriptNeedsNoSemicolons() {
        assertThat(outline("let a = 1\nconst b = `;${a}`\nconsole.log(a +\nb)\n", Dialect.JAVASCRIPT))
                .containsExactly("1 let", "2 const", "3 console");
    }

    @Test
    void aNameIsSeenOnlyInItsScope() {
        Code code = new Code("class A { static int[][] b; void f(int d) { { int x = b[0][0]; } d++; } }", Dialect.JAVA);

        Map<String, Names.Variable> visible = code.names.visibleAt(code.statements.get(code.statements.size() - 1));

        assertThat(visible).containsKeys("b", "d").doesNotContainKey("x");
        assertThat(visible.get("b").rank()).isEqualTo(2);
    }

    @Test
    void loweringTheMoveLimitSparesArraysAndComments() {
        String text = "int a[5]; // 5\nif (d == 5) return;";

        assertThat(MoveLimit.guesses(new Tokens(text, Dialect.C), 5).get(0).lower(text, 3))
                .isEqualTo("int a[5]; // 5\nif (d == 3) return;");
    }

    @Test
    void directionsThatAreCountedFromOneAreNoMoveLimit() {
        String text = "for (d = 1; d < 5; d++) range(1, 5); for (k = 0; k < 5; k++) f();";

        assertThat(MoveLimit.guesses(new Tokens(text, Dialect.C), 5).get(0).lower(text, 3))
                .isEqualTo(text.replace("k < 5", "k < 3"));
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void anyTextCanBeRead(Dialect dialect) {
        String[] words = "{ } ( ) [ ] if else for def a 1 = ; : , \" ' # // => \n \n\t".split(" ");
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            String text =
                    random.ints(20, 0, words.length).mapToObj(at -> words[at]).collect(Collectors.joining(" "));

            assertThat(new Code(text, dialect).statements).as(text).allMatch(statement -> statement.first >= 0);
        }
    }
}
