package maxtile.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Model;
import maxtile.mistakes.Predictions;
import maxtile.replay.Play;

/**
 * The smallest board on which a block was seen to go wrong.
 *
 * @param direction empty for a turn, and where the block never ended
 * @param made upright, and empty unless the block ended
 * @param spoiled the directions in which it went wrong
 * @param mistakes the names of those whose models give every one of its passes in those directions
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Misplay(
        Board before,
        Optional<Direction> direction,
        long[][] right,
        long[][] made,
        Pass.Outcome outcome,
        List<Direction> spoiled,
        List<String> mistakes) {
    private static final int FEWEST_FAILURES = 5;

    private record Aimed(Pass pass, Way way) {}

    /** The ways are those that the block is meant to go, as far as they are known. */
    public static Optional<Misplay> of(Behaviour behaviour, Map<List<String>, Way> ways) {
        List<Aimed> all = new ArrayList<>();
        behaviour
                .groups()
                .forEach((selectors, passes) -> passes.forEach(pass -> {
                    Way aim = ways.get(selectors);
                    all.add(new Aimed(pass, aim == null ? behaviour.nearest(List.of(pass)) : aim));
                }));
        List<Aimed> wrong =
                all.stream().filter(each -> !each.pass.fits(each.way)).toList();
        List<Direction> spoiled = wrong.stream()
                .flatMap(each -> each.way.direction().stream())
                .distinct()
                .sorted()
                .toList();
        return wrong.stream()
                .min(Comparator.comparingInt((Aimed each) -> each.pass.before().size())
                        .thenComparingLong(each -> weight(each.pass.before())))
                .map(smallest -> {
                    Pass pass = smallest.pass;
                    boolean moves = smallest.way.direction().isPresent();
                    Symmetry upright = moves ? smallest.way.symmetry().inverse() : Symmetry.SAME;
                    return new Misplay(
                            pass.before(),
                            smallest.way.direction(),
                            upright.of(smallest.way.of(pass.before())),
                            upright.of(pass.after()),
                            pass.outcome(),
                            spoiled,
                            wrong.size() < FEWEST_FAILURES || !moves
                                    ? List.of()
                                    : names(all.stream()
                                            .filter(each -> spoiled.contains(
                                                    each.way.direction().orElseThrow()))
                                            .toList()));
                });
    }

    /** Fewer tiles weigh less, and then smaller ones. */
    private static long weight(Board board) {
        return Arrays.stream(board.toArray())
                .flatMapToLong(Arrays::stream)
                .map(tile -> tile == 0 ? 0 : 4 * Contest.MAX_TILE + tile)
                .sum();
    }

    private static List<String> names(List<Aimed> passes) {
        return Catalogue.MODELS.stream()
                .filter(model -> model.spoilsLines() && model.directions().size() == Direction.values().length)
                .filter(model -> passes.stream().allMatch(each -> predicts(model, each)))
                .map(Model::mistake)
                .distinct()
                .toList();
    }

    private static boolean predicts(Model model, Aimed aimed) {
        Board made = model.play(
                        new Predictions(aimed.pass.before(), 1),
                        List.of(aimed.way.direction().orElseThrow()))
                .boards()
                .get(1);
        return aimed.pass.outcome() == Pass.Outcome.ENDED
                && Play.areEqual(aimed.way.symmetry().of(made.toArray()), aimed.pass.after());
    }
}
