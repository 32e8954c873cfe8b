package maxtile.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.SpliceWriter;
import maxtile.parts.Played;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Statement;
import org.junit.jupiter.api.Test;

class ChecklistTest {
    private static final String WRONG_UP = Played.TWO_BLOCKS.replace("24", "23");

    private static List<String> standings(String text, int changedLine, boolean isWhole) {
        Code code = new Code(text, Dialect.PYTHON);
        Statement at = code.statements.stream()
                .filter(step -> code.line(step) == changedLine)
                .findFirst()
                .orElseThrow();
        Checklist checklist = new Checklist(code, Played.survey(Played.TWO_BLOCKS));
        checklist.add(
                List.of(Edit.of(EditKind.PROPOSED, at, List.of(new SpliceWriter(code).replace(at.range(), "x")), "")),
                Played.survey(text),
                false);
        return checklist.parts(isWhole).stream()
                .map(part -> part.function() + ":" + part.standing())
                .toList();
    }

    @Test
    void aPartIsWrongBecauseItHoldsAChange() {
        assertThat(standings(WRONG_UP, 10, true)).containsExactly("left:right", "up:wrong", ":right", ":right");
    }

    @Test
    void aBlockThatIsRightWithoutTheChangeIsNotAccused() {
        assertThat(standings(Played.TWO_BLOCKS, 10, true))
                .containsExactly("left:right", "up:right", ":wrong", ":right");
    }

    @Test
    void withNoWholeFixTheRestIsUnknown() {
        assertThat(standings(WRONG_UP, 10, false)).containsExactly("left:right", "up:wrong", ":unknown", ":unknown");
    }
}
