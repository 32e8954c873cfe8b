package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import maxtile.Installed;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.messages.Messages;
import maxtile.parts.PartVerdict;
import maxtile.prove.Fix;
import maxtile.report.ReportView;
import maxtile.suite.Suite;
import maxtile.toolchain.LocalProgram;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The programs of bench/parts, which have several faults each, against their labels. */
@Tag("slow")
class PartsTest {
    private static final Path PARTS = Path.of("../bench/parts");

    static Stream<List<String>> rows() throws IOException {
        return Files.readAllLines(PARTS.resolve("faults.tsv")).stream().skip(1).map(row -> List.of(row.split("\t")));
    }

    private static List<Integer> lines(String cell) {
        return Stream.of(cell.split(","))
                .filter(line -> line.matches("\\d+"))
                .map(Integer::valueOf)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("rows")
    void eachIsMendedAndNoVerdictOnAPartIsFalse(List<String> row) {
        List.of("g++", "python3", "node").forEach(Installed::require);
        Report report;
        try (LocalProgram program =
                LocalProgram.ofSource(PARTS.resolve(row.get(0)), Duration.ofSeconds(20), warning -> {})) {
            report = new Check(
                            program,
                            new Settings(Contest.MOVES, Suite.DEFAULT_SEED, List.of(), Reveal.FIX),
                            new Check.Listener() {})
                    .run();
        }
        List<Integer> ofMoves = lines(row.get(1));
        List<Integer> ofEither = lines(row.get(3));
        for (PartVerdict part : report.breakdown().parts()) {
            Predicate<Integer> holds =
                    line -> part.lines().get(0) <= line && line <= part.lines().get(1);
            if (part.kind() == PartVerdict.Kind.SEARCH && part.isWrong()) {
                assertThat(row.get(2) + row.get(3)).as("the search is accused").containsPattern("\\d");
            } else if (!part.lines().isEmpty() && part.isWrong()) {
                assertThat(Stream.concat(ofMoves.stream(), ofEither.stream()))
                        .as("accused: %s", part)
                        .anyMatch(holds);
            } else if (!part.lines().isEmpty() && part.standing() == PartVerdict.Standing.RIGHT) {
                assertThat(ofMoves).as("cleared: %s", part).noneMatch(holds);
            }
        }
        assertThat(report.fix()).isPresent();
        if (row.get(0).matches("m1[34].*")) {
            assertThat(report.fix().get().changes())
                    .flatExtracting(Fix.Change::edits)
                    .extracting(Edit::kind)
                    .doesNotContain(EditKind.REWRITE);
        }
        if (report.breakdown().faults().size() == 2) {
            String opening =
                    new ReportView(report, new Messages(Locale.ENGLISH)).text().split("\n@@", 2)[0];
            assertThat(opening.lines()).hasSizeLessThanOrEqualTo(24).allMatch(line -> line.length() <= 100);
        }
    }
}
