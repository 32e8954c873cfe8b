package maxtile.toolchain;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;

/** How each language is recognised, and the time that the contest gives it. */
public enum Language {
    JAVA(3, "java"),
    C(1, "c"),
    CPP(1, "cpp|cc|cxx|c\\+\\+"),
    PYTHON(5, "py"),
    JAVASCRIPT(5, "js|cjs|mjs");

    final int seconds;

    private final String extensions;

    Language(int seconds, String extensions) {
        this.seconds = seconds;
        this.extensions = extensions;
    }

    public static Optional<Language> of(String fileName) {
        return Arrays.stream(values())
                .filter(language -> fileName.matches("(?is).*\\.(" + language.extensions + ")"))
                .findFirst();
    }

    Toolchain build(Build build) throws IOException, InterruptedException {
        return switch (this) {
            case JAVA -> new JavaToolchain(build);
            case C, CPP -> new NativeToolchain(build, this == CPP);
            case PYTHON -> new PythonToolchain(build);
            case JAVASCRIPT -> new NodeToolchain(build);
        };
    }
}
