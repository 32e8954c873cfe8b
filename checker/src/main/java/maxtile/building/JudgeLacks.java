package maxtile.building;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.messages.Message;

/** What builds and runs here, but not on the judge. */
public final class JudgeLacks {
    private static final Pattern SYSTEM_CALL = Pattern.compile("\\bsystem\\s*\\(\\s*\"");

    private static final Pattern NEWER_THAN_NODE_16 =
            Pattern.compile("(function\\s+)?(?:\\b(structuredClone)|\\b(?:Object|Map)\\.(groupBy)"
                    + "|\\.(toSorted|toReversed|toSpliced|with|findLast|findLastIndex|fromAsync))\\s*\\(");

    private JudgeLacks() {}

    public static Optional<Message> inC(Source source) {
        return Optional.of(Message.of("refusal.system"))
                .filter(warning -> SYSTEM_CALL.matcher(source.code(true)).find());
    }

    /** A program that defines one of these itself does not need the runtime's. */
    public static Optional<Message> inNode(Source source) {
        Set<String> used = new LinkedHashSet<>();
        Set<String> defined = new HashSet<>();
        for (Matcher call = NEWER_THAN_NODE_16.matcher(source.code(false)); call.find(); ) {
            IntStream.rangeClosed(2, call.groupCount())
                    .mapToObj(call::group)
                    .filter(Objects::nonNull)
                    .forEach(call.group(1) == null ? used::add : defined::add);
        }
        used.removeAll(defined);
        return used.isEmpty() ? Optional.empty() : Optional.of(Message.of("refusal.new-node", List.copyOf(used)));
    }
}
