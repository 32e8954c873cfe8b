package maxtile.building;

import java.util.Map;
import java.util.stream.Stream;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Tokens;
import org.jspecify.annotations.Nullable;

/** Gives a program that asks which system it is on the judge's answer, wherever it runs. */
public final class Platform {
    private static final Map<String, String> ANSWERS = Map.of(
            "process.platform", "\"linux\"",
            "os.platform()", "\"linux\"",
            "sys.platform", "\"linux\"",
            "os.name", "\"posix\"",
            "platform.system()", "\"Linux\"",
            "System.getProperty(\"os.name\")", "\"Linux\"");

    private static final String OTHER_SYSTEMS = "_?WIN(32|64)|__APPLE__|__MACH__|__MINGW(32|64)__|_MSC_VER";
    private static final String LINUX = "__(linux|unix)(__)?";

    /** The most tokens in one of those questions. */
    private static final int LONGEST_QUESTION = 6;

    private Platform() {}

    /** Every line keeps its number. */
    public static String asJudges(String text, Dialect dialect) {
        // Nearly no program asks, and a search brings thousands of texts.
        if (Stream.of("platform", "os.name", "WIN", "_MSC", "__APPLE", "__M", "__linux", "__unix")
                .noneMatch(text::contains)) {
            return text;
        }
        Tokens tokens = new Tokens(text, dialect);
        StringBuilder answered = new StringBuilder();
        int copied = 0;
        for (int at = 0; at < tokens.size(); at++) {
            for (int last = at; last < Math.min(tokens.size(), at + LONGEST_QUESTION) && isAsked(tokens, at); last++) {
                String answer = answer(tokens.text(new Range(at, last)), dialect);
                if (answer != null && !tokens.is(last + 1, "=")) {
                    answered.append(text, copied, tokens.get(at).start()).append(answer);
                    copied = tokens.get(last).end();
                }
            }
        }
        return answered.append(text, copied, text.length()).toString();
    }

    private static boolean isAsked(Tokens tokens, int at) {
        return tokens.isName(at) && !tokens.isMember(at) && !tokens.is(at - 1, "define");
    }

    private static @Nullable String answer(String question, Dialect dialect) {
        if (!dialect.isCOrCpp()) {
            return ANSWERS.get(question);
        }
        return question.matches(OTHER_SYSTEMS) ? "MAXTILE_UNDEFINED" : question.matches(LINUX) ? "ONLINE_JUDGE" : null;
    }
}
