package maxtile.edits;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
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
    LOOP_ORDER(2, LoopEdits::runBackward),
    SCAN_FROM_WALL(1, DirectionEdits::scanFromTheWall),
    LOOP_BASE(3, LoopEdits::countFromOtherBase),
    ALL_SEQUENCES(1, LoopEdits::listAllSequences),
    ALL_DIRECTIONS(2, DirectionEdits::playAll),
    DROP_TEST(4, ConditionEdits::dropTest),
    ADD_TEST(4, ConditionEdits::addTest),
    DELETE(4, StatementEdits::delete),
    REORDER(3, StatementEdits::reorder),
    RELOCATE(3, StatementEdits::relocate),
    INSERT(4, Insertions::insert),
    END_AT_ANSWER(2, OutputEdits::endAtAnswer),
    PRINT_RESULT(3, OutputEdits::printResult),
    RETURN_RESULT(2, OutputEdits::returnResult),
    MERGED_FLAG(4, LoopEdits::addMergedFlag),
    COPY_ROWS(2, CopyEdits::copyRows),
    COPY_BOARD(4, CopyEdits::copyBoard),
    COPY_LIST(3, CopyEdits::copyList),
    START_EMPTY(3, CopyEdits::startEmpty),
    COPY_SIZE(2, CopyEdits::copyWhole),
    OWN_COPY(1, BackupEdits::makeLocal),
    RESTORE(5, BackupEdits::saveAndRestore),
    LARGEST_CELL(1, ScoreEdits::takeLargestCell),
    KEEP_BEST(2, ScoreEdits::keepBest),
    SCORE_MORE(4, ScoreEdits::scoreMore),
    TYPE(2, DeclarationEdits::changeType),
    FIRST_VALUE(2, DeclarationEdits::giveFirstValue),
    IMPORT(1, DeclarationEdits::addImport),
    FLUSH(1, OutputEdits::flush),
    AS_TEXT(1, OutputEdits::writeAsText),

    /** Runs say which prints go, so the table proposes none. */
    DEBUG_PRINT(1, site -> {}),
    /** The same holds for a block that is written anew. */
    REWRITE(9, site -> {}),

    /** And for a file that stands in the place of a standard stream. */
    STREAM(1, site -> {}),

    /** A difference from another version. */
    PROPOSED(0, site -> {});

    private static final Set<EditKind> OF_THE_SEARCH = EnumSet.of(
            STEP_IN_ARGUMENT,
            ALL_SEQUENCES,
            ALL_DIRECTIONS,
            COPY_ROWS,
            COPY_BOARD,
            COPY_LIST,
            COPY_SIZE,
            OWN_COPY,
            RESTORE,
            LARGEST_CELL,
            KEEP_BEST,
            SCORE_MORE);

    final int cost;

    @SuppressWarnings("ImmutableEnumChecker") // A static method has no state.
    final Consumer<EditSite> proposer;

    EditKind(int cost, Consumer<EditSite> proposer) {
        this.cost = cost;
        this.proposer = proposer;
    }

    /** Copying and scoring are the search's work, even inside a block that moves. */
    public boolean servesTheSearch() {
        return OF_THE_SEARCH.contains(this);
    }

    public boolean setsTheRoute() {
        return this == RELOCATE
                || (servesTheSearch() && this != LARGEST_CELL && this != KEEP_BEST && this != SCORE_MORE);
    }

    public boolean changesAWord() {
        return this == OPERATOR || this == NUMBER || this == OFF_BY_ONE || this == NAME || this == CELL;
    }

    /** It supplies what is missing, and changes nothing that the program works out. */
    public boolean onlySupplies() {
        return this == FIRST_VALUE || this == RETURN_RESULT || this == IMPORT || this == PRINT_RESULT || this == FLUSH;
    }

    public boolean isOfOutput() {
        return this == DEBUG_PRINT || this == END_AT_ANSWER || this == PRINT_RESULT || this == FLUSH || this == AS_TEXT;
    }

    /** The name in message keys, such as "off-by-one". */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
