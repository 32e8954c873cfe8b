package maxtile.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Edits;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Diffs;

/** The mender's edits as faults.  */
final class Seeds {
    /** A text with one edit, and the lines that it touches: in the right text, and in this one. */
    record Seeded(String text, EditKind kind, List<Integer> rightLines, List<Integer> ownLines) {}

    private Seeds() {}

    /** Each time a kind is drawn first, so that the kinds with thousands of edits do not crowd out the rest. */
    static Stream<Seeded> of(String source, Dialect dialect, Random random) {
        Map<EditKind, List<Edit>> byKind = Edits.of(new Code(source, dialect)).stream()
                .collect(Collectors.groupingBy(Edit::kind, TreeMap::new, Collectors.toCollection(ArrayList::new)));
        List<List<Edit>> left = new ArrayList<>(byKind.values());
        return Stream.generate(() -> left).takeWhile(kinds -> !kinds.isEmpty()).map(kinds -> {
            List<Edit> kind = kinds.get(random.nextInt(kinds.size()));
            Edit edit = kind.remove(random.nextInt(kind.size()));
            kinds.removeIf(List::isEmpty);
            String text = edit.applyTo(source);
            return new Seeded(text, edit.kind(), Diffs.touched(source, text), Diffs.touched(text, source));
        });
    }
}
