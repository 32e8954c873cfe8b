package maxtile.report;

import java.util.ArrayList;
import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.replay.Part;
import maxtile.replay.Play;
import maxtile.watch.Grid;
import maxtile.watch.Observation;
import org.jspecify.annotations.Nullable;

/** What a program was seen to do, in words and grids. */
record ObservationView(Observation seen, int moves, Messages messages) {
    /** One sentence, to which the place can be added. */
    Message headline() {
        String key = "watch." + seen.kind();
        Direction direction = seen.direction();
        if (seen.start() != null) {
            return Message.of("watch.not-restored");
        }
        return direction == null ? Message.of(key) : Message.of(key, direction, moves);
    }

    Part.Panels panels() {
        List<Part.Panel> panels = new ArrayList<>();
        switch (seen.kind()) {
            case WRONG_MOVE -> {
                add(panels, "before", seen.before(), null);
                add(panels, "should-be", seen.correct(), null);
                add(panels, "yours", seen.after(), seen.correct());
            }
            case MISSED_MOVE -> {
                add(panels, "reached", seen.before(), null);
                add(panels, "never-made", seen.correct(), null);
            }
            case EXTRA_MOVE -> {
                add(panels, seen.start() == null ? "before" : "due", seen.before(), null);
                add(panels, "used", seen.start(), seen.before());
                add(panels, "yours", seen.after(), null);
            }
            case MISSED_SCORE -> add(panels, "reached", seen.after(), null);
        }
        return new Part.Panels(panels);
    }

    private void add(List<Part.Panel> panels, String caption, @Nullable Grid grid, @Nullable Grid reference) {
        if (grid != null) {
            panels.add(new Part.Panel(
                    messages.get("panel." + caption),
                    grid.toArray(),
                    (reference == null ? grid : reference).toArray()));
        }
    }

    /** A wrong move, played by the rules and as the program did. Empty for any other kind. */
    List<Play> plays() {
        Grid before = seen.before();
        Grid after = seen.after();
        Direction direction = seen.direction();
        if (seen.kind() != Observation.Kind.WRONG_MOVE || before == null || after == null || direction == null) {
            return List.of();
        }
        return List.of(
                Play.of(Board.of(before.toArray()), List.of(direction)).captioned(messages.get("panel.should-be")),
                new Play(messages.get("panel.yours"), List.of(direction), List.of(before.toArray(), after.toArray())));
    }
}
