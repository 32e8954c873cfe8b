package maxtile.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.process.Pool;
import maxtile.replay.Page;
import maxtile.replay.Part;
import maxtile.report.ClassTable;
import maxtile.report.Json;
import maxtile.report.ReportView;
import maxtile.report.Row;
import maxtile.roster.Roster;
import maxtile.roster.Student;
import maxtile.roster.Submission;
import maxtile.toolchain.SourceFile;
import org.apache.commons.codec.digest.DigestUtils;

/** {@code maxtile check} for a class: a row for each student, two or more at a time. */
final class ClassCheck {
    private static final int LONGEST_REASON = 200;

    private final Terminal terminal;
    private final Arguments arguments;
    private final Checker checker;
    private final Feedback feedback;
    private final Path scratch;
    private final List<Row> rows = new ArrayList<>();
    private final List<Message> changes = new ArrayList<>();

    ClassCheck(Terminal terminal, Arguments arguments, Checker checker, Path scratch) {
        this.terminal = terminal;
        this.arguments = arguments;
        this.checker = checker;
        this.scratch = scratch;
        feedback = new Feedback(terminal, arguments);
    }

    /** What has been checked is shown even if the rest is cut short. */
    int run() {
        List<Student> students =
                Roster.of(arguments.operands().stream().map(Arguments::path).toList(), scratch, feedback::isOurs);
        List<String> keys = students.stream().map(this::keyOf).toList();
        int checked = 0;
        try (Pool pool = new Pool()) {
            List<Optional<Marks.Mark>> standing = IntStream.range(0, keys.size())
                    .mapToObj(i -> feedback.standing(students.get(i), keys.get(i)))
                    .toList();
            List<Integer> changed = IntStream.range(0, keys.size())
                    .filter(i -> standing.get(i).isEmpty())
                    .boxed()
                    .toList();
            // Each is let go once it is written, so that a large class takes no more memory than a small one.
            Deque<Future<Feedback.Sheet>> waiting =
                    new ArrayDeque<>(pool.submit(changed, i -> () -> mark(students.get(i), keys.get(i))));
            for (int i = 0; i < students.size(); i++) {
                terminal.showLiveLine(terminal.messages.get("progress.file", i + 1, students.size()));
                Student student = students.get(i);
                checked += standing.get(i).isEmpty() ? 1 : 0;
                add(standing.get(i).orElseGet(() -> write(student, Pool.await(waiting.removeFirst()))));
            }
        } finally {
            if (!arguments.has("json") && !rows.isEmpty()) {
                terminal.println(new ClassTable(rows, terminal.messages).text());
            }
            feedback.finish(checker.settings.reveal());
            changes.forEach(terminal::warn);
        }
        if (checked < students.size()) {
            terminal.warn("class.unchanged", checked, students.size() - checked);
        }
        return rows.stream()
                        .allMatch(row -> row.standing() == Row.Standing.PASSED || row.standing() == Row.Standing.NOBODY)
                ? Exit.FINE
                : Exit.FAILED;
    }

    private String keyOf(Student student) {
        String content = student.solution()
                .map(file -> {
                    try (InputStream in = Files.newInputStream(file)) {
                        return DigestUtils.sha256Hex(in);
                    } catch (IOException unreadable) {
                        return unreadable.toString();
                    }
                })
                .orElse("");
        return DigestUtils.sha256Hex(List.of(
                        content,
                        student.file(),
                        student.note(),
                        checker.fingerprint(),
                        arguments.has("html"),
                        arguments.has("save"))
                .toString());
    }

    private Marks.Mark write(Student student, Feedback.Sheet sheet) {
        Row row = sheet.mark().row();
        feedback.write(student, sheet)
                .filter(old -> old.verdict().isEmpty()
                        ? !old.row().verdict().equals(row.verdict())
                        : !old.verdict().equals(sheet.mark().verdict()))
                .ifPresent(old -> changes.add(
                        Message.of("class.changed", student.name(), old.row().verdict(), row.verdict())));
        return sheet.mark();
    }

    private void add(Marks.Mark mark) {
        rows.add(mark.row());
        if (arguments.has("json")) {
            terminal.println(mark.json());
        }
    }

    private Feedback.Sheet mark(Student student, String key) throws IOException {
        Messages messages = terminal.messages;
        Optional<Path> source = student.solution();
        try {
            Path file = Submission.asSource(
                    source.orElseThrow(
                            () -> new UserError("text", student.note().orElseThrow())),
                    scratch);
            source = Optional.of(file);
            Report report = checker.check(file, new Check.Listener() {
                @Override
                public void warn(Message warning) {
                    terminal.warn("file.problem", student.name(), warning);
                }
            });
            List<Message> notes = student.note().stream().toList();
            ReportView view = new ReportView(report, messages);
            return new Feedback.Sheet(
                    markOf(
                            student,
                            Row.of(student.name(), student.file(), report, notes, messages),
                            key,
                            report.verdict().toString(),
                            checker.json(report, student.file(), file)),
                    view.studentPage(student.name(), notes).html(),
                    Messages.printable(student.name()) + "\n\n"
                            + notes.stream()
                                    .map(note -> note.in(messages) + "\n\n")
                                    .collect(Collectors.joining()) + view.text() + "\n",
                    Keepsakes.of(report, file));
        } catch (UserError unbuilt) {
            return unmarked(student, key, unbuilt.message().in(messages), source);
        }
    }

    private Feedback.Sheet unmarked(Student student, String key, String reason, Optional<Path> source) {
        Messages messages = terminal.messages;
        String verdict =
                messages.get(source.isEmpty() && student.isStudent() ? "verdict.no-program" : "verdict.not-built");
        String note = student.note()
                .filter(words -> source.isPresent())
                .map(words -> words.in(messages))
                .orElse("");
        Row row = new Row(
                student.name(),
                student.file(),
                verdict,
                "",
                gist(reason),
                "",
                "",
                "",
                note,
                student.isStudent() ? Row.Standing.UNMARKED : Row.Standing.NOBODY);
        List<Part> parts = new ArrayList<>(List.of(new Part.Verbatim(reason)));
        source.filter(file ->
                        Submission.isIn(file.toString()) && file.toFile().length() < 1 << 20 && Files.isReadable(file))
                .map(file -> SourceFile.read(file).text().lines().toList())
                .ifPresent(lines -> parts.add(new Part.Source(lines, 1, lines.size(), Set.of())));
        String heading = Messages.printable(student.name()) + ": " + verdict;
        return new Feedback.Sheet(
                markOf(student, row, key, "not-built", Json.ofUnchecked(student.file(), reason)),
                new Page(heading, parts, List.of(), messages).html(),
                heading + "\n\n" + reason + "\n",
                Map.of());
    }

    private Marks.Mark markOf(Student student, Row row, String key, String verdict, String json) {
        return new Marks.Mark(row, key, verdict, checker.settings.reveal(), student.slug() + ".html", json);
    }

    /** The line that names the error. Python's comes last, and a compiler's first. */
    private static String gist(String reason) {
        String line = reason.lines()
                .filter(each -> each.matches(".*(error|Error)\\b.*"))
                .findFirst()
                .orElse(reason.lines().findFirst().orElse(""))
                .replaceFirst("^[^:\\s]+\\.\\w+: ", "")
                .strip();
        return line.length() > LONGEST_REASON ? line.substring(0, LONGEST_REASON) + "..." : line;
    }
}
