package maxtile.roster;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import maxtile.errors.UserError;
import org.apache.commons.io.input.BoundedInputStream;
import org.eclipse.jgit.util.RawParseUtils;

/**
 * Lists a folder or a zip, with the zips inside it. What could be a program is unpacked into the scratch folder under
 * numbers of our own, so no name in an archive is ever a path.
 */
final class Download {
    static final int MOST_MEGABYTES = 512;
    static final int MOST_ENTRIES = 200_000;
    static final int DEEPEST_ARCHIVE = 3;

    private static final Charset KOREAN = Charset.forName("MS949");

    private final Path scratch;
    private final Predicate<Path> isOurs;
    private final Map<String, Path> folders = new HashMap<>();
    private long bytesLeft = (long) MOST_MEGABYTES << 20;
    private int entriesLeft = MOST_ENTRIES;

    /** What the check itself writes is left out. */
    Download(Path scratch, Predicate<Path> isOurs) {
        this.scratch = scratch;
        this.isOurs = isOurs;
    }

    static boolean isArchive(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** By name. A path keeps a name's bytes, even if they are no text. */
    List<Handed> ofFolder(Path folder, List<String> above) throws IOException {
        List<Handed> files = new ArrayList<>();
        try (Stream<Path> listed = Files.list(folder)) {
            for (Path path : listed.sorted(Comparator.comparing(Path::toString)).toList()) {
                List<String> names = with(above, String.valueOf(path.getFileName()));
                if (Handed.isOfTools(names.get(above.size()))
                        || isOurs.test(path)
                        || Files.exists(path.resolve("pyvenv.cfg"))) {
                    continue;
                }
                if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    List<Handed> inside = ofFolder(path, names);
                    files.addAll(
                            inside.isEmpty()
                                    ? List.of(new Handed(
                                            with(names, ""), path.toString(), Optional.empty(), Optional.empty()))
                                    : inside);
                } else if (Files.isRegularFile(path)) {
                    files.addAll(ofFile(new Handed(names, path.toString(), Optional.of(path), Optional.empty()), 0));
                }
            }
        }
        return files;
    }

    /** An archive that cannot be opened stays one file, with the reason. */
    List<Handed> ofFile(Handed file, int depth) throws IOException {
        if (!isArchive(file.name()) || file.content().isEmpty()) {
            return List.of(file);
        }
        try {
            List<Handed> inside = ofArchive(file, depth + 1);
            return inside.isEmpty() ? List.of(file) : inside;
        } catch (UserError refused) {
            return List.of(new Handed(file.names(), file.shown(), Optional.empty(), Optional.of(refused.message())));
        }
    }

    private List<Handed> ofArchive(Handed archive, int depth) throws IOException {
        // Names with no mark of UTF-8 come as their bytes.
        try (ZipFile zip = new ZipFile(archive.content().orElseThrow().toFile(), StandardCharsets.ISO_8859_1)) {
            if (depth > DEEPEST_ARCHIVE || zip.size() > entriesLeft) {
                throw tooLarge(archive);
            }
            Map<ZipEntry, List<String>> entries = new LinkedHashMap<>();
            zip.stream()
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .forEach(entry -> entries.put(entry, namesOf(entry)));
            entries.values().removeIf(names -> names.isEmpty() || names.stream().anyMatch(Handed::isOfTools));
            long bytes = entries.keySet().stream()
                    .filter(Download::isWanted)
                    .mapToLong(entry -> Math.min(bytesLeft + 1, Math.max(0, entry.getSize())))
                    .sum();
            if (bytes > bytesLeft) {
                throw tooLarge(archive);
            }
            bytesLeft -= bytes;
            entriesLeft -= zip.size();
            List<Handed> files = new ArrayList<>();
            for (Map.Entry<ZipEntry, List<String>> entry : entries.entrySet()) {
                List<String> names = Stream.concat(archive.names().stream(), entry.getValue().stream())
                        .toList();
                Handed file = new Handed(
                        entry.getKey().isDirectory() ? with(names, "") : names,
                        archive.shown() + "/" + String.join("/", entry.getValue()),
                        Optional.empty(),
                        Optional.empty());
                files.addAll(
                        isWanted(entry.getKey()) ? ofFile(unpacked(zip, entry.getKey(), file), depth) : List.of(file));
            }
            return files;
        } catch (ZipException | EOFException | IllegalArgumentException broken) {
            throw new UserError("class.bad-archive", archive.name(), String.valueOf(broken.getMessage()));
        }
    }

    private static boolean isWanted(ZipEntry entry) {
        return !entry.isDirectory() && (isArchive(entry.getName()) || Submission.mayBeIn(entry.getName()));
    }

    private static UserError tooLarge(Handed archive) {
        return new UserError("class.large-archive", archive.name(), MOST_MEGABYTES, MOST_ENTRIES, DEEPEST_ARCHIVE);
    }

    private static List<String> namesOf(ZipEntry entry) {
        String name = entry.getName();
        String text = name.chars().allMatch(symbol -> symbol <= 0xFF)
                ? RawParseUtils.decode(KOREAN, name.getBytes(StandardCharsets.ISO_8859_1))
                : name;
        return Arrays.stream(text.split("[/\\\\]", -1))
                .filter(part -> !part.matches("\\.{0,2}"))
                .map(Download::composed)
                .toList();
    }

    /** No more is read than the entry says that it has. */
    private Handed unpacked(ZipFile zip, ZipEntry entry, Handed file) throws IOException {
        String place = file.shown().substring(0, file.shown().lastIndexOf('/'));
        Path folder = Files.createDirectories(
                folders.computeIfAbsent(place, same -> scratch.resolve("unpacked-" + folders.size())));
        Path copy = folder.resolve(Student.plain(file.name()));
        try (InputStream in = BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setMaxCount(Math.max(0, entry.getSize()))
                .get()) {
            copy = Files.exists(copy)
                    ? Files.createTempDirectory(folder, "").resolve(Student.plain(file.name()))
                    : copy;
            Files.copy(in, copy);
        }
        return new Handed(file.names(), file.shown(), Optional.of(copy), Optional.empty());
    }

    private static List<String> with(List<String> names, String last) {
        return Stream.concat(names.stream(), Stream.of(composed(last))).toList();
    }

    /** A Mac spells each syllable of Hangul in its letters. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
