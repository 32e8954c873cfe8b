package maxtile.text;

import java.util.Locale;
import java.util.ResourceBundle;

/** Something that the reader has to say about one line of its input. It is immutable. */
public final class Notice {
    private static final int LONGEST_QUOTE = 72;

    private final long line;
    private final String cause;
    private final String text;
    private final long[] numbers;

    Notice(long line, String cause, String text, long... numbers) {
        this.line = line;
        this.cause = cause;
        this.text = text;
        this.numbers = numbers;
    }

    /** Most notices are of shapes that were only tried, and are never worded. */
    private String quote() {
        String whole = text.replace('\t', ' ').strip();
        return whole.codePointCount(0, whole.length()) <= LONGEST_QUOTE
                ? whole
                : whole.substring(0, whole.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
    }

    /** {@return the number of the line, counted from 1} */
    public long line() {
        return line;
    }

    /**
     * Words the notice for a person. The wording may change between releases.
     *
     * @param locale Korean for Korean; any other gives English
     * @return the line number, the cause, and the offending text if there is any
     */
    public String message(Locale locale) {
        ResourceBundle texts = ResourceBundle.getBundle(
                "maxtile.text.notices", locale.getLanguage().equals("ko") ? Locale.KOREAN : Locale.ROOT);
        String words = texts.getString(cause);
        for (int i = 0; i < numbers.length; i++) {
            words = words.replace("{" + i + "}", Long.toString(numbers[i]));
        }
        String quote = quote();
        return texts.getString("place").replace("{0}", Long.toString(line)) + " " + words
                + (quote.isEmpty() ? "" : ": \"" + quote + "\"");
    }

    /** {@return the message in English} */
    @Override
    public String toString() {
        return message(Locale.ENGLISH);
    }
}
