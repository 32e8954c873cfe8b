package maxtile.parts;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Form;
import maxtile.contest.Symmetry;
import maxtile.edits.Edit;
import maxtile.source.Code;
import maxtile.trial.Variants;
import org.jspecify.annotations.Nullable;

/** What each block of one text did in its rig, in the order of the text. */
public record Survey(Code code, List<Tried> blocks) {
    /** A block with the likeliest of its wirings. Both are missing if none could be run. */
    public record Tried(
            Block block, @Nullable Wiring wiring, @Nullable Behaviour behaviour) {
        public boolean isRight() {
            return behaviour != null && behaviour.isRight();
        }

        public boolean isWrong() {
            return behaviour != null && behaviour.isWrong();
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

    public static Survey of(Variants variants, Form form) {
        return new Survey(variants.code, tryOut(variants, BlockFinder.blocksOf(variants.code), List.of(), form));
    }

    /** Of another text of this program. Boards are compared only if both are dealt to and read from the same arrays. */
    public Survey ofLike(Variants variants, Form form) {
        List<Block> others = BlockFinder.blocksOf(variants.code);
        return new Survey(variants.code, tryOut(variants, others, List.of(), form, block -> {
            List<Wiring> all = Wirings.of(variants.code, block);
            Tried own = others.size() == blocks.size() ? blocks.get(others.indexOf(block)) : null;
            List<Wiring> alike = all.stream()
                    .filter(wiring -> own != null && own.isRight() && wiring.sharesBoards(own.wiring))
                    .toList();
            return alike.isEmpty() ? all : alike;
        }));
    }

    /** With those edits made. */
    public static List<Tried> tryOut(Variants variants, List<Block> blocks, List<Edit> edits, Form form) {
        return tryOut(variants, blocks, edits, form, block -> Wirings.of(variants.code, block));
    }

    private static List<Tried> tryOut(
            Variants variants, List<Block> blocks, List<Edit> edits, Form form, Function<Block, List<Wiring>> wirings) {
        Code code = variants.code;
        List<Tried> wired = blocks.stream()
                .flatMap(block -> wirings.apply(block).stream().map(wiring -> new Tried(block, wiring, null)))
                .toList();
        Map<Tried, Behaviour> results = variants.each(
                Rig.withPrelude(code, edits),
                wired,
                each -> Rig.around(code, each.block, Objects.requireNonNull(each.wiring)),
                text -> text,
                (each, rigged) -> Behaviour.study(each.block, rigged, form, code.dialect));
        return blocks.stream()
                .map(block -> results.entrySet().stream()
                        .filter(result -> result.getKey().block.equals(block))
                        .min(Comparator.comparingDouble(
                                result -> result.getValue().doubt()))
                        .map(best -> new Tried(block, best.getKey().wiring, best.getValue()))
                        .orElse(new Tried(block, null, null)))
                .toList();
    }

    public boolean hasTurning() {
        return BlockFinder.turnsOutside(
                code,
                blocks.stream()
                        .map(Tried::block)
                        .filter(block -> !block.turns())
                        .toList());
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
