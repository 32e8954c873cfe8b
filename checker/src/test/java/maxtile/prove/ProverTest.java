package maxtile.prove;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.edits.Edit;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import maxtile.trial.Imagined;
import maxtile.trial.Scorer;
import maxtile.trial.Variants;
import org.junit.jupiter.api.Test;

/** A "program" that is wrong on one size of board for each of two lines, and is judged by its text alone. */
class ProverTest {
    private static final String OWN = """
    # my own words
    def slide(row):
        two = 21  # kept
        return row


    def search(board):
        three = 25
        spare = 1
        return slide(board)


    print(search(input()))
    """;
    private static final String MENDED = OWN.replace("21", "20").replace("25", "24");
    private static final Code CODE = new Code(OWN, Dialect.PYTHON);
    private static final Board LARGE = new Generator(1, 2).any(9);

    /** What only a judge's build needs. */
    private String neededWhenLarge = "";

    /** What only a draft and the sanitizers need. */
    private String neededByChecks = "";

    /** Whether the study of a fault alone misses what the confirming shows on the large board. */
    private boolean studiesMissLarge;

    private boolean isWrong(String text, Board board) {
        return switch (board.size()) {
            case 2 -> !text.contains("= 20");
            case 3 -> !text.contains("= 24");
            case 9 -> !text.contains(neededWhenLarge);
            default -> false;
        };
    }

    private Optional<Fix> prove(String reply) {
        List<Board> boards = Stream.concat(
                        Stream.generate(new Generator(7, 2)::small).limit(40), Stream.of(LARGE))
                .toList();
        Imagined workshop = new Imagined((text, board) -> isWrong(text, board) || !text.contains(neededByChecks)
                ? 1
                : Contest.solve(board, 2).best());
        Prover.Referee referee = new Prover.Referee() {
            @Override
            public Ruling confirm(String text, Runnable meanwhile) {
                return boards.stream()
                        .filter(board -> isWrong(text, board))
                        .findFirst()
                        .map(board -> Ruling.failed(board, false))
                        .orElse(Ruling.passed(new Fix.Proof(0, 0, text.contains(neededByChecks) ? "" : "overflow")));
            }

            @Override
            public boolean passes(String text, List<Board> some) {
                return some.stream().noneMatch(board -> isWrong(text, board));
            }

            @Override
            public boolean isNeeded(Fix.Change change, List<Board> suspects) {
                return confirm(change.alone(), () -> {})
                        .board()
                        .filter(board -> !(studiesMissLarge && board.equals(LARGE)))
                        .isPresent();
            }
        };
        Scorer scorer = Scorer.whole(new Variants(workshop, CODE), 2, Form.PLAIN, List.of());
        return new Prover(CODE, List.of(), scorer, referee)
                .prove(Version.in(reply, CODE).get(0).readings().get(0), fix -> {})
                .fix();
    }

    @Test
    void whatNoBoardNeedsIsTakenBack() {
        assertThat(prove(MENDED.replace("spare = 1", "spare = 2")).orElseThrow().source())
                .isEqualTo(MENDED);
    }

    @Test
    void eachFaultHasItsLineItsFunctionAndATextWithItAlone() {
        List<Fix.Change> changes = prove(MENDED).orElseThrow().changes();
        assertThat(changes).extracting(Fix.Change::lines).containsExactly(List.of(3), List.of(8));
        assertThat(changes).extracting(Fix.Change::functions).containsExactly(List.of("slide"), List.of("search"));
        assertThat(changes)
                .extracting(Fix.Change::alone)
                .containsExactly(OWN.replace("25", "24"), OWN.replace("21", "20"));
    }

    @Test
    void theLearnersNamesCommentsAndLayoutStay() {
        String theirs = MENDED.replace("row", "line")
                .replace("slide", "push")
                .replace("# kept", "# FIX")
                .replace("    ", "\t")
                .replace("# my own words\n", "");
        assertThat(prove("Try this.\n```python\n" + theirs + "```\nGood luck!")
                        .orElseThrow()
                        .source())
                .isEqualTo(MENDED);
    }

    @Test
    void aChangeThatOnlyALargeBoardNeedsIsPutBack() {
        neededWhenLarge = "spare = 2";
        assertThat(prove(MENDED.replace("spare = 1", "spare = 2")).orElseThrow().changes())
                .hasSize(3);
    }

    @Test
    void aVersionThatIsStillWrongIsNoFix() {
        assertThat(prove(OWN.replace("21", "20"))).isEmpty();
    }

    @Test
    void theCureIsTakenAndNotTheQuotationOfTheFault() {
        String reply = "You wrote:\n```\n" + OWN + "```\nUse:\n```\n" + MENDED + "```\nInput:\n```\n2\n2 2\n```";
        assertThat(Version.in(reply, CODE).get(0).text()).isEqualTo(MENDED);
    }

    @Test
    void aFragmentAndAnotherProgramAreToldApart() {
        assertThat(Version.in("```\ntwo = 20\n```", CODE).get(0).kinship()).isEqualTo(Version.Kinship.FRAGMENT);
        String other =
                "import sys\nwhile sys.stdin and 1 + 2 * 3 > 4 or [5, 6, 7][0] - 8 % 9 != 10 // 11 ** 12 & 13: break\n";
        assertThat(Version.in(other, CODE).get(0).kinship()).isEqualTo(Version.Kinship.UNRELATED);
    }

    @Test
    void aTermThatGoesFromAfterABracketLeavesNoSpace() {
        Code own = new Code("print(77 + int(input()))\n", Dialect.PYTHON);
        assertThat(Edit.apply(
                        own.tokens.text,
                        new Differences(own, new Code("print(int(input()))\n", Dialect.PYTHON)).edits()))
                .isEqualTo("print(int(input()))\n");
    }

    @Test
    void aChangeThatOnlyTheSanitizersNeedIsNoFault() {
        neededByChecks = "spare = 2";
        Fix fix = prove(MENDED.replace("spare = 1", "spare = 2")).orElseThrow();
        assertThat(fix.source()).isEqualTo(MENDED);
        assertThat(fix.isDoubted()).isTrue();
    }

    @Test
    void aChangeThatOnlyTheConfirmingNeedsStaysWithTheNearestFault() {
        neededWhenLarge = "spare = 2";
        studiesMissLarge = true;
        Fix fix = prove(MENDED.replace("spare = 1", "spare = 2")).orElseThrow();
        assertThat(fix.changes()).extracting(Fix.Change::lines).containsExactly(List.of(3), List.of(8, 9));
    }

    @Test
    void aVersionThatChangesEveryStatementButKeepsTheNamesIsTheSameProgram() {
        String theirs = OWN.replaceAll("(?m)(= \\d+|return .*)", "$1 * 1")
                .replace("input()", "input().strip()")
                .replace("):", ", k=0):");
        assertThat(Version.in(theirs, CODE).get(0).kinship()).isEqualTo(Version.Kinship.WHOLE);
    }

    @Test
    void aNewFunctionKeepsItsOwnNames() {
        String theirs = OWN.replace(
                "def search(board):", "def twice(tile):\n    tile += tile\n    return tile\ndef search(board, k=0):");
        assertThat(Edit.apply(OWN, Version.in(theirs, CODE).get(0).readings().get(0)))
                .contains("tile += tile");
    }
}
