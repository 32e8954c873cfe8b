package maxtile.mend;

import java.util.List;
import java.util.function.Supplier;
import maxtile.edits.Edit;
import maxtile.parts.Prints;
import maxtile.trial.Scorer;
import maxtile.trial.Variants;

/** Makes a program print one number and no more, since until it does its other faults are hidden. */
record OutputMender(Output output, Variants variants, Scorer whole) {
    /** With whatever has to be supplied for an answer to come. In C it would print something anyway. */
    List<Edit> withAnswer(List<Edit> given, Supplier<List<Edit>> table) {
        List<Edit> edits = given;
        for (Edit edit :
                output == Output.ONE_NUMBER || variants.code.dialect.isCOrCpp() ? List.<Edit>of() : table.get()) {
            List<Edit> more = Edit.with(edits, List.of(edit));
            if (edit.kind().onlySupplies()
                    && !Edit.clash(more)
                    && whole.score(more).printed() > whole.score(edits).printed()) {
                edits = more;
            }
        }
        return edits;
    }

    List<Edit> withoutPrints(List<Edit> edits) {
        return output == Output.MORE
                ? Edit.with(
                        edits,
                        Prints.clutter(variants, edits, whole.sample()).stream().toList())
                : edits;
    }

    List<Edit> withoutLaterPrints(List<Edit> edits) {
        return output == Output.MORE && whole.score(edits).lacksAnAnswer() ? withoutPrints(edits) : edits;
    }
}
