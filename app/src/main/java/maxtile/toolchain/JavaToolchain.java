package maxtile.toolchain;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.diagnosis.Run;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.process.Tools;
import maxtile.toolchain.guest.JavaHost;

/** Java, whatever its file, classes and package are called. */
final class JavaToolchain implements Toolchain {
    private static final Pattern BRACE_OR_PUBLIC_TYPE = Pattern.compile("[{}]|\\bpublic\\s+(?:\\w+\\s+){0,3}?"
            + "(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}+)");

    /** The judge's own, and a small first heap, so that memory does not depend on how much the machine has. */
    private static final List<String> FLAGS = List.of(
            "-Xss512m",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            "-Xms64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData");

    private static final List<String> JAVAC_FLAGS = List.of(
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-J-XX:-UsePerfData",
            "-J-Dfile.encoding=UTF-8",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-d",
            "classes");

    private final Build build;
    private final String copy;
    private final Path folder;
    private final JavaClasses classes;
    private final String main;
    private final String java;
    private final Hosts hosts;

    JavaToolchain(Build build) throws IOException, InterruptedException {
        this.build = build;
        String publicType = publicType(build.source());
        copy = publicType + ".java";
        build.write(copy, build.source().text());
        folder = Files.createDirectory(build.folder().resolve("classes"));
        String javac = Tools.require("javac");
        compile(javac);
        classes = new JavaClasses(folder);
        main = classes.mains().stream()
                .min(Comparator.comparing((String name) -> !simpleName(name).equals("Main"))
                        .thenComparing(name -> !simpleName(name).equals(publicType)))
                .orElseThrow(() -> new UserError("check.no-main", build.source().name()));
        if (main.contains(".")) {
            build.warnings().accept(Message.of("warning.package"));
        }
        if (!simpleName(main).equals("Main") || !publicType.equals("Main")) {
            build.warnings()
                    .accept(Message.of(
                            "warning.class", simpleName(main).equals("Main") ? publicType : simpleName(main)));
        }
        // The java beside that javac can run its classes, and another on the PATH may be too old.
        Path beside = Path.of(javac).toRealPath().resolveSibling(Tools.WINDOWS ? "java.exe" : "java");
        java = Files.isExecutable(beside) ? beside.toString() : Tools.require("java");
        hosts = new Hosts(
                build,
                Launch.words(withGuests(List.of()), JavaHost.class.getName(), folder, main),
                classes.isSelfContained());
    }

    /** A javac that is older than the judge's knows no release 15, and then names no line. */
    private void compile(String javac) throws IOException, InterruptedException {
        Run asJudge = build.attempt(javac, JAVAC_FLAGS, "--release", "15", copy);
        if (!asJudge.succeeded()) {
            build.require(build.attempt(javac, JAVAC_FLAGS, copy), copy, List.of());
            if (asJudge.errors().contains(".java:")) {
                build.warnings().accept(Message.of("warning.new-java", build.firstError(asJudge, copy)));
            }
        }
    }

    /** The file must be named after its public top-level type, if it has one. */
    private static String publicType(Source source) {
        Matcher matcher = BRACE_OR_PUBLIC_TYPE.matcher(source.code(false));
        int depth = 0;
        while (matcher.find()) {
            if (matcher.group(1) == null) {
                depth += matcher.group().equals("{") ? 1 : -1;
            } else if (depth == 0) {
                return matcher.group(1);
            }
        }
        return "Main";
    }

    private static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    /** Our own Java, which can run the host and the recorder, with those and the given folders on its class path. */
    private static List<String> withGuests(List<Path> folders) {
        URI ours = URI.create(JavaHost.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString());
        String classPath = String.join(File.pathSeparator, Launch.words(folders, new File(ours)));
        return Launch.words(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                FLAGS,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath);
    }

    @Override
    public String copyName() {
        return copy;
    }

    @Override
    public Launch launch() {
        return Launch.of(java, FLAGS, "-cp", folder, main);
    }

    @Override
    public Optional<Launch> buildRecording() throws IOException {
        Path instrumented = build.folder().resolve("recording");
        classes.writeInstrumented(instrumented);
        return Optional.of(Launch.of(withGuests(List.of(instrumented)), main));
    }

    @Override
    public Optional<Hosts> hosts() {
        return Optional.of(hosts);
    }
}
