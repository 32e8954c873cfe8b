package maxtile.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.messages.Resources;
import maxtile.suite.Suite;

/** A suite as files, each by its relative name. */
public record TestSet(List<Suite.Case> cases, int moves) {
    private static final Board SAMPLE = Board.of(new int[][] {{2, 2, 2}, {4, 4, 4}, {8, 8, 8}});

    /** What the judge gives Java, in which the accepted solution is written. */
    private static final int SECONDS = 3;

    public Map<String, String> plain() {
        Map<String, String> files = new LinkedHashMap<>();
        addNamed("", ".out", files);
        return files;
    }

    /** What QingdaoU imports, once it is zipped. */
    public Map<String, String> numbered() {
        Map<String, String> files = new LinkedHashMap<>();
        add("1", ".out", sample(), files);
        cases.forEach(test -> add(Integer.toString(files.size() / 2 + 1), ".out", test, files));
        return files;
    }

    /** An ICPC problem package, in the legacy layout. */
    public Map<String, String> icpc() {
        Map<String, String> files = new LinkedHashMap<>();
        UUID identity = UUID.nameUUIDFromBytes(plain().toString().getBytes(StandardCharsets.UTF_8));
        files.put("problem.yaml", template("problem.yaml") + "uuid: " + identity + "\n");
        // DOMjudge takes its statement and its time limit from these two. It gives every language the same time.
        files.put("problem.txt", plainStatement());
        files.put(".timelimit", SECONDS + "\n");
        files.put("problem_statement/problem.en.tex", template("problem.en.tex"));
        files.put("input_validators/validate.py", template("validate.py"));
        String solution = moves <= Contest.MOVES ? "Main.java" : "Pruning.java";
        files.put(
                "submissions/accepted/" + solution,
                template(solution).replaceFirst("MOVES = \\d+", "MOVES = " + moves));
        add("data/sample/1", ".ans", sample(), files);
        addNamed("data/secret/", ".ans", files);
        return files;
    }

    private String plainStatement() {
        return template("problem.en.tex")
                        .replaceAll("\\\\(?:problemname|section\\*|texttt)\\{(.*?)}", "$1")
                        .replace("\\times", "x")
                        .replace("\\le", "<=")
                        .replace("$", "")
                + "\nSample input\n\n" + SAMPLE + "\nSample output\n\n" + sample().answer() + "\n";
    }

    private String template(String name) {
        return Resources.text(TestSet.class, name).replace("@MOVES@", Integer.toString(moves));
    }

    private Suite.Case sample() {
        return new Suite.Case("sample", SAMPLE, Contest.solve(SAMPLE, moves).best());
    }

    private void addNamed(String folder, String answerEnding, Map<String, String> files) {
        for (int i = 0; i < cases.size(); i++) {
            add(
                    String.format(
                            Locale.ROOT,
                            "%s%03d-%s",
                            folder,
                            i + 1,
                            cases.get(i).purpose()),
                    answerEnding,
                    cases.get(i),
                    files);
        }
    }

    private static void add(String name, String answerEnding, Suite.Case test, Map<String, String> files) {
        files.put(name + ".in", test.board().toString());
        files.put(name + answerEnding, test.answer() + "\n");
    }

    public static byte[] zip(Map<String, String> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return bytes.toByteArray();
    }
}
