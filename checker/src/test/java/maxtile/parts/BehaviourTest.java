package maxtile.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Model;
import maxtile.mistakes.Predictions;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import maxtile.trial.Budget;
import maxtile.trial.Imagined;
import maxtile.trial.Variants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Verdicts on a block that is only a function, from what its rig would print. */
class BehaviourTest {
    private static final Code CODE = new Code("""
     n = 3
     b = [[0]]
     for i in range(n):
         for j in range(n):
             if b[i][j] == b[i][j - 1]:
                 b[i][j] *= 2
     """, Dialect.PYTHON);
    private static final Block BLOCK = BlockFinder.blocksOf(CODE).get(0);

    private static String cells(Board board) {
        return Arrays.stream(board.toArray())
                .flatMapToLong(Arrays::stream)
                .mapToObj(tile -> " " + tile)
                .collect(Collectors.joining());
    }

    private static Behaviour study(UnaryOperator<Board> block) {
        return study(block, board -> "");
    }

    private static Behaviour study(UnaryOperator<Board> block, Function<Board, String> selectors) {
        Generator generator = new Generator(1, Contest.MOVES);
        Imagined workshop =
                new Imagined((text, input) -> Stream.generate(() -> generator.random(input.size(), 0.8, 1, 2))
                        .limit(input.size() > 7 ? 1 : 12)
                        .map(dealt -> "@" + dealt.size() + selectors.apply(dealt) + cells(dealt) + " >\n@="
                                + cells(block.apply(dealt)) + " .\n")
                        .collect(Collectors.joining()));
        return new Variants(workshop, CODE, new Budget(workshop, percent -> {}))
                .each(
                        List.of(),
                        List.of(BLOCK),
                        same -> List.of(),
                        text -> text,
                        (same, variant) -> Behaviour.study(BLOCK, variant, Form.PLAIN, Dialect.PYTHON))
                .get(BLOCK);
    }

    @ParameterizedTest
    @EnumSource(Direction.class)
    void aRightMoveIsRightAndItsDirectionIsKnown(Direction direction) {
        Behaviour seen = study(board -> board.move(direction));

        assertThat(seen.isRight()).isTrue();
        assertThat(seen.certain()).containsExactly(Way.of(direction));
    }

    @ParameterizedTest
    @EnumSource(Direction.class)
    void passesOnLargeBoardsAloneShowTheirDirection(Direction direction) {
        Behaviour seen = study(board -> board.move(direction));
        List<Pass> large = seen.groups().get(List.of()).stream()
                .filter(pass -> pass.before().size() == Contest.MAX_SIZE)
                .toList();

        assertThat(seen.nearest(large)).isEqualTo(Way.of(direction));
    }

    @Test
    void aWrongMoveKeepsItsDirectionAndIsNamed() {
        Model model = Catalogue.MODELS.stream()
                .filter(each -> each.mistake().equals("far-end-first")
                        && each.directions().size() == 4)
                .findFirst()
                .orElseThrow();
        Behaviour seen = study(board -> model.play(new Predictions(board, 1), List.of(Direction.DOWN))
                .boards()
                .get(1));

        Misplay misplay = Misplay.of(
                        seen,
                        new Aims(new Survey(CODE, List.of(), List.of(new Survey.Tried(BLOCK, null, seen)))).of(BLOCK))
                .orElseThrow();

        assertThat(seen.isWrong()).isTrue();
        assertThat(misplay.spoiled()).containsExactly(Direction.DOWN);
        assertThat(misplay.mistakes()).contains("far-end-first");
        assertThat(misplay.before().size()).isEqualTo(3);
    }

    @Test
    void aBlockThatChangesNothingIsNotAccused() {
        assertThat(study(board -> board)).matches(seen -> !seen.isWrong() && !seen.isRight());
    }

    @Test
    void aSelectorThatFollowsTheSizeIsForgotten() {
        Behaviour seen = study(board -> board.move(Direction.UP), board -> "|" + board.size() + "|0");

        assertThat(seen.keepDirectionLike(List.of("rows", "way"))).containsExactly("way");
        assertThat(seen.groups()).containsOnlyKeys(List.of(List.of("0")));
    }

    @Test
    void whatMovesOneLineDoesNotSweepTheBoard() {
        Behaviour oneRow = study(board -> {
            long[][] rows = board.toArray();
            rows[0] = board.move(Direction.LEFT).toArray()[0];
            return Board.of(rows);
        });

        assertThat(oneRow.looksLikeAWholeMove()).isFalse();
        assertThat(study(board -> board.move(Direction.LEFT)).looksLikeAWholeMove())
                .isTrue();
    }
}
