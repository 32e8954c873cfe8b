package maxtile.mend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import maxtile.contest.Form;
import maxtile.edits.Edit;
import maxtile.edits.Edits;
import maxtile.parts.Played;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.trial.Budget;
import maxtile.trial.Imagined;
import maxtile.trial.Ledger;
import maxtile.trial.Variants;
import org.junit.jupiter.api.Test;

class MoveMenderTest {
    private static List<Edit> mends(String text) {
        Code code = new Code(text, Dialect.PYTHON);
        Imagined workshop = Played.workshop();
        Budget budget = new Budget(workshop, percent -> {});
        Mender.Task task = new Mender.Task(
                code, 5, Form.PLAIN, List.of(), new Mender.Clues(List.of(), Leads.NONE), Output.ONE_NUMBER);
        List<Edit> table = Edits.of(code);
        return new MoveMender(new Variants(workshop, code, budget), task, () -> table, budget, Ledger.NONE)
                .mend(List.of());
    }

    @Test
    void rightBlocksAreLeftAlone() {
        assertThat(mends(Played.TWO_BLOCKS)).isEmpty();
    }

    @Test
    void eachWrongBlockGetsItsOwnSmallEdit() {
        String text = Played.TWO_BLOCKS.replace("20", "21").replace("24", "23");
        assertThat(Edit.apply(text, mends(text))).isEqualTo(Played.TWO_BLOCKS);
    }
}
