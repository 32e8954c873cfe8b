package maxtile.web;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.util.Map;

/** Does the page's jobs, one after another. */
public final class Engine {
    private Engine() {}

    public static void main(String[] unused) {
        new Thread(Engine::serve).start();
    }

    /** Handing in one result asks for the next job. */
    private static void serve() {
        Host.Told result = messages -> Map.of();
        while (true) {
            JsonObject job = Host.tell("done", result);
            try {
                result = job.getString("job").equals("check") ? new CheckJob(job).run() : new BoardJob(job).run();
            } catch (IOException | RuntimeException bug) {
                result = messages -> Map.of("failure", messages.get("error.internal", bug, job.getString("job")));
            }
        }
    }
}
