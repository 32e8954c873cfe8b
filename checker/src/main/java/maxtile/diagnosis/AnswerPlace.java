package maxtile.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** Where in its output a program puts its answer. Debug prints come before it or after it. */
enum AnswerPlace {
    LAST_LINE_THAT_IS_A_NUMBER,
    LAST_NUMBER,
    FIRST_LINE_THAT_IS_A_NUMBER,
    END_OF_THE_LINE_BEFORE_LAST,
    FIRST_NUMBER;

    private static final int MOST_DIGITS = 18;

    /** Whether the output is more than one number, or than one word that stands in for it. */
    static boolean isCluttered(String output) {
        String text = output.strip();
        return !isNumber(text) && !numbers(text).isEmpty();
    }

    OptionalLong read(String output) {
        List<String> lines = Arrays.stream(output.split("[\r\n]", -1))
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> candidates = switch (this) {
            case LAST_LINE_THAT_IS_A_NUMBER, FIRST_LINE_THAT_IS_A_NUMBER ->
                lines.stream().filter(AnswerPlace::isNumber).toList();
            case LAST_NUMBER, FIRST_NUMBER -> numbers(output);
            case END_OF_THE_LINE_BEFORE_LAST -> numbers(lines.size() < 2 ? "" : lines.get(lines.size() - 2));
        };
        if (candidates.isEmpty()) {
            return OptionalLong.empty();
        }
        // Two calls, since TeaVM makes invalid WebAssembly of one call whose argument is a choice.
        if (this == FIRST_LINE_THAT_IS_A_NUMBER || this == FIRST_NUMBER) {
            return OptionalLong.of(Long.parseLong(candidates.get(0)));
        }
        return OptionalLong.of(Long.parseLong(candidates.get(candidates.size() - 1)));
    }

    private static boolean isNumber(String word) {
        String digits = word.startsWith("-") ? word.substring(1) : word;
        return !digits.isEmpty()
                && digits.length() <= MOST_DIGITS
                && digits.chars().allMatch(digit -> digit >= '0' && digit <= '9');
    }

    /** The whole numbers that are no part of a name or a fraction. A pattern would be too slow in a browser. */
    private static List<String> numbers(String text) {
        List<String> numbers = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = Math.max(end, start + 1)) {
            end = text.charAt(start) == '-' ? start + 1 : start;
            while (end < text.length() && continuesWord(text, end)) {
                end++;
            }
            if (isNumber(text.substring(start, end))) {
                numbers.add(text.substring(start, end));
            }
        }
        return numbers;
    }

    private static boolean continuesWord(String text, int at) {
        char symbol = text.charAt(at);
        return (symbol < 0x80 && Character.isLetterOrDigit(symbol))
                || symbol == '_'
                || symbol == 0
                || (symbol == '.' && at + 1 < text.length() && Character.isDigit(text.charAt(at + 1)));
    }
}
