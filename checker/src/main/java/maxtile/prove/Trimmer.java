package maxtile.prove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import maxtile.edits.Edit;
import maxtile.source.Code;

/** Hierarchical delta debugging: takes back every edit that no board needs, in large bundles first. */
final class Trimmer {
    private final Bundles bundles;

    /** Of some sets of edits, those with which the text passes. */
    private final UnaryOperator<List<List<Edit>>> passing;

    Trimmer(Code code, UnaryOperator<List<List<Edit>>> passing) {
        bundles = new Bundles(code);
        this.passing = passing;
    }

    List<Edit> trim(List<Edit> edits) {
        List<Edit> kept = edits;
        for (Function<List<Edit>, List<List<Edit>>> level : List.<Function<List<Edit>, List<List<Edit>>>>of(
                bundles::byFunction, bundles::chained, bundles::byTwoFunctions, bundles::byBody, bundles::tied)) {
            kept = withoutSpare(kept, level.apply(kept));
        }
        // One edit may be needed only while another is there.
        for (int before = -1; before != kept.size(); ) {
            before = kept.size();
            kept = withoutSpare(kept, bundles.singly(kept));
        }
        return kept;
    }

    private List<Edit> withoutSpare(List<Edit> edits, List<List<Edit>> candidates) {
        List<List<Edit>> rests = new ArrayList<>(passing.apply(candidates.stream()
                .map(bundle -> Edit.without(edits, bundle))
                .filter(rest -> !rest.isEmpty())
                .distinct()
                .toList()));
        rests.sort(Comparator.comparingInt(List::size));
        return withinAll(edits, rests);
    }

    /** Each rest passes. Mostly so does what they all share, and where it does not, two edits do the same job. */
    private List<Edit> withinAll(List<Edit> edits, List<List<Edit>> rests) {
        List<Edit> shared = edits.stream()
                .filter(edit -> rests.stream().allMatch(rest -> rest.contains(edit)))
                .toList();
        if (shared.size() == edits.size()
                || (!shared.isEmpty() && !passing.apply(List.of(shared)).isEmpty())) {
            return shared;
        }
        int half = rests.size() / 2;
        return half == 0
                ? edits
                : withinAll(withinAll(edits, rests.subList(0, half)), rests.subList(half, rests.size()));
    }
}
