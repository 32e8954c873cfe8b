package maxtile.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.replay.Part;
import maxtile.replay.Play;
import maxtile.watch.Grid;
import maxtile.watch.Sighting;

/** What a program was seen to do, in words, grids and plays. */
record SightingView(Sighting seen, int moves, Messages messages) {
    /** The name in JSON, and of its texts. */
    static String name(Sighting seen) {
        if (seen instanceof Sighting.WrongStart start) {
            return start.madeEarlier() ? "not-restored" : "changed-board";
        }
        if (seen instanceof Sighting.WrongMove || seen instanceof Sighting.LeftOver) {
            return seen instanceof Sighting.WrongMove ? "wrong-move" : "left-over";
        }
        return seen instanceof Sighting.MissedMove
                ? "missed-move"
                : seen instanceof Sighting.ExtraMove ? "extra-move" : "missed-score";
    }

    static Optional<Direction> direction(Sighting seen) {
        if (seen instanceof Sighting.WrongMove move) {
            return Optional.of(move.direction());
        }
        return Optional.ofNullable(
                seen instanceof Sighting.MissedMove missed
                        ? missed.direction()
                        : seen instanceof Sighting.ExtraMove extra ? extra.direction() : null);
    }

    /** What the program made of the board, where that is no correct move of it. */
    static Optional<Grid> made(Sighting seen) {
        if (seen instanceof Sighting.WrongMove move) {
            return Optional.of(move.after());
        }
        return Optional.ofNullable(
                seen instanceof Sighting.LeftOver left
                        ? left.after()
                        : seen instanceof Sighting.WrongStart start ? start.after() : null);
    }

    void write(Paragraphs paragraphs) {
        Message when = seen.way().isEmpty() ? Message.of("watch.at-start") : Message.of("watch.after", seen.way());
        Object direction = direction(seen).map(Object.class::cast).orElse("");
        paragraphs.say(Message.of(
                "watch." + name(seen), when, direction, moves, seen.way().size() + 1));
        long[][] before = seen.before().toArray();
        List<Part.Panel> panels = new ArrayList<>(
                List.of(panel(seen instanceof Sighting.MissedScore ? "made" : "before", before, before)));
        Optional<long[][]> correct =
                direction(seen).map(move -> seen.before().board().move(move).toArray());
        String caption = seen instanceof Sighting.WrongMove
                ? "should-be"
                : seen instanceof Sighting.MissedMove ? "never-made" : "yours";
        correct.ifPresent(cells -> panels.add(panel(caption, cells, cells)));
        if (seen instanceof Sighting.WrongStart start) {
            panels.addAll(panels(start));
        } else {
            made(seen).map(Grid::toArray).ifPresent(cells -> panels.add(panel("yours", cells, correct.orElse(cells))));
        }
        paragraphs.add(new Part.Panels(panels));
        if (!(seen instanceof Sighting.WrongMove move)) {
            paragraphs.say(Message.of(
                    "watch." + name(seen) + ".next",
                    when,
                    direction,
                    moves,
                    seen.way().size() + 1));
        } else if (move.turned()) {
            paragraphs.say(Message.of("watch.turned"));
        }
    }

    /** The board that it used is marked where it is not the one that was due. */
    private List<Part.Panel> panels(Sighting.WrongStart start) {
        long[][] after = start.after().toArray();
        String caption = Arrays.stream(Direction.values())
                .filter(move -> start.used().isLegal()
                        && Play.areEqual(start.used().board().move(move).toArray(), after))
                .findFirst()
                .map(move -> messages.get("panel.then-moved", move))
                .orElse(messages.get("panel.yours"));
        return List.of(panel("used", start.used().toArray(), start.before().toArray()), new Part.Panel(caption, after));
    }

    private Part.Panel panel(String caption, long[][] cells, long[][] reference) {
        return new Part.Panel(messages.get("panel." + caption), cells, reference);
    }

    /** From the counterexample to the step, by the rules and, for a wrong move, as the program did. */
    List<Play> plays(Board start) {
        List<Direction> way = new ArrayList<>(seen.way());
        direction(seen).ifPresent(way::add);
        Play right = Play.of(start, way).captioned(messages.get("report.right-play"));
        if (!(seen instanceof Sighting.WrongMove move)) {
            return List.of(right);
        }
        List<long[][]> grids = new ArrayList<>(right.grids());
        grids.set(way.size(), move.after().toArray());
        return List.of(right, new Play(messages.get("panel.yours"), way, grids));
    }
}
