package maxtile.bench.plays;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A right search but for one unsound cut, which drops some moves and all that follows them. */
record Shortcut(String name, Predicate<Step> drops) {
    /** The searches that were in view while the suite was made. */
    static final List<Shortcut> SEEN = List.of(
            new Shortcut(
                    "gives up if no first move merges", step -> step.start().mostMerges() == 0),
            new Shortcut("two dry moves running", step -> step.run(Step::isDry) == 2),
            new Shortcut("three dry moves running", step -> step.run(Step::isDry) == 3),
            new Shortcut("three dry moves in all", step -> step.count(Step::isDry) == 3),
            new Shortcut("the first two moves are dry", step -> step.number() == 2 && step.run(Step::isDry) == 2),
            new Shortcut("fewer moves than tiles", step -> step.number() >= step.start().tiles),
            new Shortcut("at most N + 1 moves", step -> step.number() > step.start().size + 1),
            new Shortcut("no dry move back", step -> step.reverses() && step.isDry()),
            new Shortcut("no move back", Step::reverses),
            new Shortcut("no third repeat", step -> step.run(Step::repeats) == 2),
            new Shortcut(
                    "a merge if there is one",
                    step -> step.isDry() && step.from().mostMerges() > 0),
            new Shortcut(
                    "only the most merges", step -> step.merges() < step.from().mostMerges()),
            new Shortcut("grows if it can", step -> step.betterMoves(board -> board.largest) > 0),
            new Shortcut("three moves without growing", step -> step.run(each -> !each.grows()) == 3),
            new Shortcut("four moves without growing", step -> step.run(each -> !each.grows()) == 4),
            new Shortcut("behind the best of its depth", step -> step.lag() > 0),
            new Shortcut("opens only up or left", step -> step.number() == 1 && step.direction() % 2 == 1),
            new Shortcut("no third move on one axis", step -> step.run(each -> each.repeats() || each.reverses()) == 2),
            new Shortcut(
                    "no direction three times", step -> step.count(each -> each.direction() == step.direction()) == 3),
            new Shortcut("the best two by points", step -> step.betterMoves(board -> board.points) >= 2));

    /** Those that were written once the suite was done. It has not been changed for them. */
    static final List<Shortcut> UNSEEN = List.of(
            new Shortcut("the first move has to merge", step -> step.number() == 1 && step.isDry()),
            new Shortcut("one dry move in all", step -> step.count(Step::isDry) == 2),
            new Shortcut("no dry move after the second", step -> step.number() > 2 && step.isDry()),
            new Shortcut("no dry move after a merge", step -> step.isDry() && step.count(each -> !each.isDry()) > 0),
            new Shortcut(
                    "a dry move has to set up a merge",
                    step -> step.isDry() && step.to().mostMerges() == 0),
            new Shortcut(
                    "stops where nothing merges",
                    step -> step.number() > 1 && step.from().mostMerges() == 0),
            new Shortcut("always changes axis", step -> step.repeats() || step.reverses()),
            new Shortcut("repeats only after growing", step -> step.repeats() && step.run(each -> !each.grows()) >= 2),
            new Shortcut("no zigzag", step -> step.run(each -> each.returns() && each.turns()) == 2),
            new Shortcut("no dry return", step -> step.returns() && step.isDry()),
            new Shortcut(
                    "at most three" + " directions",
                    step -> IntStream.range(0, 4).allMatch(way -> step.count(each -> each.direction() == way) > 0)),
            new Shortcut(
                    "keeps to one corner", step -> step.count(each -> each.direction() == (step.direction() ^ 1)) > 0),
            new Shortcut("never the worst by points", step -> step.betterMoves(board -> board.points) == 3),
            new Shortcut("the best by one move of lookahead", step -> step.betterMoves(board -> board.best(1)) > 0),
            new Shortcut("the best two by empty cells", step -> step.betterMoves(board -> -board.tiles) >= 2),
            new Shortcut("two doublings behind its depth", step -> step.lag() > 1),
            new Shortcut("has grown by the third move", step -> step.number() == 3 && step.count(Step::grows) == 0),
            new Shortcut("at most two doublings", step -> step.count(Step::grows) == 3),
            new Shortcut("at most 2N - 2 moves", step -> step.number() > 2 * step.start().size - 2),
            new Shortcut(
                    "a full board has" + " to merge at once",
                    step -> step.from().tiles >= step.from().size * step.from().size - 1 && step.isDry()));

    /** Whether it misses the answer. It scores every board that it makes, and skips moves that change nothing. */
    boolean fails(Position start, int moves) {
        return start.best(moves) > start.largest
                && IntStream.range(0, 4).noneMatch(direction -> wins(Step.first(start, direction), moves));
    }

    private boolean wins(Step step, int moves) {
        int answer = step.start().best(moves);
        return step.to() != step.from()
                && step.to().best(moves - step.number()) == answer
                && !drops.test(step)
                && (step.to().largest == answer
                        || IntStream.range(0, 4).anyMatch(direction -> wins(step.then(direction), moves)));
    }
}
