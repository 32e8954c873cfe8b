package maxtile.mend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.edits.Edit;
import maxtile.prove.Fix;
import maxtile.prove.Ruling;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import maxtile.trial.Imagined;
import maxtile.trial.Ledger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search, on a "program" whose lines each spoil the boards of one size until they read as they should. */
class MenderTest {
    private static final String RIGHT = "two = 20\nthree = 24\nfour = 28\n";
    private static final List<Board> BOARDS =
            Stream.generate(new Generator(7, 2)::small).limit(40).toList();
    private static final Ruling PASSES = Ruling.passed(Fix.Proof.NONE);

    private BiPredicate<String, Integer> failsOnSize = MenderTest::fails;
    private final Imagined workshop = new Imagined((text, board) ->
            failsOnSize.test(text, board.size()) ? 1 : Contest.solve(board, 2).best());

    private Ledger ledger = Ledger.NONE;

    private Leads leads = Leads.NONE;
    private Function<List<Edit>, Ruling> ruling = edits -> PASSES;

    private record Scripted(Function<List<Edit>, Ruling> ruling) implements Mender.Gate {
        @Override
        public Ruling prove(List<Edit> edits) {
            return ruling.apply(edits);
        }

        @Override
        public Optional<Mender.Clues> study(String source) {
            return Optional.empty();
        }
    }

    private static boolean fails(String text, int size) {
        return size <= 4 && !text.contains(RIGHT.lines().toList().get(size - 2) + "\n");
    }

    private Mender.Result mend(String source) {
        List<Board> failing = BOARDS.stream()
                .filter(board -> failsOnSize.test(source, board.size()))
                .toList();
        Mender.Task task = new Mender.Task(
                new Code(source, Dialect.PYTHON),
                2,
                Form.PLAIN,
                List.of(),
                new Mender.Clues(failing, leads),
                Output.ONE_NUMBER);
        return new Mender(workshop, task, new Scripted(ruling), percent -> {}, ledger).mend();
    }

    private Optional<String> mended(String source) {
        return Optional.of(mend(source))
                .filter(result -> result.stop() == Mender.Stop.MENDED)
                .map(result -> Edit.apply(source, result.edits()));
    }

    @Test
    void oneFaultGetsOneEdit() {
        assertThat(mended(RIGHT.replace("24", "25"))).contains(RIGHT);
    }

    @Test
    void aKindThatIsSwitchedOffIsNotTried() {
        ledger = new Ledger() {
            @Override
            public boolean isOn(String mechanism) {
                return !mechanism.equals("number");
            }
        };
        assertThat(mended(RIGHT.replace("24", "25"))).isEmpty();
    }

    @Test
    void independentFaultsAreMendedInTurnAndTheSameEachTime() {
        String source = "two = 21\nthree = 23\nfour = 29\n";

        assertThat(mended(source)).contains(RIGHT).isEqualTo(mended(source));
        assertThat(mend(source).edits()).hasSize(3);
    }

    @Test
    void anEditThatGainsMostButOnlyMasksIsNotTheOnlyOneFollowed() {
        failsOnSize = (text, size) -> text.contains("mask = 11") ? size == 2 : fails(text, size);

        assertThat(mended("two = 20\nthree = 23\nfour = 29\nmask = 12\n")).contains(RIGHT + "mask = 12\n");
    }

    @Test
    void twoLikelyEditsAreTriedTogetherThoughNeitherHelpsAlone() {
        failsOnSize = (text, size) -> text.contains("max(max(") || !text.contains("two = 20");

        assertThat(mended("two = 21\nprint(max(max(b)))\n")).contains("two = 20\nprint(max(map(max, b)))\n");
    }

    @Test
    void aTestThatAnotherNameWouldSwitchOffIsDroppedInstead() {
        failsOnSize = (text, size) -> !text.endsWith("g()\nf(d)\n") && !text.contains("if d not in");

        assertThat(mended("key = g()\nd = g()\nif key not in seen:\n    f(d)\n"))
                .contains("key = g()\nd = g()\nf(d)\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatTheRefereeRefusesIsNoFix(boolean isMerelySlow) {
        ruling = edits -> Ruling.failed(BOARDS.get(0), isMerelySlow);
        Mender.Result result = mend(RIGHT.replace("24", "25"));

        assertThat(result.stop()).isNotEqualTo(Mender.Stop.MENDED);
        assertThat(result.stop() == Mender.Stop.TOO_SLOW).isEqualTo(isMerelySlow);
        assertThat(!result.edits().isEmpty()).isEqualTo(isMerelySlow);
    }

    @Test
    void aSearchThatIsOverdueSaysSo() {
        workshop.draftsInTime = 2;

        assertThat(mend(RIGHT.replace("24", "25")).stop()).isEqualTo(Mender.Stop.OUT_OF_TIME);
        assertThat(workshop.drafts).isEqualTo(2);
    }

    @Test
    void aFaultThatNoEditReachesEndsTheSearch() {
        assertThat(mend(RIGHT.replace("24", "999")))
                .matches(result -> result.edits().isEmpty() && result.stop() == Mender.Stop.FINISHED);
    }

    @Test
    void aCutIsKeptIfTakingItOutIsTooSlowAndAnotherEditPasses() {
        String source = "def go():\n    if spent:\n        return\n    two = 21\ngo()\n";
        failsOnSize = (text, size) -> text.contains("return") && !text.contains("two = 22");
        ruling = edits -> Edit.apply(source, edits).contains("return") ? PASSES : Ruling.failed(BOARDS.get(0), true);
        leads = new Leads(List.of("stops-without-merge"), Set.of());
        assertThat(mended(source)).contains(source.replace("21", "22"));
    }
}
