package maxtile.toolchain;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;
import maxtile.building.JavaNames;
import maxtile.contest.Run;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.process.Tools;
import maxtile.toolchain.guest.JavaHost;
import maxtile.trial.Workshop;

/** Java, whatever its file, classes and package are called. */
final class JavaToolchain implements Toolchain {

    /** The judge's own, and a small first heap, so that memory does not depend on how much the machine has. */
    static final List<String> FLAGS = List.of(
            "-Xss512m",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            "-Xms64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData");

    static final Path OWN_JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private static final List<String> JAVAC_JVM =
            List.of("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8");
    private static final List<String> JAVAC_FLAGS = List.of("-encoding", "UTF-8", "-nowarn", "-proc:none");

    /** Every error in one pass, since each names another edit. */
    private static final List<String> DRAFT_FLAGS =
            List.of("-g:none", "-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");

    private static final String VARIANT_CLASS =
            "\nclass MaxtileVariant { static final int NUMBER = Integer.getInteger(\"" + JavaHost.VARIANT + "\"); }\n";

    private final Build build;
    private final String copy;
    private final Path folder;

    private final String main;

    private final String javac = Tools.require("javac");
    private final Launch launch;

    JavaToolchain(Build build) throws IOException, InterruptedException {
        this.build = build;
        JavaNames names = JavaNames.of(build.source());
        copy = names.fileName();
        build.write(copy, build.judged());
        folder = Files.createDirectory(build.folder().resolve("classes"));
        // The java beside that javac can run its classes, and another on the PATH may be too old.
        Path beside = Path.of(javac).toRealPath().resolveSibling(Tools.WINDOWS ? "java.exe" : "java");
        compile(build.isEdited()
                && beside.startsWith(Path.of(System.getProperty("java.home")).toRealPath()));
        JavaClasses classes = JavaClasses.in(folder);
        main = names.start(classes.mains())
                .orElseThrow(() -> new UserError("check.no-main", build.source().name()));
        names.refusals(main).forEach(build.refusals()::add);
        Launch fresh =
                Launch.of(Files.isExecutable(beside) ? beside : Tools.require("java"), FLAGS, "-cp", folder, main);
        launch = classes.isSelfContained()
                ? hosted(fresh, classes, build.folder().resolve("fuelled"))
                : fresh;
    }

    private Launch hosted(Launch fresh, JavaClasses classes, Path fuelled) throws IOException {
        classes.write(fuelled, JavaFuel::add);
        List<String> quick =
                List.of("-Xmx1g", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-Xlog:disable");
        return fresh.hostedBy(Launch.words(withHost(), quick, JavaHost.class.getName()), main + " " + fuelled);
    }

    /** A javac that is older than the judge's knows no release 15, and then names no line. */
    private void compile(boolean mayBeResident) throws IOException, InterruptedException {
        List<String> words = Launch.words(JAVAC_FLAGS, "-d", "classes", copy);
        List<String> absolute = Launch.words(
                JAVAC_FLAGS, "-cp", folder, "-d", folder, build.folder().resolve(copy));
        Run asJudge = runJavac(mayBeResident, Launch.words(mayBeResident ? absolute : words, "--release", "15"));
        if (!asJudge.succeeded()) {
            build.require(runJavac(mayBeResident, mayBeResident ? absolute : words), copy);
            if (asJudge.errors().contains(".java:")) {
                build.refusals().add(Message.of("refusal.new-java", build.firstError(asJudge, copy)));
            }
        }
    }

    /** Our own Java's compiler is soon warm, but has no time limit, so it gets only edits of what has been built. */
    private Run runJavac(boolean mayBeResident, List<String> words) throws IOException, InterruptedException {
        ToolProvider resident = mayBeResident ? ToolProvider.findFirst("javac").orElse(null) : null;
        if (resident == null) {
            return build.attempt(javac, JAVAC_JVM, words);
        }
        StringWriter errors = new StringWriter();
        int status = resident.run(new PrintWriter(errors), new PrintWriter(errors), words.toArray(String[]::new));
        return new Run(Run.Ending.EXITED, status, "", errors.toString(), 1, 0);
    }

    /** They share nothing but a warm compiler. */
    @Override
    public List<String> draftFlags() throws IOException, InterruptedException {
        draft(build.judged(), build.folder().resolve("warming"));
        return List.of();
    }

    /** Our own Java, with the host on its class path. */
    private static List<String> withHost() {
        URI ours = URI.create(JavaHost.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString());
        return Launch.words(OWN_JAVA, FLAGS, "-XX:TieredStopAtLevel=1", "-cp", new File(ours));
    }

    @Override
    public String copyName() {
        return copy;
    }

    @Override
    public Launch launch() {
        return launch;
    }

    @Override
    public Drafted draft(String text, Path own) throws IOException, InterruptedException {
        Path source = build.write(
                own.getFileName() + "/" + copy,
                text.replace(Workshop.VARIANT, "MaxtileVariant.NUMBER") + VARIANT_CLASS);
        Path compiled = Files.createDirectory(own.resolve("classes"));
        Run built = runJavac(true, Launch.words(JAVAC_FLAGS, DRAFT_FLAGS, "-cp", compiled, "-d", compiled, source));
        return built.succeeded()
                ? Drafted.of(hosted(Launch.of(), JavaClasses.in(compiled), compiled))
                : new Drafted(Optional.empty(), built.errors());
    }
}
