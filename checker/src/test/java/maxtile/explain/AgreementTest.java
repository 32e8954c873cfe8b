package maxtile.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import maxtile.board.Direction;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Model;
import maxtile.watch.Grid;
import maxtile.watch.Grids;
import maxtile.watch.Sighting;
import org.junit.jupiter.api.Test;

class AgreementTest {
    private static final Grid GRID = Grids.of(new long[][] {{2, 2}, {0, 4}});

    private static List<Model> models(String name) {
        return Catalogue.MODELS.stream()
                .filter(model ->
                        model.toString().equals(name) || model.mistake().equals(name))
                .toList();
    }

    private static Optional<Sighting> wrongMove(Direction direction) {
        return Optional.of(
                new Sighting.WrongMove(List.of(), GRID, direction, GRID, false, new Sighting.Scene("", Set.of())));
    }

    @Test
    void aModelOfTheSearchRulesOutAWrongMove() {
        Agreement agreed = Agreement.of(models("wrong-move-count"), wrongMove(Direction.UP));

        assertThat(agreed.sighting()).isEmpty();
        assertThat(agreed.models()).isNotEmpty();
    }

    @Test
    void aStepIsToldOnlyWithModelsThatSpoilItsDirection() {
        assertThat(Agreement.of(models("merges-twice-down"), wrongMove(Direction.UP))
                        .sighting())
                .isEmpty();

        Agreement agreed = Agreement.of(models("merges-twice"), wrongMove(Direction.UP));

        assertThat(agreed.sighting()).isPresent();
        assertThat(agreed.models())
                .isNotEmpty()
                .allMatch(model -> model.directions().contains(Direction.UP));
    }

    @Test
    void aModelOfTheMoveRulesOutAFaultOfTheScore() {
        assertThat(Agreement.of(models("merges-twice"), Optional.of(new Sighting.MissedScore(List.of(), GRID)))
                        .sighting())
                .isEmpty();
    }
}
