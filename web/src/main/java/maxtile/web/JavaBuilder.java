package maxtile.web;

import com.grack.nanojson.JsonObject;
import java.util.Map;
import java.util.function.Consumer;
import maxtile.building.JavaNames;
import maxtile.building.Source;
import maxtile.messages.Message;
import maxtile.trial.Workshop;

/** Java, with the page's javac. The module web-java is that compiler. */
final class JavaBuilder implements Builder {
    private static final String JUDGES_RELEASE = "15";
    private static final String NEWER_RELEASE = "17";
    private static final String VARIANT_CLASS = "\nclass MaxtileVariant { static final int NUMBER ="
            + " Integer.parseInt(System.getenv(\"MAXTILE_VARIANT\")); }\n";

    /** Many edits in one long method take the compiler more memory than a tab has. A refused draft is halved. */
    private static final int LONGEST_DRAFT = 80_000;

    private final Source source;
    private final JavaNames names;
    private String release = JUDGES_RELEASE;
    private int builds;

    JavaBuilder(Source source) {
        this.source = source;
        names = JavaNames.of(source);
    }

    @Override
    public Built judged(String text, Consumer<Message> refusals) {
        JsonObject reply = compile(text);
        String errors = reply.getString("errors");
        if (!errors.isEmpty() && builds == 1) {
            release = NEWER_RELEASE;
            reply = compile(text);
            if (reply.getString("errors").isEmpty()) {
                refusals.accept(
                        Message.of("refusal.new-java", withOwnName(errors).split("\n", 2)[0]));
            }
        }
        if (!reply.getString("start").isEmpty()) {
            names.refusals(reply.getString("start")).forEach(refusals);
        }
        return built(reply);
    }

    @Override
    public Built draft(String text) {
        if (text.length() > LONGEST_DRAFT) {
            return new Built("", "");
        }
        return built(compile(text.replace(Workshop.VARIANT, "MaxtileVariant.NUMBER") + VARIANT_CLASS));
    }

    private Built built(JsonObject reply) {
        return new Built(
                reply.getBoolean("built") ? builds + ".wasm" : "",
                withOwnName(reply.getString("errors")),
                reply.getString("gap"));
    }

    private String withOwnName(String errors) {
        return errors.replace(names.fileName() + ":", source.name() + ":");
    }

    private JsonObject compile(String text) {
        return Host.ask(
                "compile",
                Map.of(
                        "publicType",
                        names.publicType(),
                        "text",
                        text,
                        "release",
                        release,
                        "output",
                        ++builds + ".wasm"));
    }
}
