package maxtile.mend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import maxtile.contest.Form;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import org.junit.jupiter.api.Test;

class GainsTest {
    private final List<Edit> edits = Edits.of(new Code("a = 20\nb = 24\nc = 28\n", Dialect.PYTHON));
    private final Exam exam = new Exam(text -> text, false, new Budget(Dialect.PYTHON));
    private final Gains gains = new Gains();

    private Edit writing(String number) {
        return edits.stream()
                .filter(edit -> edit.after().equals(number))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void anEditThatPassesWithAPartnerComesBeforeThoseThatGainMore() {
        Stream.generate(new Generator(1, 2)::small)
                .limit(4)
                .forEach(board -> exam.failing.add(Probe.of(board, 2, Form.PLAIN)));
        List<String> numbers = List.of("21", "19", "25");
        for (int i = 0; i < numbers.size(); i++) {
            gains.add(exam, writing(numbers.get(i)), new Exam.Marks(exam.failing.subList(0, i + 1), true, 0));
        }

        assertThat(gains.branches(
                        List.of(writing("29")),
                        pairs -> pairs.stream()
                                .filter(pair ->
                                        pair.applyTo("a = 20\nb = 24\nc = 28\n").contains("25\nc = 29"))
                                .toList()))
                .extracting(Edit::after)
                .containsExactly("25", "21", "19");
    }

    @Test
    void twoEditsOfOneNumberMakeNoPair() {
        assertThat(writing("21").and(writing("19"))).isEmpty();
    }
}
