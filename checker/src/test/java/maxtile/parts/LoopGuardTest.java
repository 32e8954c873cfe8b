package maxtile.parts;

import static org.assertj.core.api.Assertions.assertThat;

import maxtile.source.Code;
import maxtile.source.Dialect;
import org.junit.jupiter.api.Test;

class LoopGuardTest {
    @Test
    void aLoopWithAnEmptyBodyIsCountedToo() {
        assertThat(LoopGuard.around(new Code("let n = 7;\nwhile (n > 6) {}\n", Dialect.JAVASCRIPT))
                        .orElseThrow())
                .contains("mt_enter(2);", "{mt_spin(2);}");
    }
}
