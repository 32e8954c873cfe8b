package maxtile.parts;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import maxtile.trial.Imagined;
import maxtile.trial.Variants;

/** Surveys of a text whose two blocks are only functions, from what their rigs would print. */
public final class Played {
    public static final String TWO_BLOCKS = """
    def left(b):
        for i in range(n):
            for j in range(n):
                if b[i][j] == b[i][j - 1]:
                    b[i][j] *= 20 // 10 * 2
    def up(b):
        for i in range(n):
            for j in range(n):
                if b[j][i] == b[j - 1][i]:
                    b[j][i] *= 24 // 12 * 2
    n = 3
    g = [[0]]
    left(g)
    up(g)
    print(g)
    """;

    private Played() {}

    /** The first block is right while it has its 20, and the second while it has its 24. A wrong one loses a corner. */
    public static Imagined workshop() {
        return new Imagined((text, input) -> {
            boolean isFirst = text.lastIndexOf("mt_start()") < text.indexOf("def up");
            boolean isRight = text.contains(isFirst ? "20 // 10 * 2" : "24 // 12 * 2");
            Generator generator = new Generator(input.size(), Contest.MOVES);
            return Stream.generate(() -> generator.random(input.size(), 0.8, 1, 2))
                    .limit(input.size() > 7 ? 1 : 12)
                    .map(dealt -> {
                        long[][] after = dealt.move(isFirst ? Direction.LEFT : Direction.UP)
                                .toArray();
                        after[0][0] = isRight ? after[0][0] : 0;
                        return "@" + dealt.size() + cells(dealt.toArray()) + " >\n@=" + cells(after) + " .\n";
                    })
                    .collect(Collectors.joining());
        });
    }

    public static Survey survey(String text) {
        return Survey.of(new Variants(workshop(), new Code(text, Dialect.PYTHON)), List.of(), Form.PLAIN);
    }

    private static String cells(long[][] rows) {
        return Arrays.stream(rows)
                .flatMapToLong(Arrays::stream)
                .mapToObj(tile -> " " + tile)
                .collect(Collectors.joining());
    }
}
