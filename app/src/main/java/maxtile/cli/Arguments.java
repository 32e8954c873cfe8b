package maxtile.cli;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import maxtile.errors.UserError;
import org.jspecify.annotations.Nullable;

/** One command's flags and operands, with each value checked as it is taken. */
final class Arguments {
    private static final long MOST_SECONDS = 1_000_000_000;

    private final Map<String, String> flags = new HashMap<>();
    private final List<String> operands;

    /** The accepted flags are named without dashes, and with "=" after those that take a value. */
    Arguments(String command, List<String> words, String... accepted) {
        operands = hasFlag(words) ? FlagParser.parse(command, words, accepted, flags) : words;
    }

    private Arguments(List<String> words) {
        operands = hasFlag(words) ? FlagParser.parseCommon(words, flags) : List.copyOf(words);
    }

    /** The flags that every command takes. All other words count as operands. */
    static Arguments common(List<String> words) {
        return new Arguments(words);
    }

    /** Loading the parser takes about as long as starting Java, so a call with no flag goes without. */
    private static boolean hasFlag(List<String> words) {
        for (String word : words) {
            if (word.startsWith("-")) {
                return true;
            }
        }
        return false;
    }

    List<String> operands() {
        return operands;
    }

    boolean has(String flag) {
        return flags.containsKey(flag);
    }

    @Nullable
    String text(String flag) {
        return flags.get(flag);
    }

    long number(String flag, long least, long most, long otherwise) {
        String text = flags.get(flag);
        if (text == null) {
            return otherwise;
        }
        try {
            long number = Long.parseLong(text);
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            throw new UserError("usage.number", flag, text, least, most);
        }
        throw new UserError("usage.number", flag, text, least, most);
    }

    @Nullable
    Duration seconds(String flag) {
        String text = flags.get(flag);
        if (text == null) {
            return null;
        }
        BigDecimal seconds = text.matches("\\d+\\.?\\d*|\\.\\d+") ? new BigDecimal(text) : BigDecimal.ZERO;
        if (seconds.signum() == 0) {
            throw new UserError("usage.seconds", flag, text);
        }
        long nanos =
                seconds.min(BigDecimal.valueOf(MOST_SECONDS)).movePointRight(9).longValue();
        return Duration.ofNanos(Math.max(1, nanos));
    }

    Optional<Path> pathOf(String flag) {
        return Optional.ofNullable(flags.get(flag)).map(Arguments::path);
    }

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException invalid) {
            throw new UserError("file.problem", name, invalid.getReason());
        }
    }
}
