package maxtile.check;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import maxtile.messages.Message;
import maxtile.messages.UserError;

/** How each language is recognised, built and run, and the time that the contest gives it. */
enum Language {
    JAVA(3, "java") {
        @Override
        Program build(Build build) throws IOException, InterruptedException {
            return program(build, JavaBuild.compile(build), List.of());
        }
    },
    C(1, "c") {
        @Override
        Program build(Build build) throws IOException, InterruptedException {
            return compileNative(build, Tools.require("gcc", "cc", "clang"), "main.c", List.of("gnu11"));
        }
    },
    CPP(1, "cpp", "cc", "cxx", "c++") {
        @Override
        Program build(Build build) throws IOException, InterruptedException {
            // Each standard adds names that break some older programs, and the judge offers all three.
            List<String> standards = List.of("gnu++17", "gnu++20", "gnu++14");
            return compileNative(build, Tools.require("g++", "c++", "clang++"), "main.cpp", standards);
        }
    },
    PYTHON(5, "py") {
        @Override
        Program build(Build build) throws IOException, InterruptedException {
            // The copy is UTF-8, whatever the original declared.
            String text = PYTHON_CODING.matcher(build.source().text()).replaceFirst("$1utf-8");
            Path copy = build.write("maxtile_main.py", text);
            String python = Tools.WINDOWS ? Tools.require("python", "py") : Tools.require("python3", "python");
            build.require(build.attempt(List.of(python, "-m", "py_compile", copy.toString())), copy);
            // A version manager's wrapper can take longer to start than Python does.
            Run found = build.attempt(List.of(python, "-c", "import sys; print(sys.executable)"));
            String direct = found.succeeded() && !found.output().isBlank()
                    ? found.output().strip()
                    : python;
            return program(build, List.of(direct, "-X", "utf8", "maxtile_main.py"), List.of(copy));
        }
    },
    JAVASCRIPT(5, "js", "cjs", "mjs") {
        @Override
        Program build(Build build) throws IOException, InterruptedException {
            String name = "maxtile_main." + build.source().extension();
            Path copy = build.write(name, build.source().text());
            String node = Tools.require("node", "nodejs");
            build.require(build.attempt(List.of(node, "--check", copy.toString())), copy);
            return program(build, List.of(node, name), List.of(copy));
        }
    };

    private static final Pattern PYTHON_CODING = Pattern.compile("\\A((?:.*\\R)?[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+");
    private static final Pattern SYSTEM_CALL = Pattern.compile("\\bsystem\\s*\\(\\s*\"");

    private final int seconds;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> extensions;

    Language(int seconds, String... extensions) {
        this.seconds = seconds;
        this.extensions = List.of(extensions);
    }

    static Language of(Source source) {
        for (Language language : values()) {
            if (language.extensions.contains(source.extension())) {
                return language;
            }
        }
        throw new UserError("check.unknown-language", source.name());
    }

    abstract Program build(Build build) throws IOException, InterruptedException;

    /** Scripts are copied into each run's folder, because some look for their input beside themselves. */
    Program program(Build build, List<String> command, List<Path> scripts) {
        Source source = build.source();
        return new Program(source.name(), command, true, scripts, source.inputFileNames(), Duration.ofSeconds(seconds));
    }

    Program compileNative(Build build, String compiler, String fileName, List<String> standards)
            throws IOException, InterruptedException {
        Path copy = build.write(fileName, build.source().text());
        String binary = build.folder().resolve("main.exe").toString();
        List<Run> attempts = new ArrayList<>();
        for (String standard : standards) {
            Run attempt = build.attempt(List.of(
                    compiler,
                    "-O2",
                    "-w",
                    "-std=" + standard,
                    "-DONLINE_JUDGE",
                    "-DBOJ",
                    copy.toString(),
                    "-o",
                    binary,
                    "-lm"));
            attempts.add(attempt.succeeded() ? 0 : attempts.size(), attempt);
            if (attempt.succeeded() || attempt.ending() != Run.Ending.EXITED) {
                break;
            }
        }
        build.require(attempts.get(0), copy);
        if (SYSTEM_CALL.matcher(build.source().code(true)).find()) {
            build.warnings().accept(Message.of("warning.system"));
        }
        return program(build, List.of(binary), List.of());
    }
}
