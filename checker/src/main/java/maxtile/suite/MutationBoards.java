package maxtile.suite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Model;
import maxtile.mistakes.Predictions;

/** Mutation testing: adds boards until every typical model gets several of them wrong. */
final class MutationBoards {
    static final int CATCHES = 3;

    /**
     * Some models are right for some move limits, so each mistake's search must end by count. With moves to spare,
     * fewer boards show a wrong one.
     */
    private static final int TRIES_PER_MISTAKE = 6000;

    private record Candidate(Board board, Predictions predictions, long expected) {
        boolean catches(Model model) {
            return predictions.answerOf(model) != expected;
        }
    }

    private final Generator generator;
    private final int moves;
    private final BiConsumer<String, Board> suite;
    private final List<Candidate> chosen = new ArrayList<>();
    private final Map<String, Integer> tries = new HashMap<>();

    /** What catches a mistake in one direction catches it in another when it is turned or mirrored. */
    private final List<Board> imagesOfFinds = new ArrayList<>();

    MutationBoards(Generator generator, int moves, BiConsumer<String, Board> suite) {
        this.generator = generator;
        this.moves = moves;
        this.suite = suite;
    }

    /** The given boards are in the suite already. */
    void addAll(List<Board> given) {
        given.forEach(board -> chosen.add(candidate(board)));
        String mistake = "";
        for (Model model : Catalogue.MODELS.stream().filter(Model::isTypical).toList()) {
            if (!model.mistake().equals(mistake)) {
                mistake = model.mistake();
                imagesOfFinds.clear();
            }
            addFor(model);
        }
    }

    private void addFor(Model model) {
        int catches = 0;
        // The latest boards were chosen for the most similar models.
        for (int i = chosen.size() - 1; i >= 0 && catches < CATCHES; i--) {
            catches += chosen.get(i).catches(model) ? 1 : 0;
        }
        for (int i = imagesOfFinds.size() - 1; i >= 0 && catches < CATCHES; i--) {
            catches += keepIfItCatches(imagesOfFinds.get(i), model) ? 1 : 0;
        }
        while (catches < CATCHES
                && tries.merge(model.mistake() + model.form(), 1, Integer::sum)
                        <= TRIES_PER_MISTAKE * (moves > Contest.MOVES ? 3 : 1)) {
            Board board = generator.small();
            if (keepIfItCatches(board, model)) {
                catches++;
                imagesOfFinds.addAll(Symmetry.images(board));
            }
        }
    }

    private boolean keepIfItCatches(Board board, Model model) {
        Candidate candidate = candidate(board);
        if (!candidate.catches(model)
                || chosen.stream().anyMatch(other -> other.board().equals(board))) {
            return false;
        }
        chosen.add(candidate);
        suite.accept("catches-" + model, board);
        return true;
    }

    private Candidate candidate(Board board) {
        return new Candidate(
                board,
                new Predictions(board, moves),
                Contest.solve(board, moves).best());
    }
}
