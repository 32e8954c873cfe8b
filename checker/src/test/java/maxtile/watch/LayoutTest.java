package maxtile.watch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final String INPUT = "2 4 0/0 2 0/0 0 0";
    private static final String SPILLED = "0 0 4/2 2 0/0 0 0";

    private final Grid.Pool pool = new Grid.Pool();
    private final Layout layout = new Layout(pool.of(new long[][] {{2, 4}, {0, 2}}), pool);

    @Test
    void aTileThatComesToLieBesideTheBoardIsALeak() {
        layout.gridIn("board", INPUT);
        layout.gridIn("board", SPILLED);

        assertThat(layout.leaks()).isTrue();
    }

    @Test
    void whatANewVariableFindsInMemoryIsNoLeak() {
        layout.gridIn("board", INPUT);
        layout.gridIn("first call's copy", INPUT);
        layout.gridIn("second call's copy", SPILLED);

        assertThat(layout.leaks()).isFalse();
    }
}
