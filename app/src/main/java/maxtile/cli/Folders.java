package maxtile.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import maxtile.errors.UserError;

/** Operands that may be a file or a folder of files. */
final class Folders {
    private Folders() {}

    static boolean isFolder(String operand) {
        return Files.isDirectory(Arguments.path(operand));
    }

    /**
     * A file as it is, or all files at any depth in a folder, by name. Hidden ones are left out. A path keeps a name's
     * bytes, even if they are no text.
     */
    static List<Path> expand(String operand, Predicate<String> wantedName, String keyIfNone) {
        if (!isFolder(operand)) {
            if (!operand.equals("-") && !Files.exists(Arguments.path(operand))) {
                throw UserError.ofFile(operand, new NoSuchFileException(operand));
            }
            return List.of(Arguments.path(operand));
        }
        Path folder = Arguments.path(operand);
        try (Stream<Path> entries = Files.walk(folder.toRealPath())) {
            List<Path> files = entries.filter(Files::isRegularFile)
                    .map(folder.toRealPath()::relativize)
                    .filter(file -> !(File.separator + file).contains(File.separator + "."))
                    .map(folder::resolve)
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
            if (files.stream().map(Path::toString).noneMatch(wantedName)) {
                throw new UserError(keyIfNone, operand);
            }
            return files;
        } catch (IOException unreadable) {
            throw UserError.ofFile(operand, unreadable);
        } catch (UncheckedIOException unreadable) {
            throw UserError.ofFile(operand, Objects.requireNonNull(unreadable.getCause()));
        }
    }
}
