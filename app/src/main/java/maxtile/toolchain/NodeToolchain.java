package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import maxtile.messages.Resources;
import maxtile.process.Tools;

/** JavaScript, on Node. */
final class NodeToolchain implements Toolchain {
    private static final String ACORN = "/META-INF/resources/webjars/acorn/8.18.0/dist/acorn.js";

    private final Build build;
    private final String node = Tools.require("node", "nodejs");
    private final List<String> flags;
    private final String name;
    private final Path copy;

    NodeToolchain(Build build) throws IOException, InterruptedException {
        this.build = build;
        name = "maxtile_main." + build.source().extension();
        copy = build.write(name, build.source().text());
        // On Windows Node's real stack cannot be enlarged, and a larger limit would turn an error into a silent crash.
        flags = Tools.WINDOWS
                ? Launch.words("--require", build.unpack("node-stdin.cjs"))
                : List.of("--stack-size=65536");
        build.require(build.attempt(node, "--check", name), name, List.of());
    }

    @Override
    public String copyName() {
        return name;
    }

    @Override
    public Launch launch() {
        return Launch.of(node, flags, name).withScript(copy);
    }

    @Override
    public Optional<Launch> buildRecording() throws IOException, InterruptedException {
        build.write("node_modules/acorn.js", Resources.text(NodeToolchain.class, ACORN));
        build.unpack("instrument.cjs");
        build.unpack("recorder.cjs");
        Path recorder = build.unpack("node-record.cjs");
        Path instrumented = build.write("recording/" + name, "");
        boolean built = build.attempt(node, "node-record.cjs", name, "recording/" + name)
                .succeeded();
        return built
                ? Optional.of(
                        Launch.of(node, flags, "--require", recorder, name).withScript(instrumented))
                : Optional.empty();
    }
}
