package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import maxtile.diagnosis.Run;
import maxtile.errors.UserError;
import maxtile.process.Tools;

/** Python, through whichever of its usual names runs. */
final class PythonToolchain implements Toolchain {
    private static final String COPY = "maxtile_main.py";
    private static final Pattern CODING = Pattern.compile("\\A((?:.*\\R)?[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+");
    private static final List<String> NAMES = Tools.WINDOWS ? List.of("py -3", "python") : List.of("python3", "python");

    private final Build build;
    private final List<String> python;
    private final Path copy;
    private final Hosts hosts;

    PythonToolchain(Build build) throws IOException, InterruptedException {
        this.build = build;
        // The copy is UTF-8, whatever the original declared.
        copy = build.write(COPY, CODING.matcher(build.source().text()).replaceFirst("$1utf-8"));
        python = List.of(find(build), "-X", "utf8");
        build.require(build.attempt(python, "-m", "py_compile", COPY), COPY, List.of());
        hosts = new Hosts(
                build,
                Launch.words(python, build.unpack("host.py"), COPY),
                !Tools.WINDOWS && build.source().inputFileNames().isEmpty());
    }

    /** Asks each where it really is: the Store's alias is no file, and a version manager's wrapper is slow to start. */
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
    public Optional<Hosts> hosts() {
        return Optional.of(hosts);
    }

    @Override
    public Launch launch() {
        return Launch.of(python, COPY).withScript(copy);
    }

    @Override
    public Optional<Launch> buildRecording() throws IOException {
        return Optional.of(Launch.of(python, build.unpack("recorder.py"), COPY).withScript(copy));
    }
}
