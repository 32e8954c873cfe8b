package maxtile.source;

import java.util.Arrays;
import java.util.Optional;

/** The languages whose text can be read, and how each spells the few things that edits write. */
public enum Dialect {
    C("c"),
    CPP("cpp|cc|cxx|c\\+\\+"),
    JAVA("java"),
    PYTHON("py"),
    JAVASCRIPT("js|cjs|mjs");

    private final String extensions;

    Dialect(String extensions) {
        this.extensions = extensions;
    }

    public static Optional<Dialect> of(String fileName) {
        return Arrays.stream(values())
                .filter(dialect -> fileName.matches("(?is).*\\.(" + dialect.extensions + ")"))
                .findFirst();
    }

    public boolean isCompiled() {
        return this != PYTHON && this != JAVASCRIPT;
    }

    public boolean isCOrCpp() {
        return this == C || this == CPP;
    }

    public String and() {
        return this == PYTHON ? "and" : "&&";
    }

    public String or() {
        return this == PYTHON ? "or" : "||";
    }

    public String not() {
        return this == PYTHON ? "not " : "!";
    }

    public String truth(boolean value) {
        return switch (this) {
            case PYTHON -> value ? "True" : "False";
            case C -> value ? "1" : "0";
            default -> String.valueOf(value);
        };
    }
}
