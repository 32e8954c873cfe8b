package maxtile.cli;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import maxtile.errors.SystemFault;
import maxtile.errors.UserError;
import maxtile.messages.Messages;
import org.jspecify.annotations.Nullable;

/** Picks the language and the command, and turns whatever goes wrong into a message and an exit code. */
final class Cli {
    private static final List<String> COMMANDS = List.of("solve", "move", "validate", "check", "tests");

    private Cli() {}

    static void runAndExit(String[] arguments) {
        Terminal terminal = Terminal.system(new Messages(Locale.getDefault()));
        Runtime.getRuntime().addShutdownHook(new CtrlC(Thread.currentThread(), terminal));

        // Halting skips that hook. All output has been written, since none is buffered.
        Runtime.getRuntime().halt(run(terminal, arguments));
    }

    static int run(Terminal terminal, String... arguments) {
        try {
            return dispatch(new ArrayList<>(Arrays.asList(arguments)), terminal);
        } catch (UserError error) {
            terminal.warn(error.message());
            return Exit.BAD_INPUT;
        } catch (SystemFault fault) {
            terminal.warn(fault.message());
            return Exit.OUR_FAULT;
        } catch (UncheckedIOException unwritable) {
            Object reason = UserError.reason(Objects.requireNonNull(unwritable.getCause()));
            // A reader that has had enough, such as head, is nothing to complain of.
            if (!reason.equals("Broken pipe")) {
                terminal.warn("error.output", reason);
            }
            return Exit.OUR_FAULT;
        } catch (RuntimeException | Error bug) {
            StackTraceElement[] trace = bug.getStackTrace();
            terminal.warn("error.internal", bug, trace.length > 0 ? trace[0] : "?");
            return Exit.OUR_FAULT;
        }
    }

    private static int dispatch(List<String> words, Terminal terminal) {
        // These come before all other parsing, so that errors in the other flags are in the language asked for.
        Arguments common = Arguments.common(words);
        chooseLanguage(common.text("lang"), terminal);
        // Only the language may come before the command.
        int at = words.isEmpty() || !words.get(0).startsWith("--lang")
                ? 0
                : words.get(0).contains("=") ? 1 : 2;
        boolean named = at < words.size() && !words.get(at).startsWith("-");
        String command = named ? words.remove(at) : "solve";
        if (command.equals("help")) {
            String topic = common.operands().get(common.operands().size() - 1);
            terminal.println(terminal.messages.get(COMMANDS.contains(topic) ? "help." + topic : "help"));
            return Exit.FINE;
        }
        if (!COMMANDS.contains(command)) {
            throw new UserError("usage.command", command);
        }
        if (common.has("help") || common.has("version")) {
            terminal.println(
                    common.has("help")
                            ? terminal.messages.get(named ? "help." + command : "help")
                            : "maxtile " + Cli.class.getPackage().getImplementationVersion());
            return Exit.FINE;
        }
        return run(command, words, terminal);
    }

    private static int run(String command, List<String> words, Terminal terminal) {
        return switch (command) {
            case "move" -> MoveCommand.run(words, terminal);
            case "validate" -> ValidateCommand.run(words, terminal);
            case "check" -> new CheckCommand(words, terminal).run();
            case "tests" -> TestsCommand.run(words, terminal);
            default -> new SolveCommand(words, terminal).run();
        };
    }

    private static void chooseLanguage(@Nullable String language, Terminal terminal) {
        if (language != null) {
            if (!language.equals("en") && !language.equals("ko")) {
                throw new UserError("usage.language", language);
            }
            terminal.messages = new Messages(language.equals("ko") ? Locale.KOREAN : Locale.ENGLISH);
        }
    }
}
