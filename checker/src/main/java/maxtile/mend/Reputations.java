package maxtile.mend;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What edits have done to other texts of the same program. It spares most of the runs after the first edit. */
final class Reputations {
    /** The better is later. */
    enum Standing {
        /** It made a run crash or hang that had ended well. */
        RUINOUS,
        PLAIN,
        /** It brought a text nearer to right. */
        HELPFUL
    }

    private final Map<List<String>, Standing> standings = new HashMap<>();

    /** An edit is given the best that it has earned, since the same words may stand on several lines. */
    void note(String text, Edit edit, Standing standing) {
        standings.merge(name(text, edit), standing, (old, now) -> old.compareTo(now) > 0 ? old : now);
    }

    Standing of(String text, Edit edit) {
        return standings.getOrDefault(name(text, edit), Standing.PLAIN);
    }

    /** Its lines and what it writes in them, which an edit of another line leaves as they are. */
    private static List<String> name(String text, Edit edit) {
        return edit.splices().stream()
                .flatMap(splice -> Stream.of(
                        text.substring(text.lastIndexOf('\n', splice.start() - 1) + 1, splice.start()),
                        text.substring(splice.start(), splice.end()),
                        splice.text(),
                        text.substring(splice.end(), (text + "\n").indexOf('\n', splice.end()))))
                .toList();
    }
}
