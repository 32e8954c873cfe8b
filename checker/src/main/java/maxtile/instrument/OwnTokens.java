package maxtile.instrument;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tokens of the user's own file in a preprocessor's output, and the text that is to be put between them. */
final class OwnTokens {
    /** Where it stands in the preprocessed text, and its line in the user's file. */
    private record Token(String text, int start, int line) {}

    private record Insertion(int at, String text) {}

    private static final Pattern LINE_MARKER = Pattern.compile("# (\\d+) \"(.*)\".*");

    /** A ">" always stands alone, since two may close two lists of template arguments. */
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'"
            + "|\\d[\\w.']*+|[\\w$\\P{ASCII}]++|::|->|<<|&&|[<=!+*/%&|^-]=|\\S");

    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private final List<Insertion> insertions = new ArrayList<>();

    OwnTokens(String preprocessed, String fileName) {
        text = preprocessed;
        boolean own = false;
        int line = 0;
        for (int start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1, line++) {
            if (text.charAt(start) == '#') {
                Matcher marker = LINE_MARKER.matcher(text.substring(start, end).strip());
                if (marker.matches()) {
                    own = marker.group(2).equals(fileName);
                    line = Integer.parseInt(marker.group(1)) - 1;
                }
            } else if (own) {
                for (Matcher token = TOKEN.matcher(text).region(start, end); token.find(); ) {
                    tokens.add(new Token(token.group(), token.start(), line));
                }
            }
        }
    }

    int size() {
        return tokens.size();
    }

    /** Empty past either end. */
    String get(int at) {
        return at >= 0 && at < tokens.size() ? tokens.get(at).text() : "";
    }

    boolean is(int at, String... any) {
        return Arrays.asList(any).contains(get(at));
    }

    boolean isName(int at) {
        return !get(at).isEmpty() && Character.isJavaIdentifierStart(get(at).charAt(0));
    }

    int line(int at) {
        return tokens.get(at).line();
    }

    /** The token after this one, or after the whole group if it opens one. */
    int skip(int at) {
        int depth = 0;
        int next = at;
        do {
            depth += is(next, "(", "[", "{") ? 1 : is(next, ")", "]", "}") ? -1 : 0;
            next++;
        } while (depth > 0 && next < size());
        return next;
    }

    /** The first of these outside any group, or else the end of the group that the search began in. */
    int find(int from, String... any) {
        int at = from;
        while (at < size() && !is(at, any) && !is(at, ")", "]", "}")) {
            at = skip(at);
        }
        return at;
    }

    /** The token after the template arguments that open here, or this one if there are none. */
    int skipTemplateArguments(int at) {
        int depth = 0;
        for (int next = at; is(at, "<") && next < size() && !is(next, ";", "{", ")", "}"); next = skip(next)) {
            depth += is(next, "<") ? 1 : is(next, ">") ? -1 : 0;
            if (depth == 0) {
                return next + 1;
            }
        }
        return at;
    }

    Set<String> between(int from, int to) {
        return IntStream.range(from, to).mapToObj(this::get).collect(Collectors.toSet());
    }

    void insertBefore(int at, String code) {
        insertions.add(new Insertion(tokens.get(at).start(), code));
    }

    void insertAfter(int at, String code) {
        insertions.add(new Insertion(tokens.get(at).start() + get(at).length(), code));
    }

    /** What was inserted at one place stays in the order in which it was. */
    String edited() {
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        insertions.sort(Comparator.comparingInt(Insertion::at));
        for (Insertion insertion : insertions) {
            edited.append(text, copied, insertion.at()).append(insertion.text());
            copied = insertion.at();
        }
        return edited.append(text, copied, text.length()).toString();
    }
}
