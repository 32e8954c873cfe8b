package maxtile.replay;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.board.Direction;
import maxtile.messages.Messages;

/** Plays, side by side, as one page that needs no network. The user's text reaches it only as JSON data. */
public final class Page {
    /** How every page begins. A file that begins so may be replaced, so this must never change. */
    public static final String SIGNATURE = "<!doctype html>\n<!-- Written by maxtile, which may replace it. -->\n";

    private static final Pattern SLOT = Pattern.compile("\\{\\{([a-z.-]+)}}");

    private Page() {}

    public static String of(String heading, List<String> paragraphs, List<Play> plays, Messages messages) {
        // A "<" can only be inside a string, where its escape cannot end the script element.
        String data = data(heading, paragraphs, plays, messages).replace("<", "\\u003c");
        return SIGNATURE
                + SLOT.matcher(Messages.resource(Page.class, "page.html"))
                        .replaceAll(slot -> Matcher.quoteReplacement(
                                switch (slot.group(1)) {
                                    case "data" -> data;
                                    case "language" -> messages.locale().getLanguage();
                                    case "page.css", "page.js" -> Messages.resource(Page.class, slot.group(1));
                                    default -> messages.get(slot.group(1));
                                }));
    }

    private static String data(String heading, List<String> paragraphs, List<Play> plays, Messages messages) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeStringField("heading", heading);
            json.writeFieldName("paragraphs");
            json.writeArray(paragraphs.toArray(String[]::new), 0, paragraphs.size());
            json.writeArrayFieldStart("plays");
            for (Play play : plays) {
                writePlay(play, messages, json);
            }
            json.writeEndArray();
            json.writeEndObject();
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return text.toString();
    }

    private static void writePlay(Play play, Messages messages, JsonGenerator json) throws IOException {
        Tracks tracks = new Tracks(play);
        int[] winners = tracks.winners();
        json.writeStartObject();
        json.writeStringField("caption", play.caption());
        json.writeNumberField("size", play.end().size());
        json.writeFieldName("winners");
        json.writeArray(winners, 0, winners.length);
        json.writeArrayFieldStart("frames");
        for (int step = 0; step < tracks.frames.size(); step++) {
            Direction move = step == 0 ? null : play.moves().get(step - 1);
            json.writeStartObject();
            json.writeStringField("move", move == null ? "start" : move.toString());
            json.writeStringField("label", messages.get(move == null ? "show.start" : "move." + move));
            json.writeArrayFieldStart("tiles");
            for (Tracks.Tile tile : tracks.frames.get(step)) {
                json.writeStartArray();
                for (long number : new long[] {tile.id(), tile.row(), tile.column(), tile.value()}) {
                    json.writeNumber(number);
                }
                json.writeString(tile.state().name().toLowerCase(Locale.ROOT));
                json.writeEndArray();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
