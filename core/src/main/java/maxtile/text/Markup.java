package maxtile.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes away what programming languages and Markdown put around numbers. No pattern is slow on a long line. */
final class Markup {
    /** A semicolon is a comment mark only if no other follows, since a spreadsheet's row may start with one. */
    private static final Pattern LEADING_MARKS =
            Pattern.compile("^(?:\\s*+(?:/\\*++|//++!?|\\(\\*|\\{-|<!--|<#|--\\[\\[|--++(?!>)|[#%'\"`>*!]++|::"
                    + "|(?i:rem)\\s|[-•]\\s(?!$)|;++(?= |\\d++ )(?![^;]*+;))){1,8}");

    private static final Pattern TRAILING_MARKS = Pattern.compile("(?:\\*++[/)]?|-->|-}|#>|<br ?/?>|\\\\)$");

    /** Its one open repeat is safe, because it is tried only from the start of a line. */
    private static final Pattern COMMENT_LINE =
            Pattern.compile("\\s*+(?://|[#%]|--(?!\\[\\[)|(?i:rem)\\s|['!;]++ |(?:/\\*|<!--).*(?:\\*/|-->)\\s*+$)");

    private static final Pattern FENCE = Pattern.compile("\\s*+(?:```|~~~)[A-Za-z+#]*+\\s*+");

    /** Where a comment or an answer starts, after data on the same line. */
    private static final Pattern REMARK = Pattern.compile("//|/\\*|#|%|-- |<-|←|[=-]{1,3}>|[→⇒➡⟶]"
            + "|(?<=[\\d\\])}]\\s)=(?= ?\\d)" + "|(?<=[\\s,/])\\(?(?i:ans|output|expect|정?답|출력)");

    private static final Pattern NAME_OF_DATA =
            Pattern.compile("^\\s*+(?:\\p{L}[^=]{0,80}+=(?=[^=\\d]{0,80}[\\[({\"'`])"
                    + "|\\p{L}[\\p{L}\\w\"# ]{0,40}+:(?=\\s*+[\\[({]|\\s*+\\d++[ ,/]++\\d)"
                    + "|(?i:input|입력) ?:(?=\\s*+\\d)|return )");
    private static final Pattern CODE = Pattern.compile("\\bnew \\w{1,40}(?:\\[\\d{0,9}]){1,4}"
            + "|(?:\\[\\d{0,9}]){1,4}[a-z]\\w{0,40}|dtype=[\\w.]{1,40}|\"\\s{0,9}\\+|[\"'`&]"
            + "|\\b[A-Za-z][\\w.:]{0,40}+(?:<[\\w<>:, ]{0,60}>)?!?(?=[\\[({])");

    /** A dot for an empty cell, among other cells. */
    private static final Pattern DOT = Pattern.compile("(?<![^\\s,;|/\\[{(])\\.(?![^\\s,;|/\\]})])");

    /** What may follow a tile: the zeros of 2.0, or the star by which our own output marks a merge. */
    private static final Pattern TILE_ENDING = Pattern.compile("(?<=\\d)(?:\\.0++(?![\\d.])|\\*(?=\\s))");

    private static final Pattern NUMBER_WITH_NO_POINT = Pattern.compile("\\d(?![\\d.])|\\.[\\d.]");
    private static final Pattern DATA = Pattern.compile("[\\d\\s,;|/\\[\\]{}()]*+");

    /** "2,0;4,0" is one row where the comma is a decimal point, and two elsewhere. */
    private static final Pattern DECIMAL_COMMAS = Pattern.compile("[\\s;|]*+(?:\\d++,0++[\\s;|]*+){2,64}");

    private Markup() {}

    /** Whether the line's own marks make it a comment. */
    static boolean isCommentLine(String line) {
        // The second test only tells a semicolon that starts a spreadsheet's row from one that starts a comment.
        return COMMENT_LINE.matcher(line).lookingAt()
                && LEADING_MARKS.matcher(line).lookingAt();
    }

    static String withoutCommentMarks(String line) {
        Matcher leading = LEADING_MARKS.matcher(line);
        String rest = leading.lookingAt() ? line.substring(leading.end()) : line;
        int end = rest.stripTrailing().length();
        Matcher trailing = TRAILING_MARKS.matcher(rest).region(Math.max(0, end - 8), end);
        return FENCE.matcher(line).matches() ? "" : trailing.find() ? rest.substring(0, trailing.start()) : rest;
    }

    /** Tells prose at its first word, which is neither a name for data nor code, so that the rest is not searched. */
    static boolean startsWithWord(String text) {
        String rest = withoutName(text).stripLeading();
        return !rest.isEmpty()
                && Character.isLetter(rest.charAt(0))
                && !CODE.matcher(rest).lookingAt();
    }

    /** The index at which a remark begins, or the length if there is none. */
    static int remarkStart(String text) {
        Matcher remark = REMARK.matcher(text);
        return remark.find() ? remark.start() : text.length();
    }

    /** The numbers, separators and brackets of a literal or a row, or null if the text holds anything else. */
    static @Nullable String dataIn(String text) {
        String data = CODE.matcher(withoutName(text).replace("\\r", "").replace("\\n", "/"))
                .replaceAll(" ");
        data = TILE_ENDING.matcher(data).replaceAll("");
        if (data.strip().length() > 1) {
            data = DOT.matcher(data).replaceAll("0");
        }
        // "2. 4." is a row of decimals, but in "1. 2 4" and "2 4." the point belongs to the prose.
        data = NUMBER_WITH_NO_POINT.matcher(data).find() || !Prose.hasDigit(data) ? data : data.replace('.', ' ');
        return DATA.matcher(data).matches() && !DECIMAL_COMMAS.matcher(data).matches() ? data : null;
    }

    private static String withoutName(String text) {
        Matcher name = NAME_OF_DATA.matcher(text);
        return name.lookingAt() ? text.substring(name.end()) : text;
    }
}
