package maxtile.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import maxtile.messages.UserError;
import maxtile.replay.Page;

/** Where {@code --html} writes: whole or not at all, and over nothing but an earlier page. */
final class PageFile {
    private final String name;

    /** Refuses a bad place at once, so that no long search is wasted. */
    PageFile(String name) {
        this.name = name;
        try {
            Path folder = target().getParent();
            if (folder == null || !Files.isDirectory(folder)) {
                throw new UserError("page.no-folder", name);
            }
            if (!Files.isWritable(folder)) {
                throw new UserError("file.denied", name);
            }
        } catch (IOException unreadable) {
            throw UserError.ofFile(name, unreadable);
        }
    }

    void write(String page) {
        // After Ctrl-C the flag is set, and it would close the file.
        boolean interrupted = Thread.interrupted();
        try {
            Path target = target();
            Path draft = target.resolveSibling(".maxtile-" + UUID.randomUUID());
            try {
                Files.writeString(draft, page, StandardOpenOption.CREATE_NEW);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException unwritable) {
            throw UserError.ofFile(name, unwritable);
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
        if (!Files.isRegularFile(path) || !isPage(path)) {
            throw new UserError("page.not-ours", name);
        }
        return path.toRealPath();
    }

    private static boolean isPage(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(Page.SIGNATURE.length()), StandardCharsets.UTF_8).equals(Page.SIGNATURE);
        }
    }
}
