package maxtile.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.source.Diffs;
import maxtile.watch.Place;

/** A program's source, and the name by which its errors call it. A command has neither. */
public record Listing(String name, String text, boolean isMarked) {
    public static final Listing NONE = new Listing("", "");

    public Listing(String name, String text) {
        this(name, text, false);
    }

    /** As a patch that {@code git apply} and {@code patch} take. Its first line has the file's byte order mark. */
    public String diffTo(String other) {
        String mark = isMarked ? "\uFEFF" : "";
        return Diffs.unified(name, mark + text, mark + other);
    }

    public List<String> lines() {
        return text.isEmpty() ? List.of() : List.of(text.stripTrailing().split("\r\n|\r|\n", -1));
    }

    /** The innermost line of this source that a stack trace or a sanitizer's report names. */
    public Optional<Place> placeIn(String errors) {
        if (name.isEmpty()) {
            return Optional.empty();
        }
        String file = "(?<![\\w$])" + Pattern.quote(name);
        Place innermost = null;
        // Python lists the innermost call last, and the others first.
        for (Matcher python = Pattern.compile(file + "\", line (\\d{1,9})(?:, in (\\S+))?")
                        .matcher(errors);
                python.find(); ) {
            innermost = new Place(python.group(2) == null ? "" : python.group(2), Integer.parseInt(python.group(1)));
        }
        Matcher other = Pattern.compile(file + ":(\\d{1,9})").matcher(errors);
        if (innermost == null && other.find()) {
            innermost = new Place("", Integer.parseInt(other.group(1)));
        }
        return Optional.ofNullable(innermost).filter(this::has);
    }

    public boolean has(Place place) {
        return place.line() >= 1 && place.line() <= lines().size();
    }
}
