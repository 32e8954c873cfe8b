package maxtile.building;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.source.Dialect;
import maxtile.source.Tokens;

/** The text of someone's source file, whether a byte order mark came before it, and the files beside it. */
public record Source(String name, String text, boolean isMarked, List<String> neighbours) {

    private static final Pattern COMMENT_OR_STRING =
            Pattern.compile("//[^\\n]*+|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)'");

    public Source(String name, String text, List<String> neighbours) {
        this(name, text, false, neighbours);
    }

    public Source withText(String other) {
        return new Source(name, other, isMarked, neighbours);
    }

    public String extension() {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    public boolean hasCode() {
        return new Tokens(text, Dialect.of(name).orElse(Dialect.JAVA)).size() > 0;
    }

    /** The code of a C-like language with its comments removed, and its strings too if they are not wanted. */
    public String code(boolean withStrings) {
        StringBuilder code = new StringBuilder();
        int copied = 0;
        for (Matcher found = COMMENT_OR_STRING.matcher(text); found.find(); copied = found.end()) {
            code.append(text, copied, found.start())
                    .append(withStrings && !found.group().startsWith("/") ? found.group() : " ");
        }
        return code.append(text, copied, text.length()).toString();
    }
}
