package maxtile.source;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What differs between two texts, line by line. */
public final class Diffs {
    private static final int CONTEXT_LINES = 2;

    private Diffs() {}

    /** Each line keeps its own ending, so the patch fits the file whatever that is. */
    public static String unified(String fileName, String before, String after) {
        List<String> old = lines(before);
        // A tab tells patch where a name with spaces ends.
        String name = fileName + (fileName.contains(" ") ? "\t" : "");
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                "a/" + name, "b/" + name, old, DiffUtils.diff(old, lines(after)), CONTEXT_LINES);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < diff.size(); i++) {
            String line = diff.get(i);
            boolean isHeading = i < 2 || line.startsWith("@@");
            text.append(line).append(isHeading ? "\n" : line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
        }
        return text.toString();
    }

    /** The lines of the first text that change, counted from 1. An insertion touches the line that it follows. */
    public static List<Integer> touched(String before, String after) {
        return DiffUtils.diff(lines(before), lines(after)).getDeltas().stream()
                .map(AbstractDelta::getSource)
                .flatMap(old -> old.size() == 0
                        ? Stream.of(Math.max(1, old.getPosition()))
                        : IntStream.rangeClosed(old.getPosition() + 1, old.getPosition() + old.size())
                                .boxed())
                .distinct()
                .toList();
    }

    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start) + 1;
            lines.add(text.substring(start, end));
        }
        return lines;
    }
}
