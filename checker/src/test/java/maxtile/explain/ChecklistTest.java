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
import maxtile.trial.Variants;
import org.junit.jupiter.api.Test;

class ChecklistTest {
    private static final String WRONG_UP = Played.TWO_BLOCKS.replace("24", "23");

    private static List<String> standings(String text, int changedLine, boolean isWhole) {
        return standings(text, List.of(changedLine), isWhole);
    }

    private static List<String> standings(String text, List<Integer> changedLines, boolean isWhole) {
        Survey alone = Played.survey(text);
        Code code = alone.code();
        List<Edit> change = code.statements.stream()
                .filter(at -> changedLines.contains(code.line(at)))
                .map(at -> Edit.of(EditKind.NUMBER, at, List.of(new SpliceWriter(code).replace(at.range(), "x")), ""))
                .toList();
        Checklist checklist = new Checklist(alone.retried(
                new Variants(Played.workshop(), code),
                Edits.of(code).stream()
                        .filter(edit -> edit.applyTo(text).equals(Played.TWO_BLOCKS))
                        .limit(1)
                        .toList(),
                Form.PLAIN,
                block -> true));
        checklist.add(change, alone, false);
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
    void aChangeThatLiesPartlyInTheSearchDoesNotClearIt() {
        int lastLine = (int) WRONG_UP.lines().count();
        assertThat(standings(WRONG_UP, List.of(10, lastLine), true))
                .containsExactly("left:right", "up:wrong", ":unknown", ":right");
    }

    @Test
    void withNoWholeFixTheRestIsUnknown() {
        assertThat(standings(WRONG_UP, 10, false)).containsExactly("left:right", "up:wrong", ":unknown", ":unknown");
    }
}
