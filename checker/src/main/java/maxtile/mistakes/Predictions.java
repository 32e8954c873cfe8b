package maxtile.mistakes;

import maxtile.board.Board;

/** A contest board and a move limit, put to one model after another. Those that move rightly share their work. */
public final class Predictions {
    private final Board board;
    private final int moves;
    private final Game correctGame;

    public Predictions(Board board, int moves) {
        this.board = board;
        this.moves = moves;
        correctGame = new Game(board, Rules.CORRECT);
    }

    /** What a program with the model's mistake prints. */
    public long answerOf(Model model) {
        return explore(model).best;
    }

    /** How that program comes by its answer. */
    public MoveChain playOf(Model model) {
        return explore(model).bestChain;
    }

    ModelSearch search(Rules rules) {
        return new ModelSearch(rules.equals(Rules.CORRECT) ? correctGame : new Game(board, rules), moves);
    }

    private ModelSearch explore(Model model) {
        ModelSearch search = search(model.rules);
        model.strategy.accept(search);
        return search;
    }
}
