package maxtile.check;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import maxtile.messages.UserError;

/** The text of someone's source file, whatever its encoding. The file itself is only ever read. */
record Source(String name, String text) {
    private static final int MOST_BYTES = 4 << 20;
    private static final int MOST_INPUT_FILES = 16;

    private static final String QUOTE = "[\"'`]";
    private static final String RELATIVE = "(?![/\\\\]|[A-Za-z]:)";
    private static final String NAME = "[^\"'`\\n\\x00$]{1,200}";
    private static final String OPENING_CALL = "(?:open|File|FileReader|FileInputStream|readFileSync|createReadStream"
            + "|Paths?\\.(?:get|of)|fstream(?: \\w+)?) ?\\( ?r?";

    /** What comes before the name in {@code __dirname + "/input.txt"} and {@code `${__dirname}/input.txt`}. */
    private static final String AFTER_FOLDER = "(?:\\+ ?" + QUOTE + "|})/(?!dev/)";

    /** A literal that is opened, or one that looks like a data file's name. */
    private static final Pattern FILE_NAME = Pattern.compile(OPENING_CALL + QUOTE + RELATIVE + "(" + NAME + ")" + QUOTE
            + "|(?:" + AFTER_FOLDER + "|" + QUOTE + RELATIVE + ")(" + NAME + "\\.(?:txt|in|inp|dat))" + QUOTE);

    private static final Pattern COMMENT_OR_STRING =
            Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)'");

    static Source read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new UserError("check.large-source", file);
            }
            String text = decode(bytes);
            return new Source(String.valueOf(file.getFileName()), text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (IOException unreadable) {
            throw UserError.ofFile(file, unreadable);
        }
    }

    /** UTF-16 if it is marked so, UTF-8 if it can be, and otherwise CP949 if that fits better. */
    static String decode(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFFFE || mark == 0xFEFF) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        String unicode = new String(bytes, StandardCharsets.UTF_8);
        if (faults(unicode) == 0 || !Charset.isSupported("MS949")) {
            return unicode;
        }
        String korean = new String(bytes, Charset.forName("MS949"));
        return faults(korean) < faults(unicode) ? korean : unicode;
    }

    private static long faults(String decoded) {
        return decoded.chars().filter(symbol -> symbol == '\uFFFD').count();
    }

    String extension() {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** The code of a C-like language with its comments removed, and its strings too if they are not wanted. */
    String code(boolean withStrings) {
        return COMMENT_OR_STRING
                .matcher(text)
                .replaceAll(found -> withStrings && !found.group().startsWith("/") ? "$0" : " ");
    }

    /** The relative names by which it may open an input file. A wrong guess only puts a spare file beside it. */
    List<String> inputFileNames() {
        return FILE_NAME
                .matcher(text)
                .results()
                .map(found -> found.group(found.group(1) == null ? 2 : 1).replace("\\\\", "\\"))
                .distinct()
                .limit(MOST_INPUT_FILES)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }
}
