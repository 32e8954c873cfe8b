package maxtile.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.edits.EditKind;
import maxtile.mend.Fix;
import maxtile.source.Code;
import maxtile.source.Dialect;
import org.junit.jupiter.api.Test;

class RivalsTest {
    private static final List<Finding> TWINS = Stream.of("wrong-move-count", "cut-too-eager")
            .<Finding>map(name -> new Finding.Mistake(name, "", List.of(), Optional.empty(), null))
            .toList();
    private static final Code WITH_CUT = new Code("if d == 4:\n    f()\nif m << d <= best:\n    f()\n", Dialect.PYTHON);

    private static Fix fixAt(int line) {
        return new Fix(
                "",
                List.of(line),
                List.of(new Fix.Repair(EditKind.NUMBER, line, List.of(line), "4", "5", false)),
                Fix.Proof.NONE);
    }

    @Test
    void aTextWithNoCutHasNoEagerCut() {
        assertThat(Rivals.allowedBy(new Code("if d == 4:\n    t <<= 1\n", Dialect.PYTHON), TWINS))
                .extracting("name")
                .containsExactly("wrong-move-count");
        assertThat(Rivals.allowedBy(WITH_CUT, TWINS)).isEqualTo(TWINS);
    }

    @Test
    void theFixSaysWhichItWas() {
        assertThat(Rivals.allowedBy(fixAt(1), WITH_CUT, TWINS)).containsExactly(TWINS.get(0));
        assertThat(Rivals.allowedBy(fixAt(3), WITH_CUT, TWINS)).containsExactly(TWINS.get(1));
    }
}
