package maxtile.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import maxtile.contest.Form;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Edits;
import maxtile.edits.SpliceWriter;
import maxtile.parts.Played;
import maxtile.parts.Survey;
import maxtile.source.Code;
import maxtile.source.Statement;
import maxtile.trial.Variants;
import org.junit.jupiter.api.Test;

class ChecklistTest {
    private static final String WRONG_UP = Played.TWO_BLOCKS.replace("24", "23");

    private static List<String> standings(String text, int changedLine, boolean isWhole) {
        Survey alone = Played.survey(text);
        Code code = alone.code();
        Statement at = code.statements.stream()
                .filter(step -> code.line(step) == changedLine)
                .findFirst()
                .orElseThrow();
        Checklist checklist = new Checklist(alone.retried(
                new Variants(Played.workshop(), code),
                Edits.of(code).stream()
                        .filter(edit -> edit.applyTo(text).equals(Played.TWO_BLOCKS))
                        .limit(1)
                        .toList(),
                Form.PLAIN,
                block -> true));
        checklist.add(
                List.of(Edit.of(EditKind.PROPOSED, at, List.of(new SpliceWriter(code).replace(at.range(), "x")), "")),
                alone,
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
