package maxtile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import maxtile.suite.Suite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgeProgramTest {
    @Test
    void compilesAsJava8AndAgreesWithTheLibraryDespiteStraySpace(@TempDir Path classes) throws Exception {
        String[] javac = {"--release", "8", "-Xlint:-options", "-d", classes.toString(), "../judge/Main.java"};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac))
                .isZero();
        InputStream in = System.in;
        PrintStream out = System.out;
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            Method main = loader.loadClass("Main").getMethod("main", String[].class);
            for (Suite.Case test : Suite.of(7, 5)) {
                ByteArrayOutputStream printed = new ByteArrayOutputStream();
                System.setIn(new ByteArrayInputStream(
                        test.board().toString().replace("\n", " \r\n\n ").getBytes(UTF_8)));
                System.setOut(new PrintStream(printed, true, UTF_8));
                main.invoke(null, (Object) new String[0]);
                assertThat(printed.toString(UTF_8).strip()).isEqualTo(Long.toString(test.answer()));
            }
        } finally {
            System.setIn(in);
            System.setOut(out);
        }
    }
}
