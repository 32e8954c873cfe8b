package maxtile.messages;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Bad usage or bad input: something that the user can put right. */
public final class UserError extends RuntimeException {
    private final Message message;

    /** The key and values are as for {@link Messages#get}. */
    public UserError(String key, Object... values) {
        super(key);
        message = Message.of(key, values);
    }

    /** A file could not be read or written. */
    public static UserError ofFile(Object file, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return new UserError("file.missing", file);
        }
        if (cause instanceof AccessDeniedException) {
            return new UserError("file.denied", file);
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        if ("Is a directory".equals(reason)) {
            return new UserError("file.folder", file);
        }
        return new UserError("file.problem", file, reason == null ? cause.toString() : reason);
    }

    public Message message() {
        return message;
    }
}
