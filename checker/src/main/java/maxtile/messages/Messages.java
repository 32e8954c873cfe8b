package maxtile.messages;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import maxtile.board.Direction;

/** The texts of one language. They are not given to MessageFormat, which groups digits and swallows apostrophes. */
public final class Messages {
    static final List<String> BUNDLES = List.of("cli", "check", "mistakes");

    private final Locale locale;

    /** Korean for a Korean locale, and English for any other. */
    public Messages(Locale wanted) {
        locale = wanted.getLanguage().equals("ko") ? Locale.KOREAN : Locale.ENGLISH;
    }

    public Locale locale() {
        return locale;
    }

    /** The text with {0}, {1} and so on filled in. The values may be the user's, so they are made printable. */
    public String get(String key, Object... values) {
        String text = find(key);
        StringBuilder filled = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == '{' && text.startsWith("}", at + 2)) {
                filled.append(printable(word(values[text.charAt(at + 1) - '0'])));
                at += 2;
            } else {
                filled.append(text.charAt(at));
            }
        }
        return filled.toString();
    }

    /** Spells out the characters that a terminal would obey, or that would reorder what it shows. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            boolean obeyed = Character.isISOControl(symbol) || Character.getType(symbol) == Character.FORMAT;
            if (obeyed && symbol != '\n' && symbol != '\t') {
                shown.append(escape(symbol));
            } else {
                shown.append(symbol);
            }
        }
        return shown.toString();
    }

    public static String escape(char symbol) {
        return "\\u" + Integer.toHexString(0x10000 | symbol).substring(1);
    }

    /** A value may be a message itself, a direction, or a list of such. */
    private String word(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(this::word).collect(Collectors.joining(", "));
        }
        if (value instanceof Direction direction) {
            return get("move." + direction);
        }
        return value instanceof Message message ? message.in(this) : String.valueOf(value);
    }

    private String find(String key) {
        for (String name : BUNDLES) {
            if (bundle(name).containsKey(key)) {
                return bundle(name).getString(key);
            }
        }
        throw new IllegalArgumentException(key);
    }

    ResourceBundle bundle(String name) {
        return ResourceBundle.getBundle(
                "maxtile.messages." + name, locale.equals(Locale.KOREAN) ? locale : Locale.ROOT);
    }
}
