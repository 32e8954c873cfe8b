package maxtile.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import maxtile.mistakes.Catalogue;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private final Messages english = new Messages(Locale.FRENCH);
    private final Map<String, String> korean = new Messages(Locale.KOREA).texts();

    @Test
    void bothLanguagesHaveTheSameTextsWithTheSameValuesAndFlags() {
        assertThat(korean.keySet()).isEqualTo(english.texts().keySet());
        english.texts()
                .forEach((key, text) ->
                        assertThat(slots(korean.get(key))).as(key).isEqualTo(slots(text)));
    }

    @Test
    void everyMistakeIsExplained() {
        assertThat(Catalogue.MODELS)
                .allSatisfy(model -> assertThat(korean)
                        .containsKeys(
                                model.mistake(), model.mistake() + (model.form().isEmpty() ? "" : "." + model.form())));
    }

    @Test
    void aValueIsNeitherExpandedNorObeyed() {
        assertThat(english.get("file.problem", "{1}\u001B[2J", "\u202Ex")).isEqualTo("{1}\\u001b[2J: \\u202ex");
    }

    private static List<String> slots(String text) {
        return Pattern.compile("\\{\\d}|--[a-z-]+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .sorted()
                .toList();
    }
}
