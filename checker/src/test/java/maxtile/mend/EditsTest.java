package maxtile.mend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import maxtile.messages.Messages;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.MoveLimit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EditsTest {
    private static final String TABLE = """
        OPERATOR | C | int f(int i, int n) { return i < n; } | i <= n
        STEP_IN_ARGUMENT | C | void f(int k) { f(++k); } | f(k + 1)
        BOXED | JAVA | class A { void f(List<Integer> a) { if (a.get(0) == a.get(1)) f(a); } } | .equals(a.get(1))
        NUMBER | PYTHON | def f(d):¶ if d == 4:¶  return 0 | d == 5
        OFF_BY_ONE | C | int a[9]; void f(int i) { a[i] = 0; } | a[i + 1] = 0
        NAME | C | int a[9]; void f(int i, int j) { a[j] = a[j] + i; } | a[i] = a[j]
        CELL | C | int a[9][9]; void f(int i, int j) { a[i][j] = 0; } | a[j][i] = 0
        NAME | C | int a[9]; void f(int n) { for (int i = 0; i < n; i++) a[i] = 0; } | i < n * n
        REVERSAL | PYTHON | for r in b:¶ o = m(r)[::-1] | m(r[::-1])[::-1]
        REVERSAL | JAVASCRIPT | const r = [1]; const o = m(r).reverse(); | m(r.slice().reverse()).reverse()
        INSERT | C | int a[9]; void f() { for (int i = 0; ; i++) { if (a[i]) { g(); } } } | g(); i++;
        LOOP_RANGE | PYTHON | n = 3¶for i in range(n):¶ f(i) | range(n - 1, -1, -1)
        DROP_TEST | C | void f(int a, int b) { if (a && b) f(a, a); } | if (a) f
        ADD_TEST | C | int a[9]; void f(int i) { if (a[i] == a[i + 1]) a[i] *= 2; } | != 0 && a[i] == a[i + 1]
        DELETE | PYTHON | f(1); g(2)¶h(3) | f(1)¶h(3)
        DELETE | PYTHON | f(1)¶g(2)¶h(3) | f(1)¶h(3)
        REORDER | C | int a, b; void f() { a = 1; b = 2; } | b = 2; a = 1;
        RELOCATE | PYTHON | k = 0¶for i in x:¶  k += 1 | for i in x:¶  k = 0¶  k += 1
        INSERT | PYTHON | a = [1]¶for i in x:¶  if a[i]:¶    a[i - 1] = a[i] | = a[i]¶    a[i] = 0
        KEEP_RESULT | PYTHON | def m(b):¶  return b¶b = [1]¶m(b) | b = m(b)
        DEBUG_PRINT | PYTHON | f()¶for r in b:¶  print(r)¶print(2) | f()¶print(2)
        COPY_ROWS | JAVASCRIPT | const b = [[1]]; const c = [...b]; | b.map((row) => [...row])
        COPY_ROWS | PYTHON | b = [1]¶f(u(b), d(b)) | f(u(b[:]), d(b[:]))
        START_EMPTY | PYTHON | b = [1]¶c = list(b) | c = [0] * len(b)
        COPY_SIZE | C | int a[9], b[9]; void f(int n) { memcpy(a, b, n); } | memcpy(a, b, sizeof(a))
        LARGEST_CELL | PYTHON | print(max(max(b))) | max(map(max, b))
        KEEP_BEST | PYTHON | best = 0¶best = f(1) | best = max(best, f(1))
        SCORE_MORE | C | int m, a[9]; void f(int i) { a[i] = g(); printf("", m); } | if (a[i] > m) m = a[i];
        DECLARATION | C | int f() { int best; return best; } | int best = 0;
        OWN_COPY | C | int s[9]; void f(int d) { s[0] = d; f(d + 1); } | { int s[9];
        MERGED_FLAG | PYTHON | for t in x:¶  if o[-1] == t:¶    o[-1] *= 2¶  else:¶    o.append(t) | not merged
        """;

    private static List<String> texts(String source, Dialect dialect, Predicate<Edit> wanted) {
        return Edits.of(new Code(source, dialect)).stream()
                .filter(wanted)
                .map(edit -> edit.applyTo(source))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(EditKind.class)
    void eachKindMendsItsSlip(EditKind kind) {
        List<String[]> rows = TABLE.lines()
                .map(row -> row.replace('¶', '\n').split(" \\| "))
                .filter(row -> row[0].equals(kind.name()))
                .toList();

        assertThat(rows)
                .isNotEmpty()
                .allSatisfy(row -> assertThat(
                                texts(row[2] + "\n", Dialect.valueOf(row[1]), edit -> edit.kind() == kind))
                        .anyMatch(text -> text.contains(row[3])));
        assertThat(new Messages(Locale.KOREAN).get("edit." + kind, "a", "b")).containsPattern("[가-힣]");
    }

    @Test
    void pastedBlocksGetOneEditWithTheSignsTurned() {
        String source = """
            def up(b, p):
                for i in x:
                    b[p][i] = 2
            def right(b, p):
                for i in x:
                    b[i][p] = 2
            """;

        assertThat(texts(source, Dialect.PYTHON, edit -> true))
                .anyMatch(text -> text.contains("b[p - 1][i]") && text.contains("b[i][p + 1]"));
    }

    @Test
    void noDeletionLeavesAnEmptyIf() {
        assertThat(texts("f()\nif a:\n    g()\n", Dialect.PYTHON, edit -> edit.kind() == EditKind.DELETE))
                .containsExactly("if a:\n    g()\n", "f()\n");
    }

    @Test
    void onlyWordsThatAreNearlyAlwaysWrongArePresumedSo() {
        String source = "class A { void f(int k, List<String> a) { a.get(k++); f(++k, a); } }\n";

        assertThat(texts(source, Dialect.JAVA, Edit::isPresumed)).containsExactly(source.replace("++k", "k + 1"));
    }

    @Test
    void aNewMoveLimitIsLoweredWithTheOldOne() {
        Code code = new Code("if d == 4:\n    f()\n", Dialect.PYTHON);
        Shortening shortening =
                new Shortening(Optional.of(MoveLimit.guesses(code.tokens, 5).get(0)), 3);

        assertThat(Edits.of(code).stream()
                        .filter(edit -> edit.writesNumber() && edit.after().equals("5"))
                        .map(edit ->
                                shortening.of(shortening.of(edit, code.tokens).applyTo(code.tokens.text))))
                .containsExactly("if d == 3:\n    f()\n");
    }

    @Test
    void anEditKeepsItsStandingWhenAnotherLineChanges() {
        Reputations reputations = new Reputations();
        List<String> sources = List.of("a = 20\nb = 24\n", "a = 2000\nc = 1\nb = 24\n");
        List<Edit> edits = sources.stream()
                .flatMap(source -> Edits.of(new Code(source, Dialect.PYTHON)).stream())
                .filter(edit -> edit.after().equals("25"))
                .toList();

        reputations.note(sources.get(0), edits.get(0), Reputations.Standing.RUINOUS);
        assertThat(reputations.of(sources.get(1), edits.get(1))).isEqualTo(Reputations.Standing.RUINOUS);
        reputations.note(sources.get(1), edits.get(1), Reputations.Standing.HELPFUL);
        reputations.note(sources.get(1), edits.get(1), Reputations.Standing.RUINOUS);
        assertThat(reputations.of(sources.get(0), edits.get(0))).isEqualTo(Reputations.Standing.HELPFUL);
    }

    @Test
    void anInsertedLineKeepsTheLayout() {
        String source = "int a[9];\r\nvoid f(int i) {\r\n\tfor (;;) {\r\n\t\ta[i] = 1;\r\n\t}\r\n}\r\n";

        assertThat(texts(source, Dialect.C, edit -> edit.kind() == EditKind.INSERT))
                .anyMatch(text -> text.contains("\t\ta[i] = 1;\r\n\t\ta[i] = 0;\r\n"));
    }

    @Test
    void aWeavingHoldsEveryVariantBehindItsNumber() {
        Code code = new Code("int f(int i, int n) {\n return i < n;\n}\n", Dialect.C);
        List<Edit> edits = Edits.of(code).stream()
                .filter(edit -> edit.kind() == EditKind.OPERATOR)
                .toList();

        assertThat(new Schema(code).weave(edits).text()).contains("i <= n", "i > n", "i < n", Workshop.VARIANT);
    }
}
