package maxtile.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Form;
import maxtile.contest.Symmetry;
import maxtile.edits.Edit;
import maxtile.source.Code;
import maxtile.trial.Variants;
import org.jspecify.annotations.Nullable;

/** What each block of a program did in its rig with some edits made, in the order of the text. */
public record Survey(Code code, List<Edit> edits, List<Tried> blocks) {
    /** Two readings of one wrong move differ by chance, since they are dealt other boards, but not by half. */
    private static final double CLEARLY_LESS = 0.5;

    /** A block with the likeliest of its wirings. Both are missing if none could be run. */
    public record Tried(
            Block block, @Nullable Wiring wiring, @Nullable Behaviour behaviour) {
        public boolean isRight() {
            return behaviour != null && behaviour.isRight();
        }

        public boolean isWrong() {
            return behaviour != null && behaviour.isWrong();
        }

        private double doubt() {
            return behaviour == null ? Behaviour.UNSEEN : behaviour.doubt();
        }

        /** Those of a right block. */
        public Set<Way> ways() {
            return behaviour != null && behaviour.isRight() ? behaviour.certain() : Set.of();
        }

        public List<Direction> directions() {
            return ways().stream()
                    .flatMap(way -> way.direction().stream())
                    .distinct()
                    .sorted()
                    .toList();
        }

        /** Where a right block goes, for each value of its selectors whose boards leave no doubt of it. */
        public Map<List<String>, Way> aims() {
            Map<List<String>, Way> aims = new HashMap<>();
            if (behaviour != null && behaviour.isRight()) {
                behaviour
                        .groups()
                        .forEach((selectors, passes) -> Optional.of(behaviour.nearest(passes))
                                .filter(way -> behaviour.certain(passes).equals(Set.of(way)))
                                .ifPresent(way -> aims.put(selectors, way)));
            }
            return aims;
        }

        /** It looked like a turn, and turns nothing. */
        public boolean onlyCopies() {
            return block.turns() && isRight() && ways().stream().allMatch(way -> way.symmetry() == Symmetry.SAME);
        }
    }

    /** Where no move is right as the text suggests it, the wider readings are tried too. */
    public static Survey of(Variants variants, List<Edit> edits, Form form) {
        List<Survey> readings = BlockFinder.readingsOf(variants.code).stream()
                .map(blocks -> untried(variants.code, blocks))
                .toList();
        Survey best = readings.get(0).retried(variants, edits, form, block -> true);
        if (best.moves().stream().anyMatch(Tried::isRight)) {
            return best;
        }
        List<Block> first = best.blocks.stream().map(Tried::block).toList();
        List<Tried> others = readings.stream()
                .flatMap(reading -> reading.blocks.stream())
                .filter(tried -> !first.contains(tried.block))
                .distinct()
                .toList();
        List<Tried> results = new ArrayList<>(best.blocks);
        results.addAll(tryOut(variants, others, edits, form));
        for (Survey reading : readings) {
            Survey wider = reading.with(edits, results);
            best = wider.doubt() < CLEARLY_LESS * best.doubt() ? wider : best;
        }
        return best;
    }

    public static Survey untried(Code code, List<Block> blocks) {
        return new Survey(
                code,
                List.of(),
                blocks.stream().map(block -> new Tried(block, null, null)).toList());
    }

    /** With other edits made. A block that was right keeps its wiring, so that the two can be compared. */
    public Survey retried(Variants variants, List<Edit> others, Form form, Predicate<Block> isOpen) {
        List<Tried> open =
                blocks.stream().filter(tried -> isOpen.test(tried.block)).toList();
        return with(others, tryOut(variants, open, others, form));
    }

    /** With those results in place of its own for their blocks. */
    public Survey with(List<Edit> others, List<Tried> results) {
        return new Survey(
                code,
                others,
                blocks.stream()
                        .map(own -> results.stream()
                                .filter(result -> result.block.equals(own.block))
                                .findFirst()
                                .orElse(own))
                        .toList());
    }

    private static List<Tried> tryOut(Variants variants, List<Tried> blocks, List<Edit> edits, Form form) {
        Code code = variants.code;
        List<Tried> wired = blocks.stream()
                .flatMap(tried -> (tried.isRight() ? Stream.of(tried.wiring) : Wirings.of(code, tried.block).stream())
                        .map(wiring -> new Tried(tried.block, wiring, tried.isRight() ? tried.behaviour : null)))
                .toList();
        Map<Tried, Tried> results = variants.each(
                Rig.withPrelude(code, edits),
                wired,
                each -> Rig.around(code, each.block, Objects.requireNonNull(each.wiring)),
                text -> text,
                (each, rigged) -> {
                    Behaviour seen = Behaviour.study(each.block, rigged, form, code.dialect);
                    Wiring wiring = Objects.requireNonNull(each.wiring);
                    return new Tried(
                            each.block,
                            each.behaviour == null
                                    ? wiring.selecting(seen.keepDirectionLike(wiring.selectors()))
                                    : wiring,
                            seen);
                });
        return blocks.stream()
                .map(tried -> results.values().stream()
                        .filter(result -> result.block.equals(tried.block))
                        .min(Comparator.comparingDouble(Tried::doubt))
                        .orElse(new Tried(tried.block, null, null)))
                .toList();
    }

    public List<Tried> moves() {
        return blocks.stream().filter(tried -> !tried.block.turns()).toList();
    }

    /** What has never moved more than one line may be a piece of a move, however few cells it gets wrong. */
    private double doubt() {
        return moves().stream()
                .mapToDouble(tried -> tried.behaviour != null && tried.behaviour.looksLikeAWholeMove()
                        ? Math.max(0, tried.doubt())
                        : Behaviour.UNSEEN)
                .average()
                .orElse(Behaviour.UNSEEN);
    }

    public boolean hasTurning() {
        return BlockFinder.turnsOutside(code, moves().stream().map(Tried::block).toList());
    }

    public long directions() {
        return blocks.stream()
                .flatMap(tried -> tried.directions().stream())
                .distinct()
                .count();
    }

    /** One block that only mirrors cannot bring one move to all four walls, unless something else helps it. */
    public boolean isLoneMirror(Tried tried) {
        return tried.block.turns()
                && !tried.onlyCopies()
                && tried.ways().stream().noneMatch(Way::isQuarterTurn)
                && directions() <= 1
                && blocks.stream()
                                .filter(each -> each.block.turns() && !each.onlyCopies())
                                .count()
                        == 1;
    }

    public boolean isSure(Tried tried) {
        return tried.isRight() && !isLoneMirror(tried) && !repeatsAWall(tried);
    }

    /** Two turns that bring the same wall to the only move leave another wall out, though each is a true turn. */
    private boolean repeatsAWall(Tried tried) {
        Board centre = Board.of(new int[][] {{0, 0, 0}, {0, 2, 0}, {0, 0, 0}});
        List<Direction> moves = blocks.stream()
                .flatMap(each -> each.directions().stream())
                .distinct()
                .toList();
        return tried.block.turns()
                && moves.size() == 1
                && tried.ways().stream()
                                .map(way -> way.symmetry().inverse().of(centre.move(moves.get(0))))
                                .distinct()
                                .count()
                        < tried.ways().size();
    }

    /** Whether every move and turn is known to be right. */
    public boolean coversTheMoves() {
        return !blocks.isEmpty()
                && blocks.stream().allMatch(this::isSure)
                && (directions() == Direction.values().length || hasTurning());
    }

    /** A block that was seen to be right is left alone, but for what it does for the search. */
    public boolean leavesOpen(Edit edit) {
        return blocks.stream()
                .filter(tried -> edit.isPasted()
                        ? edit.splices().stream()
                                .anyMatch(splice ->
                                        tried.block.runs(splice.reach().first()))
                        : tried.block.runs(edit.at().first))
                .allMatch(tried ->
                        !isSure(tried) || tried.onlyCopies() || Effects.serveTheSearch(code, tried.block, edit));
    }
}
