package maxtile.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import maxtile.board.Direction;
import maxtile.check.Report;
import maxtile.diagnosis.Reveal;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.parts.Pass;
import maxtile.replay.Part;
import maxtile.replay.Play;

/** The checklist of a program's parts, and the story of each block that is wrong. */
record PartsView(Report report, Paragraphs paragraphs) {
    void writeChecklist() {
        List<Message> lines = new ArrayList<>();
        report.breakdown()
                .parts()
                .forEach(part ->
                        lines.add(Message.of("part.verdict", name(part), Message.of("part." + part.standing()))));
        if (lines.isEmpty() && report.mending().hasTriedParts() && report.reveals(Reveal.CAUSE)) {
            lines.add(Message.of("part.none"));
        }
        if (report.share().boards() > 0) {
            lines.add(Message.of(
                    "part.share", report.share().right(), report.share().boards()));
        }
        paragraphs.say(lines);
    }

    private Message name(PartVerdict part) {
        Message name = title(part);
        return part.lines().isEmpty() || !report.reveals(Reveal.LINE)
                ? name
                : Message.of(
                        part.lines().get(0).equals(part.lines().get(1)) ? "part.at-line" : "part.at-lines",
                        name,
                        part.lines().get(0),
                        part.lines().get(1));
    }

    static Message title(PartVerdict part) {
        boolean isUnaimed =
                part.kind() == PartVerdict.Kind.MOVE && part.directions().isEmpty();
        return Message.of(isUnaimed ? "part.unaimed" : "part." + part.kind().text, part.directions());
    }

    /** Blocks with the same named mistake share its explanation. */
    void writeStories() {
        Set<String> explained = new HashSet<>();
        for (PartVerdict part : report.breakdown().parts()) {
            part.misplay().ifPresent(misplay -> {
                boolean hasEnded = misplay.outcome() == Pass.Outcome.ENDED;
                String outcome = hasEnded && misplay.direction().isEmpty()
                        ? "turned"
                        : misplay.outcome().name().toLowerCase(Locale.ROOT);
                paragraphs.say(Message.of(
                        "misplay." + outcome,
                        name(part),
                        misplay.direction().map(Object.class::cast).orElse("")));
                List<Part.Panel> panels = new ArrayList<>(List.of(panel(
                        "before", misplay.before().toArray(), misplay.before().toArray())));
                if (hasEnded) {
                    panels.add(panel("should-be", misplay.right(), misplay.right()));
                    panels.add(panel("yours", misplay.made(), misplay.right()));
                }
                paragraphs.add(new Part.Panels(panels));
                paragraphs.say(why(part, misplay, explained));
            });
        }
    }

    private static List<Message> why(PartVerdict part, Misplay misplay, Set<String> explained) {
        List<Message> lines = new ArrayList<>();
        if (misplay.spoiled().size() < part.directions().size() && part.kind() == PartVerdict.Kind.MOVE) {
            lines.add(Message.of("report.directions", misplay.spoiled()));
        }
        misplay.mistakes().stream()
                .findFirst()
                .ifPresentOrElse(
                        name -> {
                            lines.add(Message.of("misplay.mistake", name, Message.of(name + ".title")));
                            if (explained.add(name)) {
                                lines.add(Message.of(name));
                            }
                        },
                        () -> harm(misplay).ifPresent(harm -> lines.add(Message.of("misplay." + harm))));
        return lines;
    }

    static Optional<String> harm(Misplay misplay) {
        return misplay.outcome() == Pass.Outcome.ENDED
                ? Optional.of(harm(misplay.right(), misplay.made()))
                : Optional.empty();
    }

    /** What became of the tiles. */
    static String harm(long[][] right, long[][] made) {
        int gain = Long.compare(
                Arrays.stream(tiles(made)).sum(), Arrays.stream(tiles(right)).sum());
        return gain != 0
                ? (gain > 0 ? "gains" : "loses")
                : Arrays.equals(tiles(right), tiles(made)) ? "misplaces" : "merges";
    }

    private static long[] tiles(long[][] cells) {
        return Arrays.stream(cells).flatMapToLong(Arrays::stream).sorted().toArray();
    }

    private Part.Panel panel(String caption, long[][] cells, long[][] reference) {
        return new Part.Panel(paragraphs.messages.get("panel." + caption), cells, reference);
    }

    /** The first wrong move that is shown, by the rules and as the block made it. */
    static Optional<List<Play>> plays(Report report, Messages messages) {
        return report.breakdown().misplays().stream()
                .filter(misplay -> misplay.outcome() == Pass.Outcome.ENDED
                        && misplay.direction().isPresent())
                .findFirst()
                .map(misplay -> {
                    List<Direction> move = List.of(misplay.direction().orElseThrow());
                    return List.of(
                            Play.of(misplay.before(), move).captioned(messages.get("report.right-play")),
                            new Play(
                                    messages.get("panel.yours"),
                                    move,
                                    List.of(misplay.before().toArray(), misplay.made())));
                });
    }
}
