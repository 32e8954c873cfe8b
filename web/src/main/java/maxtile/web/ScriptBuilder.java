package maxtile.web;

import java.util.Map;
import java.util.function.Consumer;
import maxtile.building.JudgeLacks;
import maxtile.building.Source;
import maxtile.contest.Run;
import maxtile.messages.Message;

/** Python and JavaScript, which the page runs from their text. */
record ScriptBuilder(Source source) implements Builder {
    private static final int BUILD_MILLIS = 120_000;

    @Override
    public Built judged(String text, Consumer<Message> refusals) {
        if (source.extension().equals("js")) {
            JudgeLacks.inNode(source.withText(text)).ifPresent(refusals);
        }
        Run parsed = Built.runIn(Host.ask("run", Map.of("program", text, "limit", BUILD_MILLIS)));
        return new Built(parsed.succeeded() ? text : "", parsed.errors());
    }

    @Override
    public Built draft(String text) {
        return new Built(text, "");
    }
}
