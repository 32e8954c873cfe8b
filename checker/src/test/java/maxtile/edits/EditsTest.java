package maxtile.edits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import maxtile.messages.Messages;
import maxtile.source.Code;
import maxtile.source.Dialect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EditsTest {

    private static List<String> texts(String source, Dialect dialect, Predicate<Edit> wanted) {
        return Edits.of(new Code(source, dialect)).stream()
                .filter(wanted)
                .map(edit -> edit.applyTo(source))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PROPOSED")
    void eachKindHasItsSentence(EditKind kind) {
        assertThat(new Messages(Locale.KOREAN).get("edit." + kind, "a", "b")).containsPattern("[가-힣]");
    }

    @Test
    void pastedBlocksGetOneEditWithTheSignsTurned() {
        String source = """
            def up(b, p):
                for i in x:
                    b[p][i] = 2
            def right(b, p):
                for i in x:
                    b[i][p] = 2
            up(a, 0)
            right(a, 0)
            """;

        assertThat(texts(source, Dialect.PYTHON, edit -> true))
                .anyMatch(text -> text.contains("b[p - 1][i]") && text.contains("b[i][p + 1]"));
    }

    @Test
    void noDeletionLeavesAnEmptyIf() {
        assertThat(texts("f()\nif a:\n    g()\n", Dialect.PYTHON, edit -> edit.kind() == EditKind.DELETE))
                .containsExactly("if a:\n    g()\n", "f()\n");
    }

    @Test
    void noEditIsInAFunctionThatNothingCalls() {
        assertThat(texts("def idle():\n    return 7\nf(20)\n", Dialect.PYTHON, edit -> true))
                .isNotEmpty()
                .allMatch(text -> text.contains("return 7"));
    }

    @Test
    void aDroppedTestLeavesItsBracesAroundItsVariables() {
        String source = "int main() {\n  if (a) { int t = 1; }\n  if (b) { int t = 2; }\n}\n";

        assertThat(texts(source, Dialect.C, edit -> edit.kind() == EditKind.DROP_TEST))
                .contains(source.replace("if (a) ", ""));
    }

    @Test
    void anInsertedLineKeepsTheLayout() {
        String source = "int a[9];\r\nint main(int i) {\r\n\tfor (;;) {\r\n\t\ta[i] = 1;\r\n\t}\r\n}\r\n";

        assertThat(texts(source, Dialect.C, edit -> edit.kind() == EditKind.INSERT))
                .anyMatch(text -> text.contains("\t\ta[i] = 1;\r\n\t\ta[i] = 0;\r\n"));
    }

    @Test
    void theLastLineGoesCleanlyThoughNoNewlineEndsIt() {
        Code code = new Code("a = 1\nprint(a)", Dialect.PYTHON);
        assertThat(Splice.apply(code.tokens.text, new SpliceWriter(code).delete(code.statements.subList(1, 2))))
                .isEqualTo("a = 1\n");
    }

    @Test
    void aLimitOfTenBecomesFiveEverywhereAtOnce() {
        String text = "def f(d):\n    if d == 10:\n        return\n    if d < 10:\n        f(d + 1)\nf(0)\n";
        assertThat(LimitEdits.all(new Code(text, Dialect.PYTHON), 5).stream().map(edit -> edit.applyTo(text)))
                .contains(text.replace("10", "5"));
    }

    @Test
    void aFileGivesWayToTheStandardInput() {
        String text = "import sys\nsys.stdin = open('in.txt')\nprint(input())\n";
        assertThat(FileOpening.in(new Code(text, Dialect.PYTHON)))
                .singleElement()
                .matches(file -> file.name().equals("in.txt")
                        && !file.edit().applyTo(text).contains("open"));
    }

    @Test
    void noEditOnlyKeepsAStepFromHavingAnyEffect() {
        String source = "last = 1\nfor i in range(9):\n    last = 0\n    continue\n";
        assertThat(texts(source, Dialect.PYTHON, edit -> true))
                .noneMatch(text -> text.contains("i = 0") || text.contains("continue\n    last"));
    }

    @Test
    void aLimitThatWasLoweredForDebuggingBecomesFive() {
        String source = "def f(d):\n    if d == 2:\n        return\n    f(d + 1)\nf(0)\n";
        assertThat(texts(source, Dialect.PYTHON, edit -> true)).contains(source.replace("2", "5"));
    }
}
