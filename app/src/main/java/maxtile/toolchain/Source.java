package maxtile.toolchain;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import maxtile.errors.UserError;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The text of someone's source file: UTF-8, or what its byte order mark says. The file itself is only ever read. */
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

    private static final Pattern SPOILT_STRING =
            Pattern.compile("([\"'])[^\\x00-\\x7F]{0,8}\uFFFD[^\\x00-\\x7F]{0,8}\\1");

    static Source read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new UserError("check.large-source", file);
            }
            BOMInputStream text = BOMInputStream.builder()
                    .setByteArray(bytes)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            String charset = Objects.requireNonNullElse(text.getBOMCharsetName(), "UTF-8");
            return new Source(String.valueOf(file.getFileName()), new String(text.readAllBytes(), charset))
                    .unambiguous();
        } catch (IOException unreadable) {
            throw UserError.ofFile(file, unreadable);
        }
    }

    /** Korean in another encoding does no harm in a comment, but two strings that it spoils may come to be equal. */
    private Source unambiguous() {
        List<String> spoilt = SPOILT_STRING
                .matcher(code(true))
                .results()
                .map(MatchResult::group)
                .toList();
        if (new HashSet<>(spoilt).size() < spoilt.size()) {
            throw new UserError("check.not-utf8", name);
        }
        return this;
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
