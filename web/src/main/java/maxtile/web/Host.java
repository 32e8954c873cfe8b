package maxtile.web;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import java.util.List;
import java.util.Map;
import maxtile.contest.Stopped;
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

    private Host() {}

    static JsonObject ask(String what, Map<String, ?> details) {
        try {
            return JsonParser.object().from(exchange(JsonWriter.string(List.of(what, details))));
        } catch (JsonParserException broken) {
            throw new IllegalStateException(broken);
        }
    }

    /** As {@link #ask}, for work that ends when the user has pressed Stop. */
    static JsonObject askUnlessStopped(String what, Map<String, ?> details) {
        JsonObject reply = ask(what, details);
        if (reply.getBoolean("stop")) {
            throw new Stopped();
        }
        return reply;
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
