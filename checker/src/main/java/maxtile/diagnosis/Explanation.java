package maxtile.diagnosis;

import java.util.List;
import java.util.Optional;
import maxtile.board.Direction;
import maxtile.messages.Message;
import maxtile.mistakes.Model;
import maxtile.replay.Play;
import maxtile.watch.Observation;
import maxtile.watch.Place;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of why a program fails.
 *
 * @param mistakes those whose models fit every run, best first
 * @param directions those that are wrong in every model that fits
 * @param plays the correct play and the mistaken one, if a mistake is named
 * @param observation what the program was seen to do wrong
 * @param fault where it crashed, stayed or read out of bounds
 * @param notes plain facts, and the reason if it could not be watched
 */
public record Explanation(
        List<Mistake> mistakes,
        List<Direction> directions,
        List<Play> plays,
        @Nullable Observation observation,
        @Nullable Fault fault,
        List<Message> notes) {
    /** The form is empty unless it has words of its own. The overshoot is how the mistake makes too large a tile. */
    public record Mistake(String name, String form, Model.@Nullable Example example, List<Direction> overshoot) {}

    public record Fault(Message what, Place place) {}

    static Explanation of(Message... notes) {
        return new Explanation(List.of(), List.of(), List.of(), null, null, List.of(notes));
    }

    /** The one line that the report points at. */
    public Optional<Place> place() {
        Place seen = observation == null ? null : observation.place();
        return Optional.ofNullable(seen != null || fault == null ? seen : fault.place());
    }
}
