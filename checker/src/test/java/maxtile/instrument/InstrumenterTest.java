package maxtile.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InstrumenterTest {
    private static String instrument(String source, boolean cpp) {
        return Instrumenter.instrument(
                "# 1 \"lib.h\"\nint hidden[9][9];\nvoid lib() { lib(); }\n# 1 \"a\"\n" + source + "\n", "a", cpp);
    }

    @Test
    void onlyTheUsersOwnFileIsTouched() {
        String text = instrument("int board[9][9];\nvoid f() {\nboard[0][0] = 1;\n}", false);

        assertThat(text)
                .contains("void lib() { lib(); }", "maxtile_line(3)", "\"board\"")
                .doesNotContain("\"hidden\"");
    }

    @Test
    void aLocalGridIsNamedAfterItsFunction() {
        assertThat(instrument("void f(int b[][9]) {\nint c[9][9];\nc[0][0] = 1;\nf(c);\n}", false))
                .containsPattern("\"f[^\"]*:b\"")
                .containsPattern("\"f[^\"]*:c\"");
    }

    @Test
    void aStructuresGridIsFoundThroughItsVariable() {
        assertThat(instrument("struct B { int t[9][9]; };\nvoid f(B b) {\nb.t[0][0] = 1;\n}", true))
                .contains(":b.t\"");
    }

    @Test
    void whatRunsWhileCompilingIsLeftAlone() {
        assertThat(instrument("constexpr int f() { return 1; }", true)).doesNotContain("maxtile_");
    }

    @Test
    void noLineIsAdded() {
        String source = "int a[9][9];\nvoid f() {\nfor (;;)\nif (a[0][0]) return;\nelse f();\n}";

        assertThat(instrument(source, false).lines())
                .hasSameSizeAs(
                        instrument(source.replaceAll(".", " "), false).lines().toList());
    }
}
