package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import maxtile.building.JudgeLacks;
import maxtile.process.Tools;

/** JavaScript, on Node. */
final class NodeToolchain implements Toolchain {

    /** What the host's imitation of Node lacks, and all that can still run or fail after the last statement. */
    private static final Pattern NEEDS_REAL_NODE =
            Pattern.compile("\\b(import|async|await|Promise|queueMicrotask|set(Timeout|Immediate|Interval)|nextTick)\\b"
                    + "|\\bwrite(File)?Sync|process\\s*\\.\\s*on"
                    + "|require\\s*\\((?!.(node:)?(fs|readline|path)\\W)");

    private final String node = Tools.require("node", "nodejs");
    private final List<String> flags;
    private final List<String> host;
    private final String name;
    private final String text;

    NodeToolchain(Build build) throws IOException, InterruptedException {

        name = "maxtile_main." + build.source().extension();
        text = build.judged();
        build.write(name, text);
        // A limit above the real stack turns an error into a silent crash. Windows cannot enlarge it, and a Mac not so
        // far.
        flags = Tools.WINDOWS
                ? Launch.words("--require", build.unpack("node-stdin.cjs"))
                : List.of("--stack-size=" + (Tools.MAC ? 60_000 : 65_536));
        build.require(build.attempt(node, "--check", name), name);
        String code = build.source().code(true);
        build.unpackOnce("pretend-node.cjs");
        host = NEEDS_REAL_NODE.matcher(code).find() || name.endsWith(".mjs")
                ? List.of()
                : Launch.words(node, "--max-old-space-size=1024", build.unpackOnce("host.cjs"));
        JudgeLacks.inNode(build.source()).ifPresent(build.refusals()::add);
    }

    @Override
    public String copyName() {
        return name;
    }

    @Override
    public Launch launch() {
        return launchOf(text);
    }

    private Launch launchOf(String script) {
        return Launch.of(node, flags, name).withScript(name, script).hostedBy(host, name);
    }

    @Override
    public Drafted draft(String edited, Path folder) {
        return Drafted.of(launchOf(edited));
    }
}
