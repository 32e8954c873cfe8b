package maxtile.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Splice;
import maxtile.source.Code;
import maxtile.source.Diffs;

/**
 * A mended text.
 *
 * @param lines those of the original that change, counted from 1
 * @param repairs one for each fault
 *
 */
public record Fix(String source, List<Integer> lines, List<Repair> repairs, Proof proof) {
    /** What confirming it showed: its slowest run, or 0 if that was not measured, and up to what size it was run. */
    public record Proof(long slowestMillis, int largestSize) {
        public static final Proof NONE = new Proof(0, 0);
    }

    /** One edit, with the words that it takes out and puts in. If it is in pasted blocks, they are the first one's. */
    public record Repair(EditKind kind, int line, List<Integer> lines, String before, String after, boolean isPasted) {}

    /** The same edit in several blocks is one repair. The prints come last, since they hide nothing. */
    static Fix of(Code code, List<Edit> edits, Proof proof) {
        String text = code.tokens.text;
        Map<String, List<Edit>> alike = new LinkedHashMap<>();
        edits.stream()
                .sorted(Comparator.comparing(edit -> edit.kind() == EditKind.DEBUG_PRINT))
                .forEach(edit -> alike.computeIfAbsent(
                                edit.kind() == EditKind.REWRITE
                                        ? ""
                                        : edit.family() + edit.before() + edit.after() + edit.kind(),
                                same -> new ArrayList<>())
                        .add(edit));
        List<Repair> repairs = new ArrayList<>();
        for (List<Edit> same : alike.values()) {
            Edit first = same.get(0);
            List<Integer> lines = Diffs.touched(text, Splice.apply(text, Edit.splicesOf(same)));
            int line = lines.contains(code.line(first.at())) ? code.line(first.at()) : lines.get(0);
            repairs.add(new Repair(first.kind(), line, lines, first.before(), first.after(), first.isPasted()));
        }
        String mended = Splice.apply(text, Edit.splicesOf(edits));
        return new Fix(mended, Diffs.touched(text, mended), repairs, proof);
    }

    public int line() {
        return repairs.get(0).line();
    }
}
