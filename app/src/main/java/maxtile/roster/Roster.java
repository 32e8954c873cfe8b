package maxtile.roster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import maxtile.errors.UserError;
import maxtile.messages.Message;

/** Who is in a class: each loose file, folder and archive at the top of what was handed in. */
public final class Roster {
    /** What a teacher keeps beside the programs. */
    private static final Pattern NOTES =
            Pattern.compile("(?is).*\\.(txt|md|in|out|ans|csv|tsv|json|html?|ini|db)|.*(readme|notes|problem|문제|안내).*");

    /** What Moodle adds to a student's name. */
    private static final String SITE_SUFFIX = "_assignsubmission_\\w+?_?$";

    private static final int MOST_RIVALS_NAMED = 3;

    private Roster() {}

    public static boolean isClass(Path operand) {
        return Files.isDirectory(operand) || Download.isArchive(operand.toString());
    }

    /** With several operands, an archive is one student's. Paths of which the test holds are the check's own output. */
    public static List<Student> of(List<Path> operands, Path scratch, Predicate<Path> isOurs) {
        Download download = new Download(scratch, isOurs);
        List<Student> students = new ArrayList<>();
        for (Path operand : operands) {
            try {
                List<Student> found = Files.isDirectory(operand)
                        ? among(download.ofFolder(operand, List.of()))
                        : ofFile(operand, download, operands.size() == 1);
                if (found.stream().noneMatch(Student::isStudent)) {
                    throw new UserError("check.no-sources", operand);
                }
                students.addAll(found);
            } catch (IOException unreadable) {
                throw UserError.ofFile(operand, unreadable);
            }
        }
        return apart(students);
    }

    private static List<Student> ofFile(Path file, Download download, boolean isAlone) throws IOException {
        String name = String.valueOf(file.toRealPath().getFileName());
        List<Handed> files = download.ofFile(
                new Handed(
                        List.of(String.valueOf(file.getFileName())),
                        file.toString(),
                        Optional.of(file),
                        Optional.empty()),
                0);
        if (isAlone) {
            files.get(0)
                    .trouble()
                    .filter(refusal -> files.get(0).names().size() == 1)
                    .ifPresent(refusal -> {
                        throw new UserError("text", refusal);
                    });
            return among(files.stream()
                    .filter(each -> each.names().size() > 1)
                    .map(Handed::withoutTop)
                    .toList());
        }
        Student student = student(files);
        // Everyone's is called so, and its folder says whose it is.
        Path folder = file.toRealPath().getParent();
        boolean isCommon = name.matches("(?i)(main|solution)\\.\\w+") && folder != null && folder.getFileName() != null;
        return List.of(new Student(
                isCommon
                        ? String.valueOf(Objects.requireNonNull(folder).getFileName())
                                .replaceFirst(SITE_SUFFIX, "")
                        : student.name(),
                student.file(),
                student.solution(),
                student.note(),
                true));
    }

    /** A folder or an archive that only holds the whole class is looked through. */
    private static List<Student> among(List<Handed> files) {
        Map<String, List<Handed>> tops = new LinkedHashMap<>();
        files.forEach(file -> tops.computeIfAbsent(file.names().get(0), same -> new ArrayList<>())
                .add(file));
        Set<String> inside = files.stream()
                .filter(file -> file.names().size() > 1)
                .map(file -> file.names().get(1))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
        boolean isWrapper = tops.size() == 1
                && inside.size() > 1
                && inside.stream()
                        .noneMatch(name -> Handed.isOfAProject(name) || name.matches("(?i)(main|solution)\\..*"));
        return isWrapper
                ? among(files.stream()
                        .map(Handed::withoutTop)
                        .filter(file -> !file.names().get(0).isEmpty())
                        .toList())
                : tops.values().stream().map(Roster::student).toList();
    }

    private static Student student(List<Handed> files) {
        Handed first = files.get(0);
        String name = first.names().get(0).replaceFirst("(?i)\\.zip$", "").replaceFirst(SITE_SUFFIX, "");
        if (first.names().size() == 1 && !Download.isArchive(first.name())) {
            boolean isStudent = Submission.isIn(first.name())
                    || !NOTES.matcher(first.name()).matches()
                    || (first.name().endsWith(".txt") && first.content().isPresent() && Submission.signsIn(first) > 2);
            return new Student(
                    name,
                    first.shown(),
                    first.content(),
                    first.content().isPresent()
                            ? Optional.empty()
                            : Optional.of(Message.of("check.unknown-language", name)),
                    isStudent);
        }
        List<Handed> solutions = Submission.among(files);
        if (solutions.isEmpty()) {
            List<String> names = files.stream()
                    .filter(file -> !file.isBuilt() && !file.name().isEmpty())
                    .map(Handed::name)
                    .limit(MOST_RIVALS_NAMED)
                    .toList();
            Message why = files.stream()
                    .flatMap(file -> file.trouble().stream())
                    .findFirst()
                    .orElse(Message.of(names.isEmpty() ? "class.empty" : "class.no-program", names));
            return new Student(name, placeOf(first), Optional.empty(), Optional.of(why), true);
        }
        List<String> rivals = solutions.stream()
                .map(file -> String.join("/", file.withoutTop().names()))
                .limit(1 + MOST_RIVALS_NAMED)
                .toList();
        return new Student(
                name,
                solutions.get(0).shown(),
                solutions.get(0).content(),
                Optional.of(Message.of("class.taken", rivals.get(0), rivals.subList(1, rivals.size())))
                        .filter(note -> rivals.size() > 1),
                true);
    }

    private static String placeOf(Handed file) {
        String shown = file.shown();
        for (int i = file.name().isEmpty() ? 2 : 1; i < file.names().size(); i++) {
            shown = shown.substring(0, Math.max(shown.lastIndexOf('/'), shown.lastIndexOf(File.separatorChar)));
        }
        return shown;
    }

    /** Namesakes go by their whole paths. Some file systems do not tell capitals apart. */
    private static List<Student> apart(List<Student> students) {
        Map<String, Long> counts = students.stream()
                .collect(Collectors.groupingBy(
                        student -> student.slug().toLowerCase(Locale.ROOT), Collectors.counting()));
        return students.stream()
                .distinct()
                .map(student -> counts.getOrDefault(student.slug().toLowerCase(Locale.ROOT), 0L) > 1
                        ? student.named(student.file())
                        : student)
                .toList();
    }
}
