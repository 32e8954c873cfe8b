package maxtile.source;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/** The languages whose text can be read, and how each spells the few things that edits write. */
public enum Dialect {
    C("c", "do switch case default goto struct union enum typedef sizeof true false NULL"),
    CPP("cpp|cc|cxx|c\\+\\+", """
    do switch case default goto struct union enum typedef sizeof true false NULL nullptr try catch throw class
    namespace new delete not and or using public private protected"""),
    JAVA("java", """
    do switch case default enum true false null try catch finally throw throws class interface new import package
    assert yield public private protected"""),
    PYTHON("py", """
    elif try except finally raise with def class lambda in is not and or import from as global nonlocal pass del
    assert yield True False None"""),
    JAVASCRIPT("js|cjs|mjs", """
    do switch case default try catch finally throw class function new delete in of import typeof yield true false
    null undefined""");

    /** One language's keyword is another's name, as "new" and "from" often are. */
    @SuppressWarnings("ImmutableEnumChecker") // It cannot be changed.
    final Set<String> keywords;

    private final String extensions;

    Dialect(String extensions, String keywords) {
        this.extensions = extensions;
        this.keywords = Set.of(("if else for while break continue return " + keywords).split("\\s+", -1));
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
