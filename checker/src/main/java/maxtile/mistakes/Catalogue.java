package maxtile.mistakes;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import maxtile.board.Direction;

/** Every model. Where several fit a program equally well, the earlier is named first. */
public final class Catalogue {
    public static final List<Model> MODELS = build();

    /** Of the 24 orders, every so many is typical. */
    private static final int TYPICAL_ORDER_STEP = 11;

    private final List<Model> models = new ArrayList<>();

    private Catalogue() {}

    private static List<Model> build() {
        Catalogue catalogue = new Catalogue();
        ScoreMistakes.addTo(catalogue);
        MoveMistakes.addTo(catalogue);
        PruningMistakes.addTo(catalogue);
        CopyMistakes.addTo(catalogue);
        return List.copyOf(catalogue.models);
    }

    /** The correct search, except that it never plays the given direction. */
    public static Model without(Direction direction) {
        return MoveMistakes.missing(Set.of(direction));
    }

    void add(Model model) {
        models.add(model);
    }

    void addSearch(String mistake, Consumer<ModelSearch> strategy) {
        add(new Model(mistake, "", true, Rules.CORRECT, strategy));
    }

    /** Adds a search whose answer depends on the order in which it tries the directions. */
    void addInEveryOrder(String mistake, BiConsumer<ModelSearch, List<Direction>> strategy) {
        for (int i = 0; i < ModelSearch.ORDERS.size(); i++) {
            List<Direction> order = ModelSearch.ORDERS.get(i);
            add(new Model(
                    mistake, "", i % TYPICAL_ORDER_STEP == 0, Rules.CORRECT, search -> strategy.accept(search, order)));
        }
    }

    void addMove(String mistake, LineRule rule) {
        addMove(mistake, rule, true, ModelSearch::tryEverything);
    }

    /** People write the four moves by copy and paste, so any set of them can be wrong. */
    void addMove(String mistake, LineRule rule, boolean typical, Consumer<ModelSearch> strategy) {
        for (Set<Direction> directions : directionSets()) {
            boolean oneOrAll = directions.size() == 1 || directions.size() == ModelSearch.DIRECTIONS.size();
            add(new Model(mistake, "", typical && oneOrAll, new Rules(rule, directions), strategy));
        }
    }

    /** Every set but the empty one. */
    static List<Set<Direction>> directionSets() {
        List<Set<Direction>> sets = new ArrayList<>();
        for (int chosen = 0b1111; chosen > 0; chosen--) {
            Set<Direction> directions = EnumSet.noneOf(Direction.class);
            for (int i = 0; i < ModelSearch.DIRECTIONS.size(); i++) {
                if (((chosen >> i) & 1) != 0) {
                    directions.add(ModelSearch.DIRECTIONS.get(i));
                }
            }
            sets.add(directions);
        }
        return sets;
    }
}
