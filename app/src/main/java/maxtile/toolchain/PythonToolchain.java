package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import maxtile.contest.Run;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.process.Tools;
import org.jspecify.annotations.Nullable;

/** Python, through whichever of its usual names runs. */
final class PythonToolchain implements Toolchain {
    private static final String COPY = "maxtile_main.py";
    private static final List<String> NAMES = Tools.WINDOWS ? List.of("py -3", "python") : List.of("python3", "python");

    /** A version manager's wrapper is slow to start, so it is asked once for a whole class. */
    private static @Nullable String interpreter;

    private final List<String> python;
    private final List<String> host;
    private final String text;

    PythonToolchain(Build build) throws IOException, InterruptedException {

        text = Language.PYTHON.inUtf8(build.judged());
        build.write(COPY, text);
        python = List.of(interpreter(build), "-X", "utf8");
        String packages = build.require(build.attempt(python, "-I", "-S", build.unpackOnce("build.py"), COPY), COPY)
                .output();
        if (packages.lines().anyMatch(name -> name.matches("pypyjit|__pypy__"))) {
            throw new UserError("check.pypy", build.source().name());
        }
        packages.lines().forEach(name -> build.refusals().add(Message.of("refusal.library", name)));
        host = Launch.words(python, build.unpackOnce("host.py"));
    }

    private static synchronized String interpreter(Build build) throws IOException, InterruptedException {
        interpreter = interpreter == null ? find(build) : interpreter;
        return interpreter;
    }

    /** Asks each where it really is, since the Store's alias is no file. */
    private static String find(Build build) throws IOException, InterruptedException {
        for (String name : NAMES) {
            List<String> words =
                    Launch.words(Tools.WINDOWS ? List.of("cmd", "/d", "/c") : List.of(), List.of(name.split(" ", -1)));
            Run found = build.attempt(
                    words,
                    "-X",
                    "utf8",
                    build.write("maxtile_where.py", "import sys; print(sys.executable)")
                            .getFileName());
            if (found.succeeded() && !found.output().isBlank()) {
                return found.output().strip();
            }
        }
        throw new UserError("check.no-tool", Tools.WINDOWS ? "python" : "python3");
    }

    @Override
    public String copyName() {
        return COPY;
    }

    @Override
    public Launch launch() {
        // With no fork, one run of a host would leave its traces to the next.
        return Tools.FORKS ? launchOf(text).hostedBy(host, COPY) : launchOf(text);
    }

    private Launch launchOf(String script) {
        return Launch.of(python, COPY).withScript(COPY, script);
    }

    @Override
    public Launch sketchLaunch() {
        return inOneInterpreter(text);
    }

    @Override
    public Drafted draft(String edited, Path folder) {
        return Drafted.of(inOneInterpreter(Language.PYTHON.inUtf8(edited)));
    }

    private Launch inOneInterpreter(String script) {
        return launchOf(script).hostedBy(Launch.words(host, Tools.FORKS ? "drafts" : "unforked"), COPY);
    }
}
