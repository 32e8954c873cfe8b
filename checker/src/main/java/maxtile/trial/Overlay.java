package maxtile.trial;

import java.util.List;
import java.util.function.Predicate;
import maxtile.edits.Splice;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Tokens;

/** A text with some splices made, and where further splices of the first text then lie. */
final class Overlay {
    final Code code;
    private final Tokens original;
    private final List<Splice> made;

    Overlay(Code original, List<Splice> made) {
        this.original = original.tokens;
        this.made = made;
        code = made.isEmpty() ? original : new Code(Splice.apply(original.tokens.text, made), original.dialect);
    }

    List<Splice> place(List<Splice> splices) {
        return splices.stream()
                .map(splice -> new Splice(
                        startOf(splice.start()),
                        startOf(splice.start()) + splice.end() - splice.start(),
                        splice.text(),
                        new Range(
                                firstTokenFrom(startOf(
                                        original.get(splice.reach().first()).start())),
                                firstTokenFrom(endOf(original.get(splice.reach().last())
                                                .end()))
                                        - 1)))
                .toList();
    }

    /** What was inserted at this very place comes before. */
    private int startOf(int offset) {
        return offset + growth(splice -> splice.end() <= offset);
    }

    private int endOf(int offset) {
        return offset + growth(splice -> splice.start() < offset);
    }

    private int growth(Predicate<Splice> isEarlier) {
        return made.stream()
                .filter(isEarlier)
                .mapToInt(splice -> splice.text().length() - splice.end() + splice.start())
                .sum();
    }

    private int firstTokenFrom(int offset) {
        int low = 0;
        for (int high = code.tokens.size(); low < high; ) {
            int middle = (low + high) / 2;
            if (code.tokens.get(middle).start() < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
