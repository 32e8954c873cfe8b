package maxtile.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileNamesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 40, 41, 300})
    void aStreamIsConfinedHoweverLongItsName(int length) {
        String declaration = "std::ofstream " + "s".repeat(length);

        assertThat(FileNames.confine(declaration + "(\"/home/kim/notes\");")).isEqualTo(declaration + "(\"notes\");");
    }
}
