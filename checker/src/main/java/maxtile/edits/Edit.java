package maxtile.edits;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/**
 * One change to a program.
 *
 * @param cost how unlikely a person is to write it
 * @param family the same for the same change in statements that were pasted from each other, and empty once they are
 *     combined, which costs one more
 * @param before the words that it takes out, for the report
 * @param after the words that it puts in
 */
public record Edit(
        EditKind kind, int cost, Statement at, List<Splice> splices, String family, String before, String after) {
    /** Of two edits, the one that a person would write. */
    public static final Comparator<Edit> PLAINEST =
            Comparator.comparingInt(Edit::cost).thenComparingInt(Edit::size);

    /** One that is not from the table. */
    public static Edit of(EditKind kind, Statement at, List<Splice> splices, String before) {
        return new Edit(kind, kind.cost, at, splices, kind.toString(), before, "");
    }

    public static List<Splice> splicesOf(List<Edit> edits) {
        return edits.stream().flatMap(edit -> edit.splices.stream()).toList();
    }

    public static List<Edit> with(List<Edit> edits, List<Edit> more) {
        return Stream.concat(edits.stream(), more.stream()).toList();
    }

    public static List<Edit> without(List<Edit> edits, List<Edit> gone) {
        return edits.stream().filter(edit -> !gone.contains(edit)).toList();
    }

    public static String apply(String text, List<Edit> edits) {
        return Splice.apply(text, splicesOf(edits));
    }

    /** Whether two of them change the same text. */
    public static boolean clash(List<Edit> edits) {
        return edits.stream()
                .anyMatch(edit -> edits.stream()
                        .filter(other -> !other.equals(edit))
                        .flatMap(other -> other.splices.stream())
                        .anyMatch(splice -> edit.splices.stream().anyMatch(splice::clashesWith)));
    }

    /** Whether it is made in several places that are alike. Its words are then the first place's. */
    public boolean isPasted() {
        return family.isEmpty();
    }

    /** Whether it takes out a test that skips a direction or ends a branch. */
    public boolean removesCut(Tokens tokens) {
        boolean leaves = at.children.size() == 1 && tokens.is(at.children.get(0).first, "return", "continue", "break");
        return !isPasted() && at.is("if") && (kind == EditKind.DELETE ? leaves : kind == EditKind.DROP_TEST && !leaves);
    }

    public boolean writesNumber() {
        return kind == EditKind.NUMBER && after.matches("\\d+");
    }

    public String applyTo(String text) {
        return Splice.apply(text, splices);
    }

    /** How many characters it writes and removes. */
    private int size() {
        return splices.stream()
                .mapToInt(splice -> splice.text().length() + splice.end() - splice.start())
                .sum();
    }
}
