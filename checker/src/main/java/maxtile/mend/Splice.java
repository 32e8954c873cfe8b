package maxtile.mend;

import java.util.Comparator;
import java.util.List;
import maxtile.source.Range;

/**
 * New text for a stretch of characters. The reach is the tokens that have to be switched together with it when it is
 * one variant among many, such as the whole scope of a declaration.
 */
record Splice(int start, int end, String text, Range reach) {
    /** The stretch from {@code start} to {@code end} of the text, with the splices made. They must lie within it. */
    static String apply(String text, int start, int end, List<Splice> splices) {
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

    Splice reaching(Range wider) {
        return new Splice(start, end, text, wider);
    }
}
