package maxtile.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import maxtile.errors.SystemFault;
import maxtile.errors.UserError;
import maxtile.replay.Page;

/** A file that a command writes: whole or not at all, and over nothing but an earlier page. */
final class OutputFile {
    private final String name;
    private final boolean isPage;

    /** Refuses a bad place at once, so that no long search is wasted. */
    private OutputFile(String name, boolean isPage) {
        this.name = name;
        this.isPage = isPage;
        try {
            Path folder = target().getParent();
            if (folder == null || !Files.isDirectory(folder)) {
                throw new UserError("page.no-folder", name);
            }
            if (!Files.isWritable(folder)) {
                throw SystemFault.ofFile("error.write", name, new AccessDeniedException(name));
            }
        } catch (IOException unreadable) {
            throw UserError.ofFile(name, unreadable);
        }
    }

    static OutputFile page(String name) {
        return new OutputFile(name, true);
    }

    static OutputFile fresh(String name) {
        return new OutputFile(name, false);
    }

    /** Removes the pages of such names that maxtile wrote in a folder. */
    static void removePages(Path folder, Predicate<String> hasName) {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                if (hasName.test(String.valueOf(file.getFileName()))
                        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && isSigned(file)) {
                    Files.delete(file);
                }
            }
        } catch (IOException unwritable) {
            throw SystemFault.ofFile("error.write", folder, unwritable);
        }
    }

    void write(String text) {
        write(text.getBytes(StandardCharsets.UTF_8));
    }

    void write(byte[] bytes) {
        // After Ctrl-C the flag is set, and it would close the file.
        boolean interrupted = Thread.interrupted();
        try {
            Path target = target();
            Path draft = target.resolveSibling(".maxtile-" + UUID.randomUUID());
            try {
                Files.write(draft, bytes, StandardOpenOption.CREATE_NEW);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException unwritable) {
            throw SystemFault.ofFile("error.write", name, unwritable);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Path target() throws IOException {
        Path path = Arguments.path(name).toAbsolutePath();
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return path;
        }
        if (!isPage || !Files.isRegularFile(path) || !isSigned(path)) {
            throw new UserError(isPage ? "page.not-ours" : "tests.exists", name);
        }
        return path.toRealPath();
    }

    private static boolean isSigned(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(Page.SIGNATURE.length()), StandardCharsets.UTF_8).equals(Page.SIGNATURE);
        }
    }
}
