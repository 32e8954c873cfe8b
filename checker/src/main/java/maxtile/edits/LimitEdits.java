package maxtile.edits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import maxtile.source.Code;
import maxtile.source.MoveLimit;
import maxtile.source.Range;

/** Edits of the number by which a program counts its moves. */
public final class LimitEdits {
    private LimitEdits() {}

    /** For a program that plays one more or one fewer, or the other problem's. Every such literal changes, or one. */
    public static List<Edit> all(Code code, int moves) {
        List<Edit> edits = new ArrayList<>();
        for (int played : new int[] {moves == 10 ? 5 : 10, moves - 1, moves + 1}) {
            for (MoveLimit guess : MoveLimit.guesses(code.tokens, played)) {
                String number = Integer.toString(guess.literal() - played + moves);
                List<Edit> single = new ArrayList<>();
                code.calls()
                        .reachable()
                        .forEach(step -> Arrays.stream(step.ownTokens())
                                .filter(at -> guess.isAt(code.tokens, at)
                                        || (code.tokens.number(at) == guess.literal() && step.isLoop()))
                                .forEach(at -> single.add(new Edit(
                                        EditKind.NUMBER,
                                        0,
                                        step,
                                        List.of(new SpliceWriter(code).replace(Range.of(at), number)),
                                        "limit",
                                        code.tokens.word(at),
                                        number))));
                edits.addAll(single);
                if (single.size() > 1) {
                    edits.add(new Edit(
                            EditKind.NUMBER,
                            0,
                            single.get(0).at(),
                            Edit.splicesOf(single),
                            "",
                            single.get(0).before(),
                            number));
                }
            }
        }
        return edits.stream().distinct().toList();
    }
}
