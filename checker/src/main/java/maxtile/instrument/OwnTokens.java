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
import java.util.stream.Stream;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Token;
import maxtile.source.Tokens;

/** The tokens of the user's own file in a preprocessor's output, and the text that is to be put between them. */
final class OwnTokens {

    private record Insertion(int at, String text) {}

    private static final Pattern LINE_MARKER = Pattern.compile("# (\\d+) \"(.*)\".*");

    final Code code;

    private final String text;
    private final Tokens tokens;

    /** For each line of the output, its line in the user's file. */
    private final List<Integer> lines = new ArrayList<>();

    private final List<Insertion> insertions = new ArrayList<>();

    /** The parser is given the output with every other line blanked, so that offsets hold for both. */
    OwnTokens(String preprocessed, String fileName, Dialect dialect) {
        text = preprocessed;
        StringBuilder blanked = new StringBuilder();
        boolean isOwn = false;
        int line = 0;
        for (int start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
            String words = text.substring(start, end);
            lines.add(line++);
            if (words.startsWith("#")) {
                Matcher marker = LINE_MARKER.matcher(words.strip());
                if (marker.matches()) {
                    isOwn = marker.group(2).equals(fileName);
                    line = Integer.parseInt(marker.group(1));
                }
            }
            blanked.append(isOwn && !words.startsWith("#") ? words : " ".repeat(words.length()))
                    .append('\n');
        }
        code = new Code(blanked.toString(), dialect);
        tokens = code.tokens;
    }

    /** Empty past either end. */
    String get(int at) {
        return tokens.word(at);
    }

    boolean is(int at, String... any) {
        return tokens.is(at, any);
    }

    boolean isName(int at) {
        return tokens.is(at, Token.Kind.NAME);
    }

    /** The parts of a qualified name, with no template arguments. */
    List<String> path(int at) {
        return List.of(get(at).replaceAll("(?s) ?<.*>", "").split("::", -1));
    }

    String lastName(int at) {
        return path(at).get(path(at).size() - 1);
    }

    int partner(int at) {
        return tokens.partner(at);
    }

    int line(int at) {
        return lines.get(tokens.get(at).line() - 1);
    }

    /** The token after this one, or after the whole group if it opens one. */
    int skip(int at) {
        return tokens.skip(at);
    }

    /** The first of these outside any group, or else the end of the group that the search began in. */
    int find(int from, String... any) {
        return tokens.find(
                from,
                tokens.size() - 1,
                Stream.concat(Arrays.stream(any), Stream.of(")", "]", "}")).toArray(String[]::new));
    }

    /** Template arguments that hold more than types are no part of a name. The token after those that open here. */
    int skipTemplateArguments(int at) {
        int depth = 0;
        for (int next = at; is(at, "<") && next < tokens.size() && !is(next, ";", "{", ")", "}"); next = skip(next)) {
            depth += is(next, "<") ? 1 : is(next, ">", ">>") ? -get(next).length() : 0;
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
