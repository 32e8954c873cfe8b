package maxtile.web;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import maxtile.building.CFlags;
import maxtile.building.JudgeLacks;
import maxtile.building.LightHeaders;
import maxtile.building.Source;
import maxtile.messages.Message;

/** C and C++, with the page's Clang. site/runner/clang.js adds the headers and what WebAssembly needs. */
final class ClangBuilder implements Builder {
    private static final String ALL_HEADERS = "bits/stdc++.h";

    private final Source source;
    private final boolean cpp;
    private String standard = "";
    private int builds;

    /** A stand-in for the heavy header, until a build shows that it is not enough. */
    private Map<String, String> light;

    private boolean hasTriedLight;

    ClangBuilder(Source source) {
        this.source = source;
        cpp = source.extension().equals("cpp");
        light = cpp && source.text().contains(ALL_HEADERS)
                ? Map.of("include/" + ALL_HEADERS, LightHeaders.of(source.code(false)))
                : Map.of();
    }

    @Override
    public Built judged(String text, Consumer<Message> refusals) {
        JudgeLacks.inC(source).ifPresent(refusals);
        String firstErrors = "";
        for (String each : standard.isEmpty() ? CFlags.standards(cpp) : List.of(standard)) {
            standard = each;
            List<String> flags = new ArrayList<>(CFlags.WARNINGS);
            flags.addAll(List.of("-O1", source.name()));
            Built built = link(Map.of(source.name(), text), flags);
            if (!built.failed()) {
                CFlags.warningOf(each, firstErrors).ifPresent(refusals);
                return built;
            }
            firstErrors = firstErrors.isEmpty() ? built.errors() : firstErrors;
        }
        return new Built("", firstErrors);
    }

    @Override
    public Built draft(String text) {
        List<String> flags = new ArrayList<>(CFlags.STRICT);
        flags.addAll(List.of("-w", "-ferror-limit=0", "-include", "variant.h", source.name()));
        return link(studied(text), flags);
    }

    /** The files for a build that no verdict rests on. */
    private Map<String, String> studied(String text) {
        Map<String, String> files = new HashMap<>(light);
        if (!light.isEmpty() && !hasTriedLight) {
            hasTriedLight = true;
            files.put(source.name(), source.text());
            light = compile(files, List.of("-w", "-fsyntax-only", source.name()), "nothing")
                            .getBoolean("built")
                    ? light
                    : Map.of();
            return studied(text);
        }
        files.put(source.name(), text);
        return files;
    }

    private Built link(Map<String, String> files, List<String> flags) {
        String program = ++builds + ".wasm";
        JsonObject reply = compile(files, flags, program);
        return new Built(reply.getBoolean("built") ? program : "", reply.getString("errors"));
    }

    private JsonObject compile(Map<String, String> files, List<String> flags, String output) {
        List<String> command = new ArrayList<>(List.of(cpp ? "clang++" : "clang"));
        command.addAll(CFlags.of(standard));
        command.add(CFlags.KEEP_ENDLESS_LOOPS);
        command.addAll(flags);
        return Host.ask("compile", Map.of("command", command, "sources", files, "output", output));
    }
}
