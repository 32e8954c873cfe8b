package maxtile.cli;

import java.util.List;
import java.util.Map;
import maxtile.errors.UserError;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** The only class that touches Commons CLI, which is therefore loaded only when there are flags. */
final class FlagParser {
    private FlagParser() {}

    /** Puts the flags that were given into the map, and returns the operands. */
    static List<String> parse(String command, List<String> words, String[] accepted, Map<String, String> flags) {
        Options options = new Options().addOption(null, "lang", true, null);
        for (String flag : accepted) {
            options.addOption(null, flag.replace("=", ""), flag.endsWith("="), null);
        }
        return parse(command, options, DefaultParser.NonOptionAction.THROW, words, flags);
    }

    static List<String> parseCommon(List<String> words, Map<String, String> flags) {
        Options options = new Options()
                .addOption(null, "lang", true, null)
                .addOption("h", "help", false, null)
                .addOption(null, "version", false, null);
        return parse("", options, DefaultParser.NonOptionAction.SKIP, words, flags);
    }

    private static List<String> parse(
            String command,
            Options options,
            DefaultParser.NonOptionAction unknownFlags,
            List<String> words,
            Map<String, String> flags) {
        // An abbreviation that works today would break when a flag is added.
        DefaultParser parser = DefaultParser.builder()
                .setAllowPartialMatching(false)
                .setStripLeadingAndTrailingQuotes(false)
                .get();
        try {
            CommandLine line = parser.parse(options, null, unknownFlags, words.toArray(new String[0]));
            for (Option option : line.getOptions()) {
                if (flags.put(option.getLongOpt(), option.getValue("")) != null) {
                    throw new UserError("usage.twice", option.getLongOpt());
                }
            }
            return line.getArgList();
        } catch (MissingArgumentException missing) {
            throw new UserError("usage.value", missing.getOption().getLongOpt());
        } catch (UnrecognizedOptionException unknown) {
            throw new UserError("usage.flag", unknown.getOption(), command);
        } catch (ParseException other) {
            throw new UserError("text", String.valueOf(other.getMessage()));
        }
    }
}
