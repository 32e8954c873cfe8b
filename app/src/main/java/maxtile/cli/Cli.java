package maxtile.cli;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import maxtile.messages.Messages;
import maxtile.messages.UserError;

/** Picks the language and the command, and turns whatever goes wrong into a message and an exit code. */
final class Cli {
    private static final List<String> COMMANDS = List.of("solve", "move", "validate", "check", "tests");
    private static final String[] LANGUAGE_VARIABLES = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};

    private Cli() {}

    static void runAndExit(String[] arguments) {
        Terminal terminal = Terminal.system(new Messages(systemLanguage()));
        Runtime.getRuntime().addShutdownHook(new CtrlC(Thread.currentThread(), terminal));
        // Halting skips that hook. All output has been written, since none is buffered.
        Runtime.getRuntime().halt(run(terminal, arguments));
    }

    static int run(Terminal terminal, String... arguments) {
        try {
            List<String> words = new ArrayList<>(Arrays.asList(arguments));
            takeLanguage(words, terminal);
            return dispatch(words, terminal);
        } catch (UserError error) {
            terminal.warn(error.message());
            return Exit.BAD_INPUT;
        } catch (UncheckedIOException unwritable) {
            // A reader that has had enough, such as head, is nothing to complain of.
            if (!String.valueOf(unwritable.getMessage()).contains("Broken pipe")) {
                terminal.warn("error.output", unwritable);
            }
            return Exit.OUR_FAULT;
        } catch (RuntimeException | Error bug) {
            StackTraceElement[] trace = bug.getStackTrace();
            terminal.warn("error.internal", bug, trace.length > 0 ? trace[0] : "?");
            return Exit.OUR_FAULT;
        }
    }

    private static int dispatch(List<String> words, Terminal terminal) {
        boolean named = !words.isEmpty() && !words.get(0).startsWith("-");
        String command = named ? words.remove(0) : "solve";
        if (command.equals("help")) {
            terminal.println(terminal.messages.get(
                    words.size() == 1 && COMMANDS.contains(words.get(0)) ? "help." + words.get(0) : "help"));
            return Exit.FINE;
        }
        if (!COMMANDS.contains(command)) {
            throw new UserError("usage.command", command);
        }
        if (words.contains("--help") || words.contains("-h")) {
            terminal.println(terminal.messages.get(named ? "help." + command : "help"));
            return Exit.FINE;
        }
        if (words.contains("--version")) {
            terminal.println("maxtile " + Cli.class.getPackage().getImplementationVersion());
            return Exit.FINE;
        }
        return switch (command) {
            case "move" -> MoveCommand.run(words, terminal);
            case "validate" -> ValidateCommand.run(words, terminal);
            case "check" -> CheckCommand.run(words, terminal);
            case "tests" -> TestsCommand.run(words, terminal);
            default -> new SolveCommand(words, terminal).run();
        };
    }

    /** Comes before all other parsing, so that errors in the other flags are in the language asked for. */
    private static void takeLanguage(List<String> words, Terminal terminal) {
        for (int at = 0; at < words.size() && !words.get(at).equals("--"); at++) {
            if (words.get(at).equals("--lang") || words.get(at).startsWith("--lang=")) {
                String flag = words.remove(at);
                boolean valueFollows = flag.equals("--lang") && at < words.size();
                String language = valueFollows ? words.remove(at) : flag.replaceFirst("--lang=?", "");
                if (!language.equals("en") && !language.equals("ko")) {
                    throw new UserError("usage.language", language);
                }
                terminal.messages = new Messages(language.equals("ko") ? Locale.KOREAN : Locale.ENGLISH);
                return;
            }
        }
    }

    /** Java ignores a locale that is not installed, so the variables are read here. */
    private static Locale systemLanguage() {
        for (String variable : LANGUAGE_VARIABLES) {
            String value = System.getenv(variable);
            if (value != null && !value.isEmpty()) {
                return value.startsWith("ko") ? Locale.KOREAN : Locale.ENGLISH;
            }
        }
        return Locale.getDefault();
    }
}
