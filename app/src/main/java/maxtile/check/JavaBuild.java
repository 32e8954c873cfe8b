package maxtile.check;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import maxtile.messages.Message;
import maxtile.messages.UserError;

/** Builds Java whatever its file, classes and package are called. */
final class JavaBuild {
    private static final Pattern BRACE_OR_PUBLIC_TYPE = Pattern.compile("[{}]|\\bpublic\\s+(?:\\w+\\s+){0,3}?"
            + "(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}+)");

    /** The name and type of a main method, as a class file stores them: each after its length. */
    private static final List<String> MAIN_METHOD = List.of("\0\4main", "\0\26([Ljava/lang/String;)V");

    private JavaBuild() {}

    /** Returns the command that runs it. */
    static List<String> compile(Build build) throws IOException, InterruptedException {
        String publicType = publicType(build.source());
        Path copy = build.write(publicType + ".java", build.source().text());
        Path classes = Files.createDirectory(build.folder().resolve("classes"));
        String javac = Tools.require("javac");
        List<String> compile = List.of(
                javac,
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-d",
                classes.toString(),
                copy.toString());
        build.require(build.attempt(compile), copy);
        String main = mainClasses(classes).stream()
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
        String java = Files.isExecutable(beside) ? beside.toString() : Tools.require("java");
        return List.of(java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", "-cp", classes.toString(), main);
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

    private static List<String> mainClasses(Path classes) throws IOException {
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
                if (MAIN_METHOD.stream().allMatch(bytes::contains)) {
                    String path = classes.relativize(file).toString();
                    names.add(path.substring(0, path.lastIndexOf('.')).replace(File.separatorChar, '.'));
                }
            }
        }
        return names;
    }

    private static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }
}
