package maxtile.messages;

import java.util.List;

/** Something to say, in no language yet. The key and values are as for {@link Messages#get}. */
public record Message(String key, List<Object> values) {
    public static Message of(String key, Object... values) {
        return new Message(key, List.of(values));
    }

    public String in(Messages messages) {
        return messages.get(key, values.toArray());
    }
}
