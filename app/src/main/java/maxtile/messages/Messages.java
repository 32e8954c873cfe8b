package maxtile.messages;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * The texts of one language, loaded on first use. In the files a line such as "@key" starts a text, which runs to the
 * next one. MessageFormat is not used because it would group digits by locale and swallow apostrophes.
 */
public final class Messages {
    private static final String[] FILES = {"cli", "check", "mistakes"};

    private final Locale locale;
    private final Map<String, String> texts = new HashMap<>();

    /** Korean for a Korean locale, and English for any other. */
    public Messages(Locale wanted) {
        locale = wanted.getLanguage().equals("ko") ? Locale.KOREAN : Locale.ENGLISH;
    }

    public Locale locale() {
        return locale;
    }

    /** The text with {0}, {1} and so on filled in. The values may be the user's, so they are made printable. */
    public String get(String key, Object... values) {
        String text = Objects.requireNonNull(texts().get(key), key);
        StringBuilder filled = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == '{' && text.startsWith("}", at + 2)) {
                filled.append(printable(String.valueOf(values[text.charAt(at + 1) - '0'])));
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
                shown.append("\\u").append(Integer.toHexString(0x10000 | symbol).substring(1));
            } else {
                shown.append(symbol);
            }
        }
        return shown.toString();
    }

    /** A file that is packed beside the class. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException brokenJar) {
            throw new IllegalStateException(brokenJar);
        }
    }

    synchronized Map<String, String> texts() {
        if (texts.isEmpty()) {
            for (String file : FILES) {
                String content = resource(Messages.class, file + "." + locale.getLanguage() + ".txt");
                for (String entry : content.substring(1).split("\n@", -1)) {
                    String[] keyAndText = entry.split("[ \n]", 2);
                    texts.put(keyAndText[0], keyAndText[1].stripTrailing());
                }
            }
        }
        return texts;
    }
}
