package maxtile.building;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import maxtile.messages.Message;
import org.junit.jupiter.api.Test;

class JavaNamesTest {
    private static JavaNames of(String text) {
        return JavaNames.of(new Source("a.java", text, List.of()));
    }

    @Test
    void theFileIsNamedAfterThePublicTopLevelType() {
        assertThat(of("class A { public class B {} } public final class 풀이<T>{}")
                        .fileName())
                .isEqualTo("풀이.java");
        assertThat(of("// public class B\nclass A {}").fileName()).isEqualTo("Main.java");
        assertThat(of("public class ../B {}").fileName()).isEqualTo("Main.java");
    }

    @Test
    void mainStartsFirstAndThenThePublicClass() {
        assertThat(new JavaNames("B").start(List.of("p.A", "p.B", "p.Main"))).contains("p.Main");
        assertThat(new JavaNames("B").start(List.of("A", "B"))).contains("B");
        assertThat(new JavaNames("B").refusals("p.Main"))
                .extracting(Message::key)
                .containsExactly("refusal.package", "refusal.class");
    }
}
