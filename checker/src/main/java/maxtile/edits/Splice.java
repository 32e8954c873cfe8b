package maxtile.edits;

import java.util.Comparator;
import java.util.List;
import maxtile.source.Range;

/**
 * New text for a stretch of characters. The reach is the tokens that have to be switched together with it when it is
 * one variant among many, such as the whole scope of a declaration.
 */
public record Splice(int start, int end, String text, Range reach) {
    public static String apply(String text, List<Splice> splices) {
        return apply(text, 0, text.length(), splices);
    }

    /** The stretch from {@code start} to {@code end} of the text, with the splices made. They must lie within it. */
    public static String apply(String text, int start, int end, List<Splice> splices) {
        StringBuilder edited = new StringBuilder();
        int copied = start;
        for (Splice splice : splices.stream()
                .sorted(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end))
                .toList()) {
            // A deleted statement takes its line with it, which may reach past the stretch.
            edited.append(text, copied, Math.min(end, Math.max(copied, splice.start)))
                    .append(splice.text);
            copied = Math.min(end, Math.max(copied, splice.end));
        }
        return edited.append(text, copied, end).toString();
    }

    /** Whether the two cannot both be made. */
    public boolean clashesWith(Splice other) {
        return (start < other.end && other.start < end) || equals(other);
    }

    public Splice reaching(Range wider) {
        return new Splice(start, end, text, wider);
    }
}
