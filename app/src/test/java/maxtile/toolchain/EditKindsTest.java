package maxtile.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import maxtile.Installed;
import maxtile.board.Board;
import maxtile.contest.Form;
import maxtile.contest.Input;
import maxtile.edits.EditKind;
import maxtile.edits.Edits;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.trial.Workshop;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each kind of edit, built and run: it makes a small wrong program print what it should. */
@Tag("slow")
class EditKindsTest {
    private static final String TABLE = """
    OPERATOR | py | print(int(3 < 3)) | 1
    STEP_IN_ARGUMENT | c | void f(int k) {} int main() { int k = 1; f(++k); printf("%d", k); } | 1
    BOXED | java | Integer a = 999, b = 999; System.out.print(a == b); | true
    NUMBER | py | print(4) | 5
    OFF_BY_ONE | py | i = int(4)¶print(i) | 5
    NAME | py | i = int(4)¶j = int(9)¶print(i) | 9
    CELL | py | a = [[1, 2], [3, 4]]¶print(a[0][1]) | 3
    LOOP_ORDER | py | for i in range(3):¶  last = i¶print(last) | 0
    LOOP_BASE | c | int main() { int s = 0; for (int i = 0; i < 3; i++) s += i; printf("%d", s); } | 6
    ALL_SEQUENCES | py | from itertools import permutations¶print(len(list(permutations("abcd", 2)))) | 16
    DROP_TEST | py | a = 0¶if a:¶  print(7) | 7
    ADD_TEST | py | a = [0, 0]¶if a[0] == a[1]:¶  print(1)¶else:¶  print(2) | 2
    DELETE | py | a = 1¶a += 1¶print(a) | 1
    REORDER | py | a = 1¶a *= 2¶a += 1¶print(a) | 4
    RELOCATE | py | k = 0¶for i in range(3):¶  k += 1¶print(k) | 1
    INSERT | py | a = [0, 2]¶for i in [1]:¶  a[i - 1] = a[i]¶print(sum(a)) | 2
    PRINT_RESULT | py | def m():¶  return 2¶m() | 2
    RETURN_RESULT | py | def m(b):¶  b[0] = 2¶print(m([0])) | [2]
    MERGED_FLAG | py | o = [0]¶for t in [2, 2, 4]:¶  if o[-1] == t:¶    o[-1] *= 2¶  else:¶    o += [t]¶print(o[1]) | 4
    COPY_ROWS | js | const b = [[1]]; const c = [...b]; c[0][0] = 2; console.log(b[0][0]); | 1
    COPY_BOARD | java | int[][] b = {{1}}; int[][] c = b; c[0][0] = 2; System.out.print(b[0][0]); | 1
    COPY_LIST | py | b = [1]¶c = b¶c[0] = 2¶print(b[0]) | 1
    START_EMPTY | js | const b = [[1]]; const c = b.map((row) => [...row]); console.log(c[0][0]); | 0
    COPY_SIZE | c | int a[2], b[2] = {1, 2}; int main() { memcpy(a, b, 2); printf("%d", a[1]); } | 2
    OWN_COPY | c | int s[1]; void f(int d) { s[0] = d; if (d) f(0); printf("%d", s[0]); } int main() { f(1); } | 01
    RESTORE | py | b = [[1]]¶for d in range(4):¶  b[0][0] *= 2¶print(b[0][0]) | 1
    LARGEST_CELL | py | print(max(max([[2, 1], [1, 8]]))) | 8
    KEEP_BEST | py | best = 8¶best = int(2)¶print(best) | 8
    SCORE_MORE | c | int m, a[1]; int main() { a[0] = 8; printf("%d", m); } | 8
    TYPE | c | int main() { char t = 1024; printf("%d", t); } | 1024
    FIRST_VALUE | py | def f():¶  global best¶  best = max(best, 2)¶f()¶print(best) | 2
    IMPORT | py | print(len(deque([1]))) | 1
    ALL_DIRECTIONS | py | def f(k):¶  for d in [0, 1]:¶    if k: f(0)¶  print(end="x")¶f(1) | xxxxx
    SCAN_FROM_WALL | py | def f(d):¶  for i in range(2):¶    for j in range(2):¶      return i + j¶print(f(1)) | 2
    END_AT_ANSWER | py | print(2)¶a = 4¶print(a) | 2
    FLUSH | java | PrintWriter w = new PrintWriter(System.out); w.print(2); | 2
    AS_TEXT | java | PrintWriter w = new PrintWriter(System.out); w.write(64); w.flush(); | 64
    """;

    @TempDir
    Path folder;

    /** The other kinds are not from the table. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"REWRITE", "DEBUG_PRINT", "STREAM", "PROPOSED"})
    void eachKindMendsItsSlip(EditKind kind) throws IOException {
        List.of("gcc", "python3", "node").forEach(Installed::require);
        String[] row = TABLE.lines()
                .filter(line -> line.startsWith(kind.name() + " "))
                .findFirst()
                .orElseThrow()
                .split(" \\| ");
        String text = switch (row[1]) {
                    case "c" -> "#include <stdio.h>\n#include <string.h>\n" + row[2];
                    case "java" ->
                        "import java.io.*;\npublic class Main { public static void main(String[] words) { " + row[2]
                                + " } }";
                    default -> row[2].replace('¶', '\n');
                }
                + "\n";
        Path file = Files.writeString(folder.resolve("Main." + row[1]), text);
        Code code = new Code(text, Dialect.of(file.toString()).orElseThrow());

        try (LocalProgram program = LocalProgram.ofSource(file, null, warning -> {})) {
            Workshop workshop = program.workshop().orElseThrow();

            assertThat(outputOf(workshop, text)).isNotEqualTo(row[3]);
            assertThat(Edits.of(code).stream()
                            .filter(edit -> edit.kind() == kind)
                            .map(edit -> outputOf(workshop, edit.applyTo(text))))
                    .contains(row[3]);
        }
    }

    private static String outputOf(Workshop workshop, String text) {
        try (Workshop.Draft draft = workshop.draft(text)) {
            Input input = Form.PLAIN.input(Board.of(new int[][] {{2}}));
            return draft.isBuilt()
                    ? draft.run(0, input, Duration.ofSeconds(2)).output().strip()
                    : "unbuilt";
        }
    }
}
