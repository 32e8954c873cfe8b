package maxtile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Every public signature and constant of a release is still there. The list is what javap printed for the release. */
class ReleasedApiTest {
    @Test
    void nothingHasGoneOrChanged() throws IOException {
        String[] types =
                Files.readString(Path.of("src/test/resources/released-api.txt")).split("(?m)^}\\R");
        assertThat(types).hasSizeGreaterThan(8);
        for (String released : types) {
            StringWriter text = new StringWriter();
            String name = released.split("(class|interface) ", 2)[1].split("[ <]", 2)[0];
            java.util.spi.ToolProvider.findFirst("javap")
                    .orElseThrow()
                    .run(
                            new PrintWriter(text),
                            new PrintWriter(text),
                            "-cp",
                            "target/classes",
                            "-protected",
                            "-constants",
                            name);
            assertThat(text.toString().lines())
                    .as(name)
                    .containsAll(released.lines().toList());
        }
    }
}
