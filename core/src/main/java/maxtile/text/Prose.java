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

    private static final Pattern SETTING =
            pattern("[=:] ?-?\\d|(?:\\b[kn]|moves?|depth|size|이동|횟수|크기)[은는이가]? ?\\d|\\d ?(?:moves?|회|번 ?이동|번 ?움직)");
    private static final Pattern NUMBERING_OR_DATE = pattern("[^\\d+.-]*\\d+[.):\\]>]|[-=*~ ]{2,}\\d+[-=*~ ]{2,}"
            + "|\\d{4}([-./] ?\\d\\d?){2}\\.?( \\d\\d?(:\\d\\d)+)?|(\\d+) ?[x×*] ?\\3|2048 ?\\(?\\p{L}.*");
    private static final Pattern NEARLY_A_NUMBER = pattern("[lo]\\d+|\\d+[lo]\\d*");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,;|/\\[\\](){}]+");

    private Prose() {}

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    /** The answer that the text claims, or the heading that announces one. */
    static @Nullable Item answer(long line, String text) {
        String label = text.length() > LONGEST_LABEL
                ? ""
                : squeeze(text.replace("**", "").replace("`", ""));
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

    /** Whether the text is a row of tiles with something wrong in it. */
    static boolean isDamagedRow(String text) {
        if (isNumberingOrDate(text)) {
            return false;
        }
        String[] words = words(text);
        int tiles = countTiles(words);
        return (tiles >= 2 && 2 * tiles > words.length) || (hasDigit(text) && !hasLetter(text));
    }

    /** Whether someone might have meant the text to be read. */
    static boolean isWorthANote(String text) {
        if (isNumberingOrDate(text)) {
            return false;
        }
        String[] words = words(text);
        return countTiles(words) >= 2
                || (words.length > 0
                        && (isTile(words[0])
                                || NEARLY_A_NUMBER.matcher(words[0]).matches()))
                || SETTING.matcher(squeeze(text)).find();
    }

    static boolean hasDigit(String text) {
        return text.chars().anyMatch(Character::isDigit);
    }

    static boolean hasLetter(String text) {
        return text.codePoints().anyMatch(Character::isLetter);
    }

    static boolean isNumberingOrDate(String text) {
        return text.length() <= LONGEST_LABEL
                && NUMBERING_OR_DATE.matcher(squeeze(text)).matches();
    }

    static String[] words(String text) {
        return BETWEEN_WORDS.splitAsStream(text).filter(word -> !word.isEmpty()).toArray(String[]::new);
    }

    private static int countTiles(String[] words) {
        int tiles = 0;
        for (String word : words) {
            tiles += isTile(word) ? 1 : 0;
        }
        return tiles;
    }

    private static boolean isTile(String word) {
        return Rows.isDigitsAndSpaces(word) && Rows.isTile(Rows.numbers(word)[0]);
    }

    private static String squeeze(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
