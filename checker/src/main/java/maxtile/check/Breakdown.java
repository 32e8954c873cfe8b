package maxtile.check;

import java.util.List;
import java.util.Optional;
import maxtile.explain.Fault;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.prove.Fix;

/**
 * What taking a program apart has shown.
 *
 * @param faults one for each change of a whole fix, and none without one
 * @param parts empty if no block was found
 * @param partial with no whole fix, the edits that are sure
 * @param rest the failure that those leave
 * @param cut the line of the one test without which the search finds the answer on its board
 */
public record Breakdown(
        List<Fault> faults,
        List<PartVerdict> parts,
        Optional<Fix> partial,
        Optional<Report> rest,
        Optional<Integer> cut) {
    public static final Breakdown NONE =
            new Breakdown(List.of(), List.of(), Optional.empty(), Optional.empty(), Optional.empty());

    public List<Misplay> misplays() {
        return parts.stream().flatMap(part -> part.misplay().stream()).toList();
    }
}
