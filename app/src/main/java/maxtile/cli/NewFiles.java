package maxtile.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import maxtile.errors.SystemFault;
import maxtile.errors.UserError;
import org.jspecify.annotations.Nullable;

/** Writes several files into a folder: all or none, and over nothing. */
final class NewFiles {
    private NewFiles() {}

    static void requireRoom(Path folder, Collection<String> names) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new UserError("tests.exists", folder);
        }
        for (String name : names) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new UserError("tests.exists", folder.resolve(name));
            }
        }
    }

    static Map<String, byte[]> inUtf8(Map<String, String> texts) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        texts.forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
        return files;
    }

    /** Each file by its relative name. */
    static void write(Path folder, Map<String, byte[]> files) {
        requireRoom(folder, files.keySet());
        Deque<Path> made = new ArrayDeque<>();
        // After Ctrl-C the flag is set, and it would close the files.
        boolean interrupted = Thread.interrupted();
        try {
            createFolder(folder, made);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                createFolder(path.getParent(), made);
                made.push(Files.createFile(path));
                Files.write(path, file.getValue());
            }
        } catch (IOException unwritable) {
            made.forEach(path -> path.toFile().delete());
            throw unwritable instanceof FileAlreadyExistsException taken
                    ? new UserError("tests.exists", String.valueOf(taken.getFile()))
                    : SystemFault.ofFile("error.write", folder, unwritable);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void createFolder(@Nullable Path folder, Deque<Path> made) throws IOException {
        if (folder != null && !Files.isDirectory(folder)) {
            createFolder(folder.getParent(), made);
            made.push(Files.createDirectory(folder));
        }
    }
}
