package maxtile.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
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

    /** A file as it is, or the wanted files at any depth in a folder, by name. Hidden ones are left out. */
    static List<String> expand(String operand, Predicate<String> wantedName, String keyIfNone) {
        if (!isFolder(operand)) {
            if (!operand.equals("-") && !Files.exists(Arguments.path(operand))) {
                throw UserError.ofFile(operand, new NoSuchFileException(operand));
            }
            return List.of(operand);
        }
        Path folder = Arguments.path(operand);
        try (Stream<Path> entries = Files.walk(folder.toRealPath())) {
            List<String> files = entries.filter(Files::isRegularFile)
                    .map(folder.toRealPath()::relativize)
                    .filter(file ->
                            wantedName.test(file.toString()) && !(File.separator + file).contains(File.separator + "."))
                    .map(file -> folder.resolve(file).toString())
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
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
