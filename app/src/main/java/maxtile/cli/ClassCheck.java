package maxtile.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.contest.Stopped;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.replay.Page;
import maxtile.replay.Part;
import maxtile.report.ClassTable;
import maxtile.report.Json;
import maxtile.report.ReportView;
import maxtile.toolchain.Language;

/** {@code maxtile check} for several files: a row for each, and on request a page and a folder for each. */
final class ClassCheck {
    private static final String INDEX = "index.html";
    private static final int LONGEST_REASON = 100;

    private final Terminal terminal;
    private final Arguments arguments;
    private final ClassTable table;
    private final BiFunction<Path, Check.Listener, Report> checker;
    private final Optional<Path> pages;
    private final Optional<Path> saved;
    private final List<String> links = new ArrayList<>();

    ClassCheck(
            Terminal terminal,
            Arguments arguments,
            ClassTable table,
            BiFunction<Path, Check.Listener, Report> checker) {
        this.terminal = terminal;
        this.arguments = arguments;
        this.table = table;
        this.checker = checker;
        pages = Optional.ofNullable(arguments.text("html")).map(Arguments::path);
        saved = Optional.ofNullable(arguments.text("save")).map(Arguments::path);
    }

    /** What has been checked is shown even if the rest is cut short. */
    int run() {
        List<Path> files = arguments.operands().stream()
                .flatMap(operand -> Folders.expand(operand, ClassCheck::isSource, "check.no-sources").stream())
                .toList();
        List<String> names = IntStream.range(0, files.size())
                .mapToObj(i -> plainName(i + 1, files.size(), files.get(i)))
                .toList();
        saved.ifPresent(folder -> NewFiles.requireRoom(folder, names));
        pages.ifPresent(folder -> NewFiles.write(folder, Map.of()));
        Optional<OutputFile> index =
                pages.map(folder -> OutputFile.page(folder.resolve(INDEX).toString()));
        names.forEach(this::page);
        // An earlier check's pages may give more away than this one's.
        pages.ifPresent(folder -> OutputFile.removePages(folder, name -> name.matches("\\d+-.*\\.html")));
        boolean allPassed = true;
        try {
            for (int i = 0; i < files.size(); i++) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new Stopped();
                }
                allPassed &= addRow(files.get(i), names.get(i), Message.of("progress.file", i + 1, files.size()));
            }
        } finally {
            if (!arguments.has("json") && table.rows().size() > 1) {
                terminal.println(table.text());
            }
            index.ifPresent(file -> file.write(table.index(links).html(table.text())));
        }
        return allPassed ? Exit.FINE : Exit.FAILED;
    }

    private static boolean isSource(String name) {
        return Language.of(name).isPresent();
    }

    /** A name that any file system and any link takes. The number keeps the order, and namesakes apart. */
    private static String plainName(int number, int count, Path file) {
        String name = String.valueOf(file.getFileName()).replaceAll("[^\\p{L}\\p{N}._-]", "_");
        String zeros = "0"
                .repeat(Integer.toString(count).length()
                        - Integer.toString(number).length());
        return zeros + number + "-" + name.substring(0, Math.min(name.length(), 60));
    }

    private Optional<OutputFile> page(String name) {
        return pages.map(
                folder -> OutputFile.page(folder.resolve(name + ".html").toString()));
    }

    private boolean addRow(Path file, String name, Message position) {
        try {
            Report report = checker.apply(file, new Check.Listener() {
                @Override
                public void warn(Message warning) {
                    terminal.warn("file.problem", file, warning);
                }

                @Override
                public void progress(Message stage) {
                    terminal.showLiveLine(terminal.messages.get("file.problem", position, stage));
                }
            });
            table.add(file.toString(), report);
            publish(name, Json.of(report, file.toString()), new ReportView(report, terminal.messages).studentPage());
            if (report.failure().isPresent()) {
                saved.ifPresent(folder -> NewFiles.write(folder.resolve(name), Keepsakes.of(report, file)));
            }
            return report.failure().isEmpty();
        } catch (UserError unbuilt) {
            String reason = unbuilt.message().in(terminal.messages);
            boolean isStudents =
                    isSource(file.toString()) || arguments.operands().contains(file.toString());
            table.addUnchecked(file.toString(), gist(reason, file), isStudents);
            publish(
                    name,
                    Json.ofUnchecked(file.toString(), reason),
                    new Page(
                                    file.getFileName() + ": " + terminal.messages.get("verdict.not-built"),
                                    List.of(new Part.Words(reason)),
                                    List.of(),
                                    terminal.messages)
                            .html(reason));
            return !isStudents;
        }
    }

    private void publish(String name, String json, String html) {
        if (arguments.has("json")) {
            terminal.println(json);
        }
        links.add(name + ".html");
        page(name).ifPresent(file -> file.write(html));
    }

    /** The line that names the error. Python's comes last, and a compiler's first. */
    private static String gist(String reason, Path file) {
        String line = reason.lines()
                .filter(each -> each.matches(".*(error|Error)\\b.*"))
                .findFirst()
                .orElse(reason.lines().findFirst().orElse(""))
                .replace(file.getFileName() + ": ", "")
                .strip();
        return line.length() > LONGEST_REASON ? line.substring(0, LONGEST_REASON) + "..." : line;
    }
}
