package maxtile.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import maxtile.mistakes.Catalogue;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private final Messages english = new Messages(Locale.FRENCH);
    private final Map<String, String> korean = texts(new Messages(Locale.KOREA));

    @Test
    void bothLanguagesHaveTheSameTextsWithTheSameValuesAndFlags() {
        assertThat(korean.keySet()).isEqualTo(texts(english).keySet());
        // English names a mistake by its name alone, and Korean by its title too.
        texts(english)
                .forEach((key, text) -> assertThat(slots(korean.get(key)))
                        .as(key)
                        .containsAll(key.equals("table.mistake") ? List.of() : slots(text)));
        assertThat(korean.entrySet())
                .filteredOn(text -> text.getValue().matches("(?s).*[a-z]{4} [a-z]{4}.*"))
                .allMatch(text -> text.getValue().matches("(?s).*[가-힣].*"));
    }

    @Test
    void everyMistakeIsExplained() {
        assertThat(Catalogue.MODELS)
                .allSatisfy(model -> assertThat(korean)
                        .containsKeys(
                                model.mistake(),
                                model.mistake() + ".title",
                                model.mistake() + (model.form().isEmpty() ? "" : "." + model.form())));
    }

    @Test
    void aValueIsNeitherExpandedNorObeyed() {
        assertThat(english.get("file.problem", "{1}\u001B[2J", "\u202Ex")).isEqualTo("{1}\\u001b[2J: \\u202ex");
    }

    private static Map<String, String> texts(Messages messages) {
        Map<String, String> texts = new HashMap<>();
        Messages.BUNDLES.stream()
                .map(messages::bundle)
                .forEach(bundle -> bundle.keySet().forEach(key -> texts.put(key, bundle.getString(key))));
        return texts;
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
