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
import maxtile.errors.SystemFault;
import maxtile.errors.UserError;
import maxtile.replay.Page;

/** A file that a command writes: whole or not at all, and over nothing that is not its own. */
final class OutputFile {
    private enum Replaces {
        NOTHING,
        PAGE,
        ANYTHING
    }

    private final String name;
    private final Replaces replaces;

    /** Refuses a bad place at once, so that no long search is wasted. */
    private OutputFile(String name, Replaces replaces) {
        this.name = name;
        this.replaces = replaces;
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
        return new OutputFile(name, Replaces.PAGE);
    }

    static OutputFile fresh(String name) {
        return new OutputFile(name, Replaces.NOTHING);
    }

    /** One that is known to be ours to replace. */
    static OutputFile own(Path file) {
        return new OutputFile(file.toString(), Replaces.ANYTHING);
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
        if (replaces == Replaces.ANYTHING || !Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return path;
        }
        boolean isPage = replaces == Replaces.PAGE;
        if (!isPage || !Files.isRegularFile(path) || !isSigned(path)) {
            throw new UserError(isPage ? "page.not-ours" : "tests.exists", name);
        }
        return path.toRealPath();
    }

    static boolean isSigned(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(Page.SIGNATURE.length()), StandardCharsets.UTF_8).equals(Page.SIGNATURE);
        }
    }
}
