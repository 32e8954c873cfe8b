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

/** The checklist of a program's parts, and the story of each block that is wrong. */
record PartsView(Report report, Paragraphs paragraphs) {
    void writeChecklist() {
        Messages messages = paragraphs.messages;
        List<Part.Item> items = report.breakdown().parts().stream()
                .map(part -> new Part.Item(
                        name(part).in(messages),
                        messages.get("part." + part.standing()),
                        "",
                        part.standing().toString()))
                .toList();
        if (!items.isEmpty()) {
            paragraphs.add(new Part.Items(items, false));
        } else if (report.mending().hasTriedParts()
                && report.reveals(Reveal.CAUSE)
                && report.fix().isEmpty()) {
            paragraphs.say(Message.of("part.none"));
        }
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

    /** By the learner's own name where it has one. Directions are given where that does not say them already. */
    static Message title(PartVerdict part) {
        List<Direction> directions = part.directions();
        if (!part.function().isEmpty()) {
            boolean saysAll = directions.size() != 1
                    || part.function()
                            .toLowerCase(Locale.ROOT)
                            .contains(directions.get(0).toString());
            return saysAll
                    ? Message.of("text", part.function() + "()")
                    : Message.of("part.function", part.function(), directions);
        }
        boolean isUnaimed = directions.isEmpty()
                && (part.kind() == PartVerdict.Kind.MOVE || part.kind() == PartVerdict.Kind.HELPER);
        return Message.of(isUnaimed ? "part.unaimed" : "part." + part.kind().text, directions);
    }

    static Message sentence(Misplay misplay) {
        return misplay.direction()
                .flatMap(direction -> harm(misplay).map(harm -> Message.of("fault.move." + harm, misplay.spoiled())))
                .orElse(Message.of("fault.move."
                        + (misplay.outcome() == Pass.Outcome.ENDED
                                ? "turned"
                                : misplay.outcome().name().toLowerCase(Locale.ROOT))));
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
}
