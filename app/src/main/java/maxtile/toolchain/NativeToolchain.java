package maxtile.toolchain;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.diagnosis.Run;
import maxtile.messages.Message;
import maxtile.messages.Resources;
import maxtile.process.Executor;
import maxtile.process.Tools;
import maxtile.toolchain.c.Instrumenter;

/** C and C++, with GCC or Clang. */
final class NativeToolchain implements Toolchain {
    private static final int MOST_WARNINGS = 3;
    private static final int NEWEST_GCC = 20;
    private static final int OLDEST_GCC = 11;

    /** The judge's own, then what lets a newer or stricter compiler take what the judge's takes. */
    private static final List<String> FLAGS = List.of("-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include");

    private static final List<String> LENIENT_C = List.of(
            "-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int",
            "-Wno-error=int-conversion",
            "-Wno-error=incompatible-pointer-types");
    private static final List<String> LENIENT_CPP = List.of("-Wno-register", "-Wno-narrowing");
    private static final List<String> LINKING =
            Tools.WINDOWS ? List.of("-static", "-Wl,--stack,268435456") : List.of("-lm");
    private static final List<String> WARNINGS = List.of(
            "-Wreturn-type",
            "-Wformat",
            "-Wuninitialized",
            "-Warray-bounds",
            "-Wsequence-point",
            "-Wempty-body",
            "-Wno-unused-result");

    private static final Pattern WARNING_THAT_MATTERS =
            Pattern.compile(".*:\\d+: warning: .*\\[-W(return-type|format|uninitialized|array-bounds"
                    + "|sequence-point|unsequenced|empty-body|aggressive-loop-optimizations"
                    + "|return-local-addr|sizeof-array-argument)=?\\d?]");

    /** A hash may overflow on purpose, and that explains no failure. */
    private static final List<String> SANITIZERS = List.of(
            "-g1",
            "-fsanitize=address,undefined",
            "-fno-sanitize=signed-integer-overflow,shift",
            "-fno-sanitize-recover=all");

    private static final Pattern SYSTEM_CALL = Pattern.compile("\\bsystem\\s*\\(\\s*\"");
    private static final Pattern CPP_ONLY =
            Pattern.compile("#\\s*include\\s*<(\\w+|bits/.*)>|\\busing\\s+namespace\\b");
    private static final Pattern SCANF_S = Pattern.compile("\\b(f?scanf|freopen|fopen)_s\\s*\\(");
    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

    private final Build build;
    private final boolean cpp;
    private final String copy;
    private final String compiler;
    private final List<String> warnings;
    private String standard = "";

    NativeToolchain(Build build, boolean cpp) throws IOException, InterruptedException {
        this.build = build;
        this.cpp = cpp;
        copy = cpp ? "maxtile_main.cpp" : "maxtile_main.c";
        compiler = findCompiler(cpp);
        build.write(copy, build.source().text());
        if (cpp) {
            build.write("include/bits/stdc++.h", Resources.text(Build.class, "all-headers.h"));
        }
        Run built = compile();
        Executor.requireRunnable(build.folder().resolve("main.exe"));
        warnings = built.errors()
                .lines()
                .filter(line -> line.startsWith(copy)
                        && WARNING_THAT_MATTERS.matcher(line).matches())
                .map(line -> build.withOwnName(line, copy)
                        .replaceAll(":\\d+: warning:", ":")
                        .replaceAll(" \\[-W.*", ""))
                .distinct()
                .limit(MOST_WARNINGS)
                .toList();
        if (SYSTEM_CALL.matcher(build.source().code(true)).find()) {
            build.warnings().accept(Message.of("warning.system"));
        }
        if (Tools.WINDOWS && has(SCANF_S)) {
            build.warnings().accept(Message.of("warning.scanf-s"));
        }
    }

    /** A Mac's g++ is Clang, which refuses some of what the judge takes. Homebrew's GCC has a number in its name. */
    private static String findCompiler(boolean cpp) {
        String gcc = cpp ? "g++" : "gcc";
        String[] numbered = IntStream.iterate(NEWEST_GCC, version -> version >= OLDEST_GCC, version -> version - 1)
                .mapToObj(version -> gcc + "-" + version)
                .toArray(String[]::new);
        Optional<String> homebrew =
                System.getProperty("os.name").startsWith("Mac") ? Tools.find(numbered) : Optional.empty();
        return homebrew.orElseGet(() -> Tools.require(gcc, cpp ? "c++" : "cc", cpp ? "clang++" : "clang"));
    }

    /** Each standard adds names that break some older programs, and the judge offers all three. */
    private Run compile() throws IOException, InterruptedException {
        List<Run> failures = new ArrayList<>();
        for (String each : cpp ? List.of("gnu++17", "gnu++20", "gnu++14") : List.of("gnu11")) {
            standard = each;
            Run run = build.attempt(command(), "-O2", WARNINGS, copy, "-o", "main.exe", LINKING);
            if (run.succeeded()) {
                if (each.endsWith("14")) {
                    build.warnings()
                            .accept(Message.of("warning.standard", "C++14", build.firstError(failures.get(0), copy)));
                }
                return run;
            }
            failures.add(run);
            if (run.ending() != Run.Ending.EXITED) {
                break;
            }
        }
        return build.require(failures.get(0), copy, hints(failures.get(0)));
    }

    private List<String> hints(Run failed) {
        Map<String, Boolean> hints = new LinkedHashMap<>();
        hints.put("hint.cpp-as-c", !cpp && has(CPP_ONLY));
        hints.put("hint.scanf-s", has(SCANF_S));
        hints.put("hint.void-main", cpp && has(VOID_MAIN));
        hints.put("hint.clang", cpp && failed.errors().contains("variable-sized object may not be initialized"));
        return hints.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean has(Pattern code) {
        return code.matcher(build.source().code(false)).find();
    }

    private List<String> command() {
        return Launch.words(compiler, "-std=" + standard, FLAGS, cpp ? LENIENT_CPP : LENIENT_C);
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
    public Optional<Launch> buildRecording() throws IOException, InterruptedException {
        build.unpack("recorder.h");
        build.unpack("recorder.c");
        String expanded = cpp ? "recording.ii" : "recording.i";
        if (!build.attempt(command(), "-w", "-E", "-include", "recorder.h", copy, "-o", expanded)
                .succeeded()) {
            return Optional.empty();
        }
        String text = new String(Files.readAllBytes(build.folder().resolve(expanded)), StandardCharsets.UTF_8);
        build.write(expanded, Instrumenter.instrument(text, copy, cpp));
        return link(
                "recording.exe",
                cpp ? List.of("-fno-access-control") : List.of(),
                expanded,
                "-x",
                cpp ? "c++" : "c",
                "recorder.c");
    }

    @Override
    public Optional<Launch> buildSanitized() throws IOException, InterruptedException {
        return link("sanitized.exe", SANITIZERS, copy)
                .map(launch -> launch.with("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0"));
    }

    private Optional<Launch> link(String program, Object... words) throws IOException, InterruptedException {
        boolean built = build.attempt(command(), "-w", Launch.words(words), "-o", program, LINKING)
                .succeeded();
        return built ? Optional.of(Launch.of(build.folder().resolve(program))) : Optional.empty();
    }
}
