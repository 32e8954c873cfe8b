package maxtile.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.source.Code;
import maxtile.source.Dialect;

/** A program's source, and the name by which its errors call it. A command has neither. */
public record Listing(String name, String text) {
    public static final Listing NONE = new Listing("", "");

    public List<String> lines() {
        return text.isEmpty() ? List.of() : List.of(text.stripTrailing().split("\r\n|\r|\n", -1));
    }

    /** The innermost line of this source that a stack trace or a sanitizer's report names. */
    public Optional<Integer> lineIn(String errors) {
        String file = "(?<![\\w$])" + Pattern.quote(name);
        String innermost = null;
        // Python lists the innermost call last, and the others first.
        for (Matcher python = Pattern.compile(file + "\", line (\\d{1,9})").matcher(errors); python.find(); ) {
            innermost = python.group(1);
        }
        Matcher other = Pattern.compile(file + ":(\\d{1,9})").matcher(errors);
        innermost = innermost == null && other.find() ? other.group(1) : innermost;
        return Optional.ofNullable(innermost)
                .map(Integer::valueOf)
                .filter(line -> !name.isEmpty() && line >= 1 && line <= lines().size());
    }

    /** Empty for a language that cannot be read, and for a text that is too long. */
    public Optional<Code> code() {
        return Dialect.of(name).filter(dialect -> Code.isReadable(text)).map(dialect -> new Code(text, dialect));
    }
}
