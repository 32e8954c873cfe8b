package maxtile.mistakes;

import maxtile.board.Board;

/** A contest board and a move limit, put to one model after another. Those that move rightly share their work. */
public final class Trial {
    private final Board board;
    private final int moves;
    private final Game rightGame;

    public Trial(Board board, int moves) {
        this.board = board;
        this.moves = moves;
        rightGame = new Game(board, Rules.RIGHT);
    }

    /** What a program with the model's mistake prints. */
    public long answerOf(Model model) {
        return search(model).best;
    }

    /** How that program comes by its answer. */
    public Trail playOf(Model model) {
        return search(model).bestTrail;
    }

    Walk walk(Rules rules) {
        return new Walk(rules.equals(Rules.RIGHT) ? rightGame : new Game(board, rules), moves);
    }

    private Walk search(Model model) {
        Walk walk = walk(model.rules);
        model.search.accept(walk);
        return walk;
    }
}
