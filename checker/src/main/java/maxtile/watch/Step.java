package maxtile.watch;

/** What became of a board in one span. */
record Step(Span span, Grid before, Grid after) {
    /** Whether more happened than a copy, a turn or a mirroring. */
    boolean changes() {
        return before.shape() != after.shape();
    }

    boolean isCorrect() {
        return before.leadsTo(after);
    }

    /** Whether it changed a legal board in a way that no move does. */
    boolean isWrong() {
        return changes() && before.isLegal() && !isCorrect();
    }

    boolean mergesCorrectly() {
        return after.tileCount() < before.tileCount() && isCorrect();
    }
}
