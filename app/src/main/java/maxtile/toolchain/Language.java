package maxtile.toolchain;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import maxtile.contest.Contest;
import maxtile.diagnosis.Program;
import org.jspecify.annotations.Nullable;

/** How each language is recognised, and the time and memory that the judge gives it. */
public enum Language {
    JAVA(3, 2 * Contest.MEMORY_MEGABYTES + 16, "java"),
    C(1, Contest.MEMORY_MEGABYTES, "c"),
    CPP(1, Contest.MEMORY_MEGABYTES, "cpp|cc|cxx|c\\+\\+"),
    PYTHON(5, 2 * Contest.MEMORY_MEGABYTES + 32, "py"),
    JAVASCRIPT(5, 2 * Contest.MEMORY_MEGABYTES, "js|cjs|mjs"),
    KOTLIN(3, 2 * Contest.MEMORY_MEGABYTES + 16, "kt"),
    RUST(1, Contest.MEMORY_MEGABYTES + 16, "rs"),
    GO(3, 2 * Contest.MEMORY_MEGABYTES, "go");

    private final int seconds;
    private final int megabytes;
    private final String extensions;

    Language(int seconds, int megabytes, String extensions) {
        this.seconds = seconds;
        this.megabytes = megabytes;
        this.extensions = extensions;
    }

    public static Optional<Language> of(String fileName) {
        return Arrays.stream(values())
                .filter(language -> fileName.matches("(?is).*\\.(" + language.extensions + ")"))
                .findFirst();
    }

    Program.Limits limits(@Nullable Duration chosen) {
        return new Program.Limits(chosen == null ? Duration.ofSeconds(seconds) : chosen, megabytes);
    }

    /** The text as it has to be in a UTF-8 file. Python's may declare another encoding. */
    String inUtf8(String text) {
        return this == PYTHON
                ? text.replaceFirst("\\A((?:.*\\R)?[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+", "$1utf-8")
                : text;
    }

    Toolchain build(Build build) throws IOException, InterruptedException {
        return switch (this) {
            case JAVA -> new JavaToolchain(build);
            case C, CPP -> new CToolchain(build, this == CPP);
            case PYTHON -> new PythonToolchain(build);
            case JAVASCRIPT -> new NodeToolchain(build);
            case KOTLIN -> PlainToolchain.kotlin(build);
            case RUST -> PlainToolchain.rust(build);
            case GO -> PlainToolchain.go(build);
        };
    }
}
