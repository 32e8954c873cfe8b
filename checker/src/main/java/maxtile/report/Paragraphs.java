package maxtile.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.replay.Part;

/** A report's parts, as they are written. */
final class Paragraphs {
    final Messages messages;

    private final List<Part> parts = new ArrayList<>();

    Paragraphs(Messages messages) {
        this.messages = messages;
    }

    void add(Part part) {
        parts.add(part);
    }

    void say(Message... lines) {
        say(List.of(lines));
    }

    void say(List<Message> lines) {
        if (!lines.isEmpty()) {
            add(new Part.Words(lines.stream().map(line -> line.in(messages)).collect(Collectors.joining("\n"))));
        }
    }

    List<Part> parts() {
        return List.copyOf(parts);
    }
}
