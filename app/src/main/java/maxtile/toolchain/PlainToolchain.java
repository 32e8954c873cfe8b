package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import maxtile.process.Executor;
import maxtile.process.Tools;

/** A language that is built with the judge's flags and run, but neither watched nor mended. */
record PlainToolchain(String copyName, Launch launch) implements Toolchain {
    static Toolchain kotlin(Build build) throws IOException, InterruptedException {
        String compiler = Tools.require("kotlinc", "kotlinc-jvm");
        compile(
                build,
                "Main.kt",
                compiler,
                // A batch file would split this at its "=".
                Tools.WINDOWS ? List.of() : List.of("-J-XX:TieredStopAtLevel=1"),
                "-nowarn",
                "-include-runtime",
                "-d",
                "Main.jar");
        return new PlainToolchain(
                "Main.kt",
                Launch.of(
                        JavaToolchain.OWN_JAVA,
                        JavaToolchain.FLAGS,
                        "-jar",
                        build.folder().resolve("Main.jar")));
    }

    static Toolchain rust(Build build) throws IOException, InterruptedException {
        compile(
                build,
                "maxtile_main.rs",
                Tools.require("rustc"),
                "--edition",
                "2021",
                "-O",
                "-A",
                "warnings",
                "-o",
                "main.exe");
        return executable(build, "maxtile_main.rs");
    }

    static Toolchain go(Build build) throws IOException, InterruptedException {
        compile(build, "maxtile_main.go", Tools.require("go"), "build", "-o", "main.exe");
        return executable(build, "maxtile_main.go");
    }

    private static void compile(Build build, String copy, Object... command) throws IOException, InterruptedException {
        build.write(copy, build.judged());
        build.require(build.attempt(Launch.words(command), copy), copy);
    }

    private static Toolchain executable(Build build, String copy) {
        Path program = build.folder().resolve("main.exe");
        Executor.requireRunnable(program);
        return new PlainToolchain(copy, Launch.of(program));
    }
}
