package maxtile.errors;

import java.io.IOException;
import maxtile.messages.Message;
import maxtile.messages.Messages;

/** The machine would not do its part, as when a disk is full. That is no fault of the input or of a checked program. */
public final class SystemFault extends RuntimeException {
    private final Message message;

    /** The key and values are as for {@link Messages#get}. */
    public SystemFault(String key, Object... values) {
        super(key);
        message = Message.of(key, values);
    }

    public static SystemFault ofFile(String key, Object file, IOException cause) {
        return new SystemFault(key, file, UserError.reason(cause));
    }

    public Message message() {
        return message;
    }
}
