package maxtile.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.diagnosis.Reveal;
import maxtile.errors.UserError;
import maxtile.report.ClassTable;
import maxtile.report.Row;
import maxtile.roster.Student;

/** What a class's marking writes: a page and its text for each student, an index, saved folders and the spreadsheet. */
final class Feedback {
    /** @param saved each file by its relative name */
    record Sheet(Marks.Mark mark, String html, String text, Map<String, byte[]> saved) {}

    private static final String INDEX = "index.html";
    private static final String MARKS = ".maxtile-marks.json";

    private final Terminal terminal;
    private final Optional<Path> pages;
    private final Optional<Path> saved;
    private final Optional<Path> csv;
    private final Marks marks;

    /** Refuses a place that is taken, before a check is spent on it. */
    Feedback(Terminal terminal, Arguments arguments) {
        this.terminal = terminal;
        pages = arguments.pathOf("html");
        saved = arguments.pathOf("save");
        csv = arguments.pathOf("csv");
        Stream.of(pages, saved).flatMap(Optional::stream).forEach(folder -> NewFiles.requireRoom(folder, List.of()));
        marks = new Marks(Stream.of(
                        pages.map(folder -> folder.resolve(MARKS)),
                        saved.map(folder -> folder.resolve(MARKS)),
                        csv.map(file -> file.resolveSibling("." + file.getFileName() + MARKS)))
                .flatMap(Optional::stream)
                .distinct()
                .toList());
        csv.filter(file -> !marks.mayWrite(nameOf(file), file)).ifPresent(file -> {
            throw new UserError(marks.files(nameOf(file)).isEmpty() ? "tests.exists" : "class.edited", file);
        });
        pages.ifPresent(folder -> NewFiles.write(folder, Map.of()));
        csv.ifPresent(OutputFile::own);
        pages.map(folder -> folder.resolve(INDEX)).ifPresent(index -> {
            if (!marks.mayWrite("pages/" + INDEX, index)) {
                throw new UserError("page.not-ours", index);
            }
            NumberedPages.in(index, terminal.messages).forEach(marks::put);
        });
    }

    private static String nameOf(Path csv) {
        return "csv/" + csv.getFileName();
    }

    boolean isOurs(Path path) {
        return Stream.of(pages, saved, csv)
                .flatMap(Optional::stream)
                .anyMatch(own -> own.toAbsolutePath()
                        .normalize()
                        .equals(path.toAbsolutePath().normalize()));
    }

    /** The earlier result, if nothing that it rests on has changed and its files are still there. */
    Optional<Marks.Mark> standing(Student student, String key) {
        return marks.of(student.name())
                .filter(mark -> mark.key().equals(key)
                        && pages.stream()
                                .allMatch(folder -> Stream.of(".html", ".txt")
                                        .allMatch(ending -> Files.exists(folder.resolve(student.slug() + ending))))
                        && saved.stream()
                                .allMatch(folder -> mark.row().standing() != Row.Standing.FAILED
                                        || Files.exists(folder.resolve(student.slug()))));
    }

    /** Returns the mark that it replaces. */
    Optional<Marks.Mark> write(Student student, Sheet sheet) {
        Optional<Marks.Mark> numbered = marks.all().stream()
                .filter(mark -> mark.key().isEmpty() && mark.row().file().equals(student.file()))
                .findFirst();
        Optional<Marks.Mark> before = marks.of(student.name()).or(() -> numbered);
        numbered.ifPresent(marks::remove);
        pages.ifPresent(folder -> {
            numbered.filter(old -> marks.mayWrite("", folder.resolve(old.page())))
                    .ifPresent(old -> marks.delete("", folder.resolve(old.page())));
            replace("pages/", folder, student.slug() + ".html", sheet.html.getBytes(StandardCharsets.UTF_8));
            replace("pages/", folder, student.slug() + ".txt", sheet.text.getBytes(StandardCharsets.UTF_8));
        });
        saved.ifPresent(folder -> {
            for (String name : marks.files("saved/" + student.slug() + "/")) {
                Path file = folder.resolve(name.substring("saved/".length()));
                if (file.normalize().startsWith(folder.normalize()) && marks.mayWrite(name, file)) {
                    marks.delete(name, file);
                }
            }
            sheet.saved.forEach((name, bytes) -> replace("saved/", folder, student.slug() + "/" + name, bytes));
        });
        marks.put(sheet.mark);
        return before;
    }

    private void replace(String kind, Path folder, String name, byte[] bytes) {
        if (marks.mayWrite(kind + name, folder.resolve(name))) {
            marks.write(kind + name, folder.resolve(name), bytes);
        } else {
            terminal.warn("class.left-alone", folder.resolve(name));
        }
    }

    /** The index and the spreadsheet keep the students of earlier markings. */
    void finish(Reveal asked) {
        List<Marks.Mark> all = marks.all();
        ClassTable table = new ClassTable(all.stream().map(Marks.Mark::row).toList(), terminal.messages);
        try {
            pages.ifPresent(folder -> replace(
                    "pages/",
                    folder,
                    INDEX,
                    table.index(all.stream().map(Marks.Mark::page).toList()).getBytes(StandardCharsets.UTF_8)));
            csv.filter(file -> !all.isEmpty())
                    .ifPresent(file -> replace(
                            "csv/",
                            file.resolveSibling(""),
                            String.valueOf(file.getFileName()),
                            Spreadsheet.of(table.cells()).getBytes(StandardCharsets.UTF_8)));
        } finally {
            marks.save();
        }
        List<String> telling = all.stream()
                .filter(mark -> !asked.includes(mark.reveal()) && mark.row().standing() == Row.Standing.FAILED)
                .map(mark -> pages.isPresent() ? mark.page() : mark.row().student())
                .toList();
        if (!telling.isEmpty()) {
            terminal.warn("class.reveals-more", asked, telling);
        }
    }
}
