package maxtile.source;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A guess at the literal by which a program counts its moves. With that lowered, a run is many times shorter. Only
 * runs can show that the guess is right.
 */
public record MoveLimit(Dialect dialect, int literal, int moves) {
    /** The likeliest first. A program that counts from 1, or moves once more in its leaves, writes a neighbour. */
    public static List<MoveLimit> guesses(Tokens tokens, int moves) {
        return Stream.of(moves, moves + 1, moves - 1)
                .map(literal -> new MoveLimit(tokens.dialect, literal, moves))
                .filter(guess -> IntStream.range(0, tokens.size()).anyMatch(at -> guess.isAt(tokens, at)))
                .toList();
    }

    /** A number in an array's size does no harm as it is. */
    public boolean isAt(Tokens tokens, int at) {
        boolean isSize = tokens.is(at - 1, "[") && tokens.is(at + 1, "]") && dialect.isCOrCpp();
        return tokens.number(at) == literal && !isSize && !countsDirections(tokens, at);
    }

    /** A 4 mostly does, and so does the end of a loop from 1 to below 5. */
    private boolean countsDirections(Tokens tokens, int at) {
        boolean isFromOne = (tokens.is(at - 4, "range") && tokens.is(at - 2, "1"))
                || (tokens.is(at - 1, "<") && tokens.is(at - 4, "1") && tokens.is(at - 5, "="));
        return literal == 4 ? !tokens.is(at - 1, "==", "===", ">", ">=") : literal == 5 && isFromOne;
    }

    /** The text of a program that plays so many moves. Every line keeps its number. */
    public String lower(String text, int fewerMoves) {
        Tokens tokens = new Tokens(text, dialect);
        StringBuilder lowered = new StringBuilder();
        int copied = 0;
        for (int at = 0; at < tokens.size(); at++) {
            if (isAt(tokens, at)) {
                lowered.append(text, copied, tokens.get(at).start()).append(literal - moves + fewerMoves);
                copied = tokens.get(at).end();
            } else if (tokens.number(at) == 1 << (2 * moves)
                    && (tokens.is(at - 1, "<") || tokens.is(at - 2, "range"))) {
                // A loop over the codes of all the sequences.
                lowered.append(text, copied, tokens.get(at).start()).append(1 << (2 * fewerMoves));
                copied = tokens.get(at).end();
            }
        }
        return lowered.append(text, copied, text.length()).toString();
    }
}
