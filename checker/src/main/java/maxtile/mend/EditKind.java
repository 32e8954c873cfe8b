package maxtile.mend;

import java.util.Locale;
import java.util.function.Consumer;

/** The table of edits. Each has a cost, which is low for what people often get wrong, and a sentence in the report. */
public enum EditKind {
    OPERATOR(1, OperatorEdits::swap),
    STEP_IN_ARGUMENT(1, OperatorEdits::stepWithoutStoring),
    BOXED(1, OperatorEdits::compareValues),
    NUMBER(2, ValueEdits::changeNumber),
    OFF_BY_ONE(3, ValueEdits::nudge),
    NAME(3, ValueEdits::rename),
    CELL(2, ValueEdits::changeCell),
    REVERSAL(4, ValueEdits::reverseLine),
    LOOP_RANGE(2, LoopEdits::changeRange),
    DROP_TEST(4, ConditionEdits::dropTest),
    ADD_TEST(4, ConditionEdits::addTest),
    DELETE(4, StatementEdits::delete),
    REORDER(3, StatementEdits::reorder),
    RELOCATE(3, StatementEdits::relocate),
    INSERT(4, Insertions::insert),
    KEEP_RESULT(3, StatementEdits::keepResult),
    MERGED_FLAG(4, LoopEdits::addMergedFlag),
    DEBUG_PRINT(1, StatementEdits::deletePrints),
    COPY_ROWS(2, CopyEdits::copyRows),
    START_EMPTY(3, CopyEdits::startEmpty),
    COPY_SIZE(2, CopyEdits::copyWhole),
    LARGEST_CELL(1, ScoreEdits::takeLargestCell),
    KEEP_BEST(2, ScoreEdits::keepBest),
    SCORE_MORE(4, ScoreEdits::scoreMore),
    DECLARATION(2, DeclarationEdits::redeclare),
    OWN_COPY(3, DeclarationEdits::makeLocal);

    final int cost;

    @SuppressWarnings("ImmutableEnumChecker") // A static method has no state.
    final Consumer<Spot> proposer;

    EditKind(int cost, Consumer<Spot> proposer) {
        this.cost = cost;
        this.proposer = proposer;
    }

    /** The name in message keys, such as "off-by-one". */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
