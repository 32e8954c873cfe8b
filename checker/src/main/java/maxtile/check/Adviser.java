package maxtile.check;

import java.util.Optional;
import maxtile.messages.Message;

/** Where other versions of a program come from: a file, a paste, or a command that answers questions. */
public interface Adviser {
    /** Empty if it has none, which it has then said itself. */
    Optional<String> answer(Message question);

    /** How many times it may be asked about one program. */
    default int rounds() {
        return 1;
    }
}
