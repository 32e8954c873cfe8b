package maxtile.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes away what programming languages and Markdown put around numbers. No pattern is slow on a long line. */
final class Markup {
    /** A semicolon is a comment mark only if no other follows, since a spreadsheet's row may start with one. */
    private static final Pattern LEADING_MARKS =
            Pattern.compile("^(?:\\s*+(?:/\\*++|//++!?|\\(\\*|\\{-|<!--|<#|--\\[\\[|--++(?!>)|[#%'\"`>*!]++|::"
                    + "|(?i:rem)\\s|[-•]\\s(?!$)|;++(?= |\\d++ )(?![^;]*+;))){1,8}");

    private static final Pattern TRAILING_MARKS =
            Pattern.compile("(?:\\*{1,80}[/)]?|-->|-}|#>|<br ?/?>|\\\\)\\s{0,80}$");

    /** Its one open repeat is safe, because it is tried only from the start of a line. */
    private static final Pattern COMMENT_LINE =
            Pattern.compile("\\s*+(?://|[#%]|--(?!\\[\\[)|(?i:rem)\\s|['!;]++ |(?:/\\*|<!--).*(?:\\*/|-->)\\s*+$)");

    private static final Pattern FENCE = Pattern.compile("\\s*+(?:```|~~~)[A-Za-z+#]*+\\s*+");

    /** Where a comment or an answer starts, after data on the same line. */
    private static final Pattern REMARK = Pattern.compile("//|/\\*|#|%|-- |<-|←|[=-]{1,3}>|[→⇒➡⟶]"
            + "|(?<=[\\d\\])}]\\s)=(?= ?\\d)" + "|(?<=[\\s,/])\\(?(?i:ans|output|expect|정?답|출력)");

    private static final Pattern NAME_OF_DATA = Pattern.compile("^\\s*+(?:\\p{L}.{0,80}?=(?=[^=\\d]{0,80}[\\[({\"'`])"
            + "|\\p{L}[\\p{L}\\d\"# ]{0,40}:(?=\\s*+[\\[({]|\\s*+\\d++[ ,/]++\\d)"
            + "|(?i:input|입력) ?:(?=\\s*+\\d)|return )");
    private static final Pattern CODE = Pattern.compile("\\bnew \\w{1,40}(?:\\[\\d{0,9}]){1,4}"
            + "|(?:\\[\\d{0,9}]){1,4}[a-z]\\w{0,40}|dtype=[\\w.]{1,40}|\"\\s{0,9}\\+|[\"'`&]"
            + "|\\b[A-Za-z][\\w.:]{0,40}(?:<[\\w<>:, ]{0,60}>)?!?(?=[\\[({])");

    private Markup() {}

    static boolean isFence(String line) {
        return FENCE.matcher(line).matches();
    }

    /** Whether the line's own marks make it a comment. */
    static boolean isCommentLine(String line) {
        // The second test only tells a semicolon that starts a spreadsheet's row from one that starts a comment.
        return COMMENT_LINE.matcher(line).lookingAt()
                && LEADING_MARKS.matcher(line).lookingAt();
    }

    static String withoutCommentMarks(String line) {
        String rest = LEADING_MARKS.matcher(line).replaceFirst("");
        return TRAILING_MARKS.matcher(rest).replaceFirst("");
    }

    /** The index at which a remark begins, or the length if there is none. */
    static int remarkStart(String text) {
        Matcher remark = REMARK.matcher(text);
        return remark.find() ? remark.start() : text.length();
    }

    /** Leaves the numbers and brackets of a literal. A line break that is written as an escape becomes a slash. */
    static String withoutCode(String text) {
        String value = NAME_OF_DATA.matcher(text).replaceFirst("");
        return CODE.matcher(value.replace("\\r", "").replace("\\n", "/")).replaceAll(" ");
    }
}
