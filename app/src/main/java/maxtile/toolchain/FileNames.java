package maxtile.toolchain;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps the files that a source names inside the folder of its run. A judge has none of the user's files. */
final class FileNames {

    private static final String QUOTE = "[\"'`]";
    private static final String NAME = "(?!/dev/)[^\"'`\\n\\x00$]{1,200}";
    private static final String OPENING_CALL =
            "(?:[oO]pen|[cC]reate|File|File(?:Reader|Writer|InputStream|OutputStream)"
                    + "|(?:read|write)FileSync|createReadStream|read_to_string"
                    + "|Paths?\\.(?:get|of)|fstream) ?\\( ?r?";

    /** A variable's name has no longest length, which a lookbehind needs. */
    private static final String OPENING_DECLARATION = "fstream \\w+ ?\\( ?";

    /** What comes before the name in {@code __dirname + "/input.txt"} and {@code `${__dirname}/input.txt`}. */
    private static final String AFTER_FOLDER = "(?:\\+ ?" + QUOTE + "|})/(?!dev/)";

    /** A literal that is opened, or one that looks like a data file's name. The lookahead is only for speed. */
    private static final Pattern FILE_NAME = Pattern.compile("(?=[\"'`+}f])(?:(?:(?<=" + OPENING_CALL + ")|"
            + OPENING_DECLARATION + ")" + QUOTE + "(" + NAME + ")" + QUOTE + "|(?:" + AFTER_FOLDER + "|" + QUOTE + ")("
            + NAME + "\\.(?:txt|in|inp|dat|out))" + QUOTE + ")");

    /** A path from a root or a home, or one that climbs out of a run's folder. */
    private static final Pattern LEADS_OUTSIDE = Pattern.compile("(?:[/\\\\~]|[A-Za-z]:|(?:\\.\\.[/\\\\]+){5}).*");

    private FileNames() {}

    /** The text with each path that leads outside cut to its file's name, so that no run touches the user's files. */
    static String confine(String text) {
        return FILE_NAME.matcher(text).replaceAll(found -> {
            String path = found.group(group(found));
            String name = LEADS_OUTSIDE.matcher(path).matches() ? path.replaceAll(".*[/\\\\:]", "") : path;
            return Matcher.quoteReplacement(text.substring(found.start(), found.start(group(found)))
                    + name
                    + text.substring(found.end(group(found)), found.end()));
        });
    }

    private static int group(MatchResult found) {
        return found.group(1) == null ? 2 : 1;
    }
}
