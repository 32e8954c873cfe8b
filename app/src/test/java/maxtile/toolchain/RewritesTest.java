package maxtile.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import maxtile.Installed;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Splice;
import maxtile.parts.Aims;
import maxtile.parts.PartVerdict;
import maxtile.parts.Rewriter;
import maxtile.parts.Survey;
import maxtile.prove.Fix;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.trial.Budget;
import maxtile.trial.Scorer;
import maxtile.trial.Variants;
import maxtile.trial.Workshop;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The right programs of every style: no block is accused, and each still passes with its blocks rewritten. */
@Tag("slow")
class RewritesTest {

    static List<Path> styles() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../bench/styles"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("styles")
    void everyBlockIsRightAndSoIsItsRewrite(Path style) throws IOException {
        List.of("g++", "python3", "node").forEach(Installed::require);
        Code code =
                new Code(Files.readString(style), Dialect.of(style.toString()).orElseThrow());
        try (LocalProgram program = LocalProgram.ofSource(style, null, warning -> {})) {
            Workshop workshop = program.workshop().orElseThrow();
            Variants variants = new Variants(workshop, code, new Budget(workshop, percent -> {}));
            List<Edit> rewrites = new ArrayList<>();
            for (Survey.Tried tried : Survey.of(variants, List.of(), Form.PLAIN).blocks()) {
                assertThat(tried.isWrong())
                        .as("line %d", code.line(tried.block().first()))
                        .isFalse();
                if (tried.isRight()) {
                    Aims aims = new Aims(new Survey(code, List.of(), List.of(tried)));
                    Rewriter.ofBlock(code, tried.block(), tried.wiring(), aims.of(tried.block()))
                            .ifPresent(rewrites::add);
                }
            }
            assertThat(Scorer.whole(variants, Contest.MOVES, Form.PLAIN, List.of())
                            .score(rewrites)
                            .passes())
                    .as(Splice.apply(code.tokens.text, Edit.splicesOf(rewrites)))
                    .isTrue();
        }
    }

    @Test
    void aFlatBoardIsDealtToAndItsTableOfIndicesIsNot() throws IOException {
        Installed.require("python3");
        try (LocalProgram program = LocalProgram.ofSource(Path.of("../bench/slips/p02.py"), null, warning -> {})) {
            Report report = new Check(
                            program, new Settings(Contest.MOVES, 1, List.of(), Reveal.CAUSE), new Check.Listener() {})
                    .run();

            assertThat(report.fix().orElseThrow().lines()).containsExactly(11, 33);
            assertThat(report.breakdown().parts())
                    .filteredOn(PartVerdict::isWrong)
                    .extracting(PartVerdict::function)
                    .containsExactly("apply", "");
        }
    }

    /** A function for one line, four blocks, and one block for all directions. Two have debug prints too. */
    @ParameterizedTest
    @CsvSource({
        "m02.py, 'slid[place] *= 2'",
        "m07.cpp, 'int r = d == 2'",
        "m08.java, 'new int['",
        "m11.c, 'line[top++] *= 2'"
    })
    void aMoveThatNoSmallEditMendsIsRewritten(String name, String words) throws IOException {
        List.of("g++", "python3").forEach(Installed::require);
        try (LocalProgram program =
                LocalProgram.ofSource(Path.of("../bench/parts", name), Duration.ofSeconds(20), warning -> {})) {
            Report report = new Check(
                            program, new Settings(Contest.MOVES, 1, List.of(), Reveal.FIX), new Check.Listener() {})
                    .run();
            Fix fix = report.fix().or(report.breakdown()::partial).orElseThrow();

            assertThat(fix.source()).contains(words);
            assertThat(fix.changes())
                    .flatExtracting(Fix.Change::edits)
                    .extracting(Edit::kind)
                    .contains(EditKind.REWRITE);
            assertThat(report.breakdown().misplays()).isNotEmpty();
        }
    }
}
