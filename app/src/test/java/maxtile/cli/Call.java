package maxtile.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Locale;
import maxtile.messages.Messages;

/** One call of the command, made within the test's own process. */
record Call(int exit, String out, String err) {
    static Call of(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, new Messages(Locale.ENGLISH));
        int exit =
                Cli.run(terminal, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Call(exit, out.toString(UTF_8), err.toString(UTF_8));
    }
}
