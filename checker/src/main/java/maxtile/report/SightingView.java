package maxtile.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.replay.Part;
import maxtile.replay.Play;
import maxtile.watch.Sighting;

/** What a program was seen to do, in words, grids and plays. */
record SightingView(Sighting seen, Messages messages) {
    static Message sentence(Sighting seen) {
        Message when = seen.way().isEmpty() ? Message.of("watch.at-start") : Message.of("watch.after", seen.way());
        return Message.of(
                "watch." + seen.kind(),
                when,
                seen.direction().map(Object.class::cast).orElse(""));
    }

    /** A step from the counterexample itself does not print that again. */
    void write(Paragraphs paragraphs, int moves) {
        paragraphs.say(sentence(seen));
        long[][] before = seen.before().toArray();
        List<Part.Panel> panels = new ArrayList<>();
        if (!seen.way().isEmpty()) {
            panels.add(panel(seen.direction().isEmpty() ? "made" : "before", before, before));
        }
        Optional<long[][]> correct = seen.correct().map(Board::toArray);
        String caption = seen.kind() == Sighting.Kind.WRONG_MOVE
                ? "should-be"
                : seen.kind() == Sighting.Kind.MISSED_MOVE ? "never-made" : "yours";
        correct.ifPresent(cells -> panels.add(panel(caption, cells, cells)));
        seen.made()
                .ifPresent(grid -> panels.add(
                        panel(correct.isPresent() ? "yours" : "used", grid.toArray(), correct.orElse(before))));
        if (!panels.isEmpty()) {
            paragraphs.add(new Part.Panels(panels));
        }
        if (seen.kind() != Sighting.Kind.WRONG_MOVE) {
            paragraphs.say(Message.of(
                    "watch." + seen.kind() + ".next", moves, seen.way().size() + 1));
        }
    }

    private Part.Panel panel(String caption, long[][] cells, long[][] reference) {
        return new Part.Panel(messages.get("panel." + caption), cells, reference);
    }

    /** From the counterexample to the step, by the rules and, for a wrong move, as the program did. */
    List<Play> plays(Board start) {
        List<Direction> way =
                Stream.concat(seen.way().stream(), seen.direction().stream()).toList();
        Play right = Play.of(start, way).captioned(messages.get("report.right-play"));
        if (seen.kind() != Sighting.Kind.WRONG_MOVE) {
            return List.of(right);
        }
        List<long[][]> grids = new ArrayList<>(right.grids());
        grids.set(way.size(), seen.made().orElseThrow().toArray());
        return List.of(right, new Play(messages.get("panel.yours"), way, grids));
    }
}
