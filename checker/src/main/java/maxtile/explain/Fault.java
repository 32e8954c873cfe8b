package maxtile.explain;

import java.util.List;
import java.util.Optional;
import maxtile.diagnosis.Failure;
import maxtile.parts.Misplay;
import maxtile.prove.Fix;

/**
 * One fault, as the runs of the program with that fault alone show it.
 *
 * @param misplay the smallest board that it makes a block move wrongly
 */
public record Fault(Fix.Change change, Failure failure, List<Finding> findings, Optional<Misplay> misplay) {
    /** Best first. A block's own boards tell more mistakes apart than answers do. */
    public List<String> mistakes() {
        return misplay.map(Misplay::mistakes)
                .filter(names -> !names.isEmpty())
                .orElse(Finding.among(findings, Finding.Mistake.class)
                        .map(Finding.Mistake::name)
                        .toList());
    }
}
