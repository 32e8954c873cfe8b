package maxtile.cli;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import maxtile.contest.StrictFormat;
import maxtile.errors.UserError;

/** {@code maxtile validate}. */
final class ValidateCommand {
    private ValidateCommand() {}

    static int run(List<String> words, Terminal terminal) {
        int exit = Exit.FINE;
        for (String file : BoardSource.orStdin(new Arguments("validate", words).operands())) {
            exit = Math.max(exit, validate(file, terminal));
        }
        return exit;
    }

    private static int validate(String file, Terminal terminal) {
        String name = BoardSource.nameOf(file);
        terminal.awaitingInput = true;
        try (InputStream in = BoardSource.open(file, terminal)) {
            // A FileInputStream's own readNBytes seeks, which a pipe cannot.
            byte[] bytes = new BufferedInputStream(in).readNBytes(StrictFormat.MOST_BYTES + 1);
            List<StrictFormat.Breach> breaches = StrictFormat.breaches(bytes);
            for (StrictFormat.Breach breach : breaches) {
                String cause = breach.cause().in(terminal.messages);
                terminal.println(terminal.messages.get("validate.breach", name, breach.line(), cause));
            }
            if (breaches.isEmpty()) {
                terminal.println(terminal.messages.get("validate.valid", name));
            }
            return breaches.isEmpty() ? Exit.FINE : Exit.FAILED;
        } catch (IOException unreadable) {
            terminal.warn(UserError.ofFile(name, unreadable).message());
            return Exit.BAD_INPUT;
        }
    }
}
