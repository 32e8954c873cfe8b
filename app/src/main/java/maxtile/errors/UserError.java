package maxtile.errors;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import maxtile.messages.Message;
import maxtile.messages.Messages;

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
        return new UserError("file.problem", file, reason(cause));
    }

    /** Why, in words and with no class's name. */
    public static Object reason(IOException cause) {
        if (cause instanceof NoSuchFileException || cause instanceof AccessDeniedException) {
            return Message.of(cause instanceof NoSuchFileException ? "reason.missing" : "reason.denied");
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null
                ? Message.of("reason.unknown")
                : reason.equals("Is a directory") ? Message.of("reason.folder") : reason;
    }

    public Message message() {
        return message;
    }
}
