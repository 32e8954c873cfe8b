package maxtile.web;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import org.teavm.interop.Async;
import org.teavm.interop.AsyncCallback;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The engine's one way to the page: it asks something in JSON, and waits for the reply. site/engine.js answers. */
final class Host {
    @JSFunctor
    interface Reply extends JSObject {
        void accept(String json);
    }

    /** Something for the user. It is sent in both languages, so that the page can switch without asking again. */
    interface Told {
        Map<String, ?> in(Messages messages);
    }

    private static final Messages ENGLISH = new Messages(Locale.ENGLISH);
    private static final Messages KOREAN = new Messages(Locale.KOREAN);

    private Host() {}

    static JsonObject tell(String what, Told told) {
        return ask(what, Map.of("en", told.in(ENGLISH), "ko", told.in(KOREAN)));
    }

    static JsonObject say(String what, Message message) {
        return tell(what, messages -> Map.of("text", message.in(messages)));
    }

    static JsonObject ask(String what, Map<String, ?> details) {
        try {
            return JsonParser.object().from(exchange(JsonWriter.string(List.of(what, details))));
        } catch (JsonParserException broken) {
            throw new IllegalStateException(broken);
        }
    }

    @Async
    private static native String exchange(String json);

    @SuppressWarnings("UnusedMethod") // TeaVM calls it for the method above.
    private static void exchange(String json, AsyncCallback<String> callback) {
        post(json, callback::complete);
    }

    @JSBody(
            params = {"json", "reply"},
            script = "self.onmessage = function (event) { reply(event.data); }; self.postMessage(json);")
    private static native void post(String json, Reply reply);
}
