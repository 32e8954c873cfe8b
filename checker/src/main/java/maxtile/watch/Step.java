package maxtile.watch;

/** What became of a board in one span, and the variable that held it before. */
record Step(Span span, String variable, Grid before, Grid after) {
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

    /** Whether it is a correct move that changes more cells than its merges alone would. */
    boolean mergesAndSlides() {
        int merges = before.tileCount() - after.tileCount();
        return merges > 0 && isCorrect() && before.distance(after) > 2 * merges;
    }
}
