package maxtile.text;

import java.util.Locale;

/** Something that the reader has to say about one line of its input. It is immutable. */
public final class Notice {
    private static final int LONGEST_QUOTE = 72;

    private final long line;
    private final Problem problem;
    private final String quote;
    private final long[] numbers;

    Notice(long line, Problem problem, String text, long... numbers) {
        this.line = line;
        this.problem = problem;
        this.numbers = numbers;
        String whole = text.replace('\t', ' ').strip();
        quote = whole.codePointCount(0, whole.length()) <= LONGEST_QUOTE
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
        boolean korean = locale.getLanguage().equals("ko");
        String cause = korean ? problem.korean : problem.english;
        for (int i = 0; i < numbers.length; i++) {
            cause = cause.replace("{" + i + "}", Long.toString(numbers[i]));
        }
        return (korean ? line + "번째 줄: " : "line " + line + ": ")
                + cause
                + (quote.isEmpty() ? "" : ": \"" + quote + "\"");
    }

    /** {@return the message in English} */
    @Override
    public String toString() {
        return message(Locale.ENGLISH);
    }
}
