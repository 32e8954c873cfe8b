package maxtile.building;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.source.Dialect;
import maxtile.source.Tokens;

/** Says in a sentence why a source does not build, where the compiler's own words leave a beginner guessing. */
public final class BuildHints {
    /** It applies to a source with such an extension and such code, if the errors have such words. */
    private record Hint(String key, String extensions, String code, String errors) {}

    private static final String CLANG = "hint.clang";

    /** Clang's own words for what GCC may take, and for what its WebAssembly lacks. */
    private static final String REFUSED_BY_CLANG = String.join(
            "|",
            "variable-sized object may not be initialized",
            "previous implicit declaration is here",
            "call to undeclared",
            "function definition is not allowed here",
            "candidate found by name lookup is 'std::",
            "as different kind of symbol[\\s\\S]*/include/.*note: previous",
            "with exceptions disabled",
            "'(ext|bits|sys)/.*' file not found");

    private static final List<Hint> HINTS = List.of(
            new Hint("hint.cpp-as-c", "c", "#\\s*include\\s*<(\\w+|bits/.*)>|\\busing\\s+namespace\\b", ""),
            new Hint("hint.scanf-s", "c.*", "\\b(f?scanf|freopen|fopen)_s\\s*\\(", ""),
            new Hint("hint.void-main", "c.+", "\\bvoid\\s+main\\s*\\(", ""),
            new Hint("hint.no-main", "c.*", "", "undefined (reference to .(Win)?[mM]ain|symbol.*main)|\"_main\""),
            new Hint(
                    "hint.new-java",
                    "java",
                    "\\.(get|add|remove)(First|Last)\\s*\\(|\\.reversed\\s*\\(|(?m)^\\s*void\\s+main\\s*\\(",
                    "method ((get|add|remove)(First|Last)|reversed)\\(|interface,"
                            + " enum, or record expected|(unnamed|implicitly declared) classes"),
            new Hint("hint.mingw", "c.*", "", "LNK\\d{4}|lld-link"),
            new Hint(CLANG, "c.*", "", REFUSED_BY_CLANG));

    /** What pages and word processors put in place of a space. */
    private static final Pattern ODD_SPACE = Pattern.compile("[\\u00A0\\u2000-\\u200B\\u202F\\u3000]");

    private static final Pattern MISSING_NAME = Pattern.compile(
            "error: (?:'([^'\\s]+)' file not found|([^:\\s]+): No such file)|symbol:\\s+(?:class|variable) (\\w+)"
                    + "|[uU]nresolved reference:? '?(\\w+)|file not found for module `(\\w+)`");

    private BuildHints() {}

    public static Optional<Message> of(Source source, String errors) {
        return oddSpace(source)
                .or(() -> secondFile(source, errors))
                .or(() -> HINTS.stream()
                        .filter(hint -> source.extension().matches(hint.extensions)
                                && Pattern.compile(hint.code)
                                        .matcher(source.code(false))
                                        .find()
                                && Pattern.compile(hint.errors).matcher(errors).find())
                        .findFirst()
                        .map(hint -> Message.of(hint.key)));
    }

    /** Whether the hint says that the fault may be the compiler's. */
    public static boolean doubtsClang(Message hint) {
        return hint.key().equals(CLANG);
    }

    private static Optional<Message> oddSpace(Source source) {
        Dialect dialect = Dialect.of(source.name()).orElse(Dialect.JAVA);
        // With a symbol in its place, the tokens tell one in the code from one in a comment or a string.
        Tokens tokens = new Tokens(ODD_SPACE.matcher(source.text()).replaceAll("\u0080"), dialect);
        return IntStream.range(0, tokens.size())
                .filter(at -> tokens.is(at, "\u0080") && dialect != Dialect.JAVASCRIPT)
                .mapToObj(tokens::get)
                .findFirst()
                .map(space -> Message.of(
                        "hint.odd-space",
                        space.line(),
                        Messages.escape(source.text().charAt(space.start()))
                                .replace("\\u", "U+")
                                .toUpperCase(Locale.ROOT)));
    }

    /** A header in quotes is the user's own wherever it is. A class is, if its file lies beside the source. */
    private static Optional<Message> secondFile(Source source, String errors) {
        List<String> names = new ArrayList<>();
        for (Matcher found = MISSING_NAME.matcher(errors); found.find(); ) {
            IntStream.rangeClosed(1, found.groupCount())
                    .mapToObj(found::group)
                    .filter(Objects::nonNull)
                    .forEach(names::add);
        }
        return names.stream()
                .map(name -> source.text().contains("\"" + name + "\"") ? name : name + "." + source.extension())
                .filter(file ->
                        source.neighbours().contains(file) || source.text().contains("\"" + file + "\""))
                .findFirst()
                .map(file -> Message.of("hint.second-file", file));
    }
}
