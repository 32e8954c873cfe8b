package maxtile.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where in its output a program puts its answer. Debug prints come before it or after it. */
enum AnswerPlace {
    LAST_LINE_THAT_IS_A_NUMBER,
    LAST_NUMBER,
    FIRST_LINE_THAT_IS_A_NUMBER,
    END_OF_THE_LINE_BEFORE_LAST,
    FIRST_NUMBER;

    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.\\x00])-?\\d{1,18}(?![\\w\\x00]|\\.\\d)");

    /** Whether the output is more than one number, or than one word that stands in for it. */
    static boolean isCluttered(String output) {
        String text = output.strip();
        return !NUMBER.matcher(text).matches() && NUMBER.matcher(text).find();
    }

    OptionalLong read(String output) {
        List<String> lines = Arrays.stream(output.split("[\r\n]", -1))
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> candidates = switch (this) {
            case LAST_LINE_THAT_IS_A_NUMBER, FIRST_LINE_THAT_IS_A_NUMBER ->
                lines.stream().filter(line -> NUMBER.matcher(line).matches()).toList();
            case LAST_NUMBER, FIRST_NUMBER -> numbers(output);
            case END_OF_THE_LINE_BEFORE_LAST -> numbers(lines.size() < 2 ? "" : lines.get(lines.size() - 2));
        };
        if (candidates.isEmpty()) {
            return OptionalLong.empty();
        }
        boolean first = this == FIRST_LINE_THAT_IS_A_NUMBER || this == FIRST_NUMBER;
        return OptionalLong.of(Long.parseLong(candidates.get(first ? 0 : candidates.size() - 1)));
    }

    private static List<String> numbers(String text) {
        List<String> numbers = new ArrayList<>();
        for (Matcher number = NUMBER.matcher(text); number.find(); ) {
            numbers.add(number.group());
        }
        return numbers;
    }
}
