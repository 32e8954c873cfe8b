package maxtile.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.text.Item.Kind;
import org.jspecify.annotations.Nullable;

/** Judges text that is not a row: an answer, a heading, a damaged row, or something to mention. */
final class Prose {
    /** Answers and headings are short, and the bound keeps the patterns quick on any line. */
    private static final int LONGEST_LABEL = 80;

    private static final String ARROW = "(?:[=-]{1,3}>|[→⇒➡⟶=])";
    private static final String OUTPUT = "(?:output|out|출력)";
    private static final String ANSWER = "(?:(?:(?:the|my|correct|expected|예상|기대|올바른) ?)?"
            + "(?:answer|ans|expected|expect|result|correct|max|정답|답|결과|최댓값|최대값|기댓값|기대값|" + OUTPUT + "))";
    private static final String SAMPLE = "(?:(?:예제|예시|sample|example|test|case) ?#?\\d* ?)";

    private static final Pattern CLAIM = pattern("[(\\[]?(?:" + ARROW + "|(?:" + ARROW + " ?)?" + SAMPLE + "?" + ANSWER
            + "(?: ?#?\\d* ?(?::|" + ARROW + ")| #?\\d+ | is|[은는)\\]])?) ?(\\d+) ?(?:입니다|이다|임)?[.)\\]]?");
    private static final Pattern CLAIM_AFTER = pattern("(\\d+) ?(?:<-|←)? ?\\(?" + ANSWER + "\\)?");
    private static final Pattern ANSWER_TITLE = pattern("[^\\p{L}\\d]*(?:" + SAMPLE + "?" + ANSWER
            + "|출력 ?예[시제]?)(?: ?(?:example|[#(]?\\d+\\)?))?" + "(?: 복사| copy)?[^\\p{L}\\d]*");
    private static final Pattern NUMBERED_OUTPUT = pattern(OUTPUT + " ?\\d+");
    private static final Pattern NUMBERED_SAMPLE = pattern(SAMPLE + OUTPUT + " ?\\d+");

    /** It starts at a digit and looks back, so that the search is quick. */
    private static final Pattern SETTING = pattern("\\d(?:(?<=(?:[=:] {0,4}-?|(?:\\b[kn]|moves?|depth|size|이동|횟수|크기)"
            + "[은는이가]? ?)\\d)| ?(?:moves?|회|번 ?이동|번 ?움직))");

    private static final Pattern HEADING =
            pattern("예[제시]|입력|보드|반례|테스트|sample|example|input|test|case|board|grid|map|arr|cells|tiles|\uFFFD");
    private static final Pattern NUMBERING_OR_DATE = pattern("[^\\d+.-]*\\d+[.):\\]>]|[-=*~ ]{2,}\\d+[-=*~ ]{2,}"
            + "|\\d{4}([-./] ?\\d\\d?){2}\\.?( \\d\\d?(:\\d\\d)+)?|(\\d+) ?[x×*] ?\\3|2048 ?\\(?\\p{L}.*");
    private static final Pattern NEARLY_A_NUMBER = pattern("[lo]\\d+|\\d+[lo]\\d*");
    private static final String BETWEEN_WORDS = " \t,;|/[](){}";

    private Prose() {}

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    /** The answer that the text claims, or the heading that announces one. */
    static @Nullable Item answer(long line, String text) {
        if (text.length() > LONGEST_LABEL) {
            return null;
        }
        String label = squeeze(text.replace("**", "").replace("`", ""));
        Matcher claim = CLAIM.matcher(label);
        if (claim.matches() && !NUMBERED_SAMPLE.matcher(label).matches()) {
            Kind kind = NUMBERED_OUTPUT.matcher(label).matches() ? Kind.ANSWER_TITLE : Kind.CLAIM;
            return new Item(kind, line, text, Rows.numbers(claim.group(1)));
        }
        if (CLAIM_AFTER.matcher(label).matches()) {
            return new Item(Kind.CLAIM, line, text, Rows.numbers(label));
        }
        return ANSWER_TITLE.matcher(label).matches() ? new Item(Kind.ANSWER_TITLE, line, text) : null;
    }

    /** Gives DAMAGED for a row of tiles with something wrong in it, and otherwise NOTEWORTHY or TITLE. */
    static Kind judge(String text) {
        if (!hasDigit(text) || isNumberingOrDate(text)) {
            return Kind.TITLE;
        }
        int words = 0;
        int tiles = 0;
        boolean opensWithTile = false;
        for (int start = 0, end = 0; end <= text.length(); end++) {
            if (end == text.length() || BETWEEN_WORDS.indexOf(text.charAt(end)) >= 0) {
                String word = text.substring(start, end);
                start = end + 1;
                boolean tile = isTile(word);
                opensWithTile |=
                        words == 0 && (tile || NEARLY_A_NUMBER.matcher(word).matches());
                words += word.isEmpty() ? 0 : 1;
                tiles += tile ? 1 : 0;
            }
        }
        if (2 * tiles > Math.max(2, words) || !hasLetter(text)) {
            return Kind.DAMAGED;
        }
        return tiles >= 2 || opensWithTile || SETTING.matcher(text).find() ? Kind.NOTEWORTHY : Kind.TITLE;
    }

    private static boolean isTile(String word) {
        return !word.isEmpty() && Rows.isDigitsAndSpaces(word) && Rows.isTile(Rows.numbers(word)[0]);
    }

    /** Whether the text could introduce a whole board: it has no words, or it is short and they name one. */
    static boolean isHeading(String text) {
        return !hasLetter(text)
                || (text.length() <= LONGEST_LABEL && HEADING.matcher(text).find());
    }

    static boolean hasDigit(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** The e of 2.0e+00 is no letter. */
    static boolean hasLetter(String text) {
        for (int at = 0; at < text.length(); at++) {
            boolean letter = Character.isLetter(text.charAt(at)) || text.charAt(at) == TextLines.UNREADABLE;
            if (letter
                    && !(at > 0
                            && Rows.isDigit(text.charAt(at - 1))
                            && (text.startsWith("e+", at) || text.startsWith("E+", at)))) {
                return true;
            }
        }
        return false;
    }

    static boolean isNumberingOrDate(String text) {
        return text.length() <= LONGEST_LABEL
                && hasDigit(text)
                && NUMBERING_OR_DATE.matcher(squeeze(text)).matches();
    }

    private static String squeeze(String text) {
        String bare = text.strip();
        return bare.contains("  ") || bare.contains("\t") ? bare.replaceAll("\\s+", " ") : bare;
    }
}
