package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maxtile.building.CFlags;
import maxtile.building.JudgeLacks;
import maxtile.building.LightHeaders;
import maxtile.contest.Run;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.messages.Resources;
import maxtile.process.Executor;
import maxtile.process.Tools;
import maxtile.trial.Workshop;
import org.jspecify.annotations.Nullable;

/** C and C++, with GCC or Clang. */
final class CToolchain implements Toolchain {

    private static final int NEWEST_GCC = 20;
    private static final int OLDEST_GCC = 11;

    private static final List<String> LINKING =
            Tools.WINDOWS ? List.of("-static", "-Wl,--stack,268435456") : List.of("-lm", "-ldl");
    /** A hash may overflow on purpose, and that explains no failure. */
    private static final List<String> SANITIZERS = List.of(
            "-g1",
            "-D_GLIBCXX_ASSERTIONS",
            "-fsanitize=address,undefined",
            "-fno-sanitize=signed-integer-overflow,shift",
            "-fno-sanitize-recover=all");

    private static final Pattern SANITIZERS_REPORT =
            Pattern.compile("runtime error: |Assertion '|ERROR: \\w+Sanitizer: ");
    private static final Pattern LIBRARY_HEADER = Pattern.compile("#\\s*include\\s*<(\\w+|bits/stdc\\+\\+\\.h)>");
    private static final Pattern SCANF_S = Pattern.compile("\\b(f?scanf|freopen|fopen)_s\\s*\\(");

    private final Build build;
    private final boolean cpp;
    private final String copy;
    private final String compiler;
    private final List<String> warnings;
    private String standard = "";
    private @Nullable List<String> draftFlags;
    private @Nullable List<String> studyCommand;

    CToolchain(Build build, boolean cpp) throws IOException, InterruptedException {
        this.build = build;
        this.cpp = cpp;
        copy = cpp ? "maxtile_main.cpp" : "maxtile_main.c";
        compiler = findCompiler(cpp);
        build.write(copy, build.judged());
        if (cpp) {
            build.write("include/bits/stdc++.h", Resources.text(Build.class, "all-headers.h"));
        }
        Run built = compile();
        Executor.requireRunnable(build.folder().resolve("main.exe"));
        warnings = CFlags.warningsIn(
                build.withOwnName(built.errors(), copy), build.source().name());
        JudgeLacks.inC(build.source()).ifPresent(build.refusals()::add);
        if (Tools.WINDOWS && has(SCANF_S)) {
            build.refusals().add(Message.of("refusal.scanf-s"));
        }
    }

    /** A Mac's g++ is Clang, which refuses some of what the judge takes. Homebrew's GCC has a number in its name. */
    private static String findCompiler(boolean cpp) {
        String gcc = cpp ? "g++" : "gcc";
        String[] numbered = IntStream.iterate(NEWEST_GCC, version -> version >= OLDEST_GCC, version -> version - 1)
                .mapToObj(version -> gcc + "-" + version)
                .toArray(String[]::new);
        Optional<String> homebrew = Tools.MAC ? Tools.find(numbered) : Optional.empty();
        return homebrew.or(() -> Tools.find(gcc, cpp ? "c++" : "cc", cpp ? "clang++" : "clang"))
                .orElseThrow(() -> new UserError(Tools.WINDOWS ? "check.no-mingw" : "check.no-tool", gcc));
    }

    private Run compile() throws IOException, InterruptedException {
        List<Run> failures = new ArrayList<>();
        for (String each : CFlags.standards(cpp)) {
            standard = each;
            Run run = build.attempt(command(), "-O2", CFlags.WARNINGS, copy, "-o", "main.exe", LINKING);
            if (run.succeeded()) {
                failures.stream()
                        .limit(1)
                        .flatMap(first -> CFlags.warningOf(each, build.withOwnName(first.errors(), copy)).stream())
                        .forEach(build.refusals()::add);
                return run;
            }
            failures.add(run);
            if (run.ending() != Run.Ending.EXITED) {
                break;
            }
        }
        return build.require(failures.get(0), copy);
    }

    static boolean isSanitizersReport(String errors) {
        return SANITIZERS_REPORT.matcher(errors).find();
    }

    private boolean has(Pattern code) {
        return code.matcher(build.source().code(false)).find();
    }

    private List<String> command() {
        boolean isClang = compiler.contains("clang") || (Tools.MAC && !compiler.matches(".*-\\d+"));
        return Launch.words(compiler, CFlags.of(standard), isClang ? List.of(CFlags.KEEP_ENDLESS_LOOPS) : List.of());
    }

    /** For the builds that no verdict rests on. */
    private synchronized List<String> studyCommand() throws IOException, InterruptedException {
        if (studyCommand == null) {
            List<String> light = Launch.words(command(), "-w", "-pipe", "-I", "light");
            boolean isHeavy = cpp && build.source().text().contains("bits/stdc++.h");
            if (isHeavy) {
                build.write(
                        "light/bits/stdc++.h", LightHeaders.of(build.source().code(false)));
            }
            studyCommand =
                    !isHeavy || build.attempt(light, "-fsyntax-only", copy).succeeded()
                            ? light
                            : Launch.words(command(), "-w");
        }
        return studyCommand;
    }

    @Override
    public String copyName() {
        return copy;
    }

    @Override
    public Launch launch() {
        return Launch.of(build.folder().resolve("main.exe"));
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public Optional<Launch> buildSanitized() throws IOException, InterruptedException {
        return link("sanitized", SANITIZERS, copy)
                .map(launch -> launch.with("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0"));
    }

    @Override
    public Drafted draft(String text, Path folder) throws IOException, InterruptedException {
        List<String> flags = draftFlags();
        String source = folder.getFileName() + "/" + copy;
        build.write(source, text);
        Run built = build.attempt(
                studyCommand(),
                flags,
                "-include",
                "draft.h",
                // Where constructors have no priority, the first file's runs first.
                "host.o",
                source,
                "-o",
                folder.getFileName() + "/draft.exe",
                LINKING);
        if (!built.succeeded()) {
            return new Drafted(Optional.empty(), built.errors());
        }
        Launch launch = Launch.of(folder.resolve("draft.exe"));
        return Drafted.of(Tools.FORKS ? launch.hostedBy(launch.command(), "-") : launch);
    }

    @Override
    public synchronized List<String> draftFlags() throws IOException, InterruptedException {
        if (draftFlags == null) {

            build.unpack("host.c");
            List<String> host = List.of("-w", "-DMAXTILE_FORKS=" + (Tools.FORKS ? 1 : 0), "-x", "c", "-c", "host.c");
            boolean isStrict = build.attempt(compiler, CFlags.STRICT, host).succeeded();
            if (!isStrict) {
                ownTool(build.attempt(compiler, host), "host");
            }
            draftFlags = Launch.words(isStrict ? CFlags.STRICT : List.of(), "-D_GLIBCXX_ASSERTIONS");
            // Reading the library's headers takes most of a draft's build, so they are compiled once.
            String headers = cpp
                    ? LIBRARY_HEADER
                            .matcher(build.source().code(false))
                            .results()
                            .map(found -> found.group() + "\n")
                            .collect(Collectors.joining())
                    : "";
            build.write("draft.h", headers + "extern int " + Workshop.VARIANT + ";\n");
            if (!headers.isEmpty()
                    && !build.attempt(studyCommand(), draftFlags, "-x", "c++-header", "draft.h", "-o", "draft.h.gch")
                            .succeeded()) {
                build.write("draft.h", "extern int " + Workshop.VARIANT + ";\n");
            }
        }
        return draftFlags;
    }

    private Optional<Launch> link(String tool, Object... words) throws IOException, InterruptedException {
        boolean built = ownTool(build.attempt(studyCommand(), Launch.words(words), "-o", tool + ".exe", LINKING), tool);
        return built ? Optional.of(Launch.of(build.folder().resolve(tool + ".exe"))) : Optional.empty();
    }

    /** Whether it was built. The check goes on without it, and says what is then missing. */
    private boolean ownTool(Run built, String tool) {
        if (!built.succeeded()) {
            build.warnings().accept(Message.of("warning.tool." + tool, build.firstError(built, copy)));
        }
        return built.succeeded();
    }
}
