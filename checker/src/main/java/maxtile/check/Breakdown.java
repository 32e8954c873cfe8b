package maxtile.check;

import java.util.List;
import java.util.Optional;
import maxtile.board.Direction;
import maxtile.explain.Finding;
import maxtile.mend.Fix;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.watch.Sighting;

/**
 * What taking a program apart has shown.
 *
 * @param parts empty if it could not be taken apart, or has not been yet
 * @param search the failure that is left once its prints and moves are mended
 * @param partial those mends, if there is no whole fix
 * @param cut the line of the one test without which the search finds the answer on its board
 */
public record Breakdown(
        List<PartVerdict> parts, Optional<Report> search, Optional<Fix> partial, Optional<Integer> cut) {
    public static final Breakdown NONE = new Breakdown(List.of(), Optional.empty(), Optional.empty(), Optional.empty());

    public List<Misplay> misplays() {
        return parts.stream().flatMap(part -> part.misplay().stream()).toList();
    }

    /** The findings that the verdicts on the parts do not contradict. Those came from answers, and these from runs. */
    List<Finding> allowing(List<Finding> findings) {
        return findings.stream().filter(this::allows).toList();
    }

    private boolean allows(Finding finding) {
        if (finding instanceof Finding.Seen seen) {
            return allows(seen.sighting());
        }
        if (finding instanceof Finding.Mistake mistake && mistake.example().isPresent()) {
            return !areMovesRight();
        }
        boolean isOfAnswers = finding instanceof Finding.Mistake
                || finding instanceof Finding.Unscored
                || finding instanceof Finding.Unwatched
                || (finding instanceof Finding.Fact fact && fact.name().equals("one-direction"));
        return misplays().isEmpty() || !isOfAnswers;
    }

    private boolean allows(Sighting sighting) {
        if (sighting instanceof Sighting.WrongMove move) {
            List<Direction> spoiled = misplays().stream()
                    .flatMap(misplay -> misplay.spoiled().stream())
                    .toList();
            return !areMovesRight() && (spoiled.isEmpty() || move.turned() || spoiled.contains(move.direction()));
        }
        return misplays().isEmpty() && !(sighting instanceof Sighting.LeftOver && areMovesRight());
    }

    private boolean areMovesRight() {
        return !parts.isEmpty()
                && parts.stream()
                        .filter(part -> !part.lines().isEmpty())
                        .allMatch(part -> part.standing() == PartVerdict.Standing.RIGHT);
    }
}
