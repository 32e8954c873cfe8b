package maxtile.web;

import com.grack.nanojson.JsonObject;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import maxtile.building.Platform;
import maxtile.building.Source;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.messages.Message;
import maxtile.source.Dialect;

/** Makes texts of one program ready for the page to run. */
interface Builder {
    /**
     * What a build gave.
     *
     * @param program a script's text, or the page's name for a compiled program; empty if the build failed
     * @param gap what the page lacks, if that is why
     */
    record Built(String program, String errors, String gap) {
        Built(String program, String errors) {
            this(program, errors, "");
        }

        boolean failed() {
            return program.isEmpty();
        }

        /** The reply has the run, and what the page lacked for it. */
        JsonObject ask(Input input, Duration limit, Map<String, Integer> settings) {
            Map<String, Object> request = new HashMap<>(settings);
            request.putAll(Map.of("program", program, "input", input.text(), "limit", (int) limit.toMillis()));
            return Host.ask("run", request);
        }

        static Run runIn(JsonObject reply) {
            return new Run(
                    Run.Ending.valueOf(reply.getString("ending")),
                    reply.getInt("code"),
                    reply.getString("output"),
                    reply.getString("errors"),
                    reply.getInt("millis"),
                    0);
        }
    }

    /** As near to the judge's build as a browser gets. */
    Built judged(String text, Consumer<Message> refusals);

    /** As quickly as can be. */
    Built draft(String text);

    static Builder of(Source source) {
        Builder own = switch (source.extension()) {
            case "c", "cpp" -> new ClangBuilder(source);
            case "java" -> new JavaBuilder(source);
            default -> new ScriptBuilder(source);
        };
        Dialect dialect = Dialect.of(source.name()).orElseThrow();
        return new Builder() {
            @Override
            public Built judged(String text, Consumer<Message> refusals) {
                return own.judged(Platform.asJudges(text, dialect), refusals);
            }

            @Override
            public Built draft(String text) {
                return own.draft(Platform.asJudges(text, dialect));
            }
        };
    }
}
