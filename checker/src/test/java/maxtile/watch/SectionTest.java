package maxtile.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import maxtile.board.Board;
import org.junit.jupiter.api.Test;

class SectionTest {
    private static final List<String> RING = List.of("up", "down", "left", "right");

    private static String calls(int depth) {
        return depth == 0
                ? ""
                : RING.stream()
                        .map(function -> "c " + function + "\nl 2\n" + calls(depth - 1) + "r\n")
                        .collect(Collectors.joining());
    }

    @Test
    void functionsThatCallEachOtherAreOneSearch() {
        Trace trace = new Trace(Board.of(new int[][] {{2}}), "l 1\n" + calls(2) + "e\n", new Grid.Pool());

        assertThat(Section.allIn(List.of(trace)))
                .filteredOn(section -> section.kind() == Section.Kind.RECURSION)
                .anySatisfy(section -> assertThat(section.spans()).hasSize(RING.size() * RING.size()));
    }
}
