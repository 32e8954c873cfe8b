package maxtile.building;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.messages.Message;

/** What a Java source has to be called, where it starts, and what a judge makes of its names. */
public record JavaNames(String publicType) {
    private static final String DUE = "Main";
    private static final Pattern BRACE_OR_PUBLIC_TYPE =
            Pattern.compile("[{}]|\\bpublic\\s+(?:\\w+\\s+){0,3}?(?:class|interface|enum|record)\\s+([^\\s<({]+)");

    public static JavaNames of(Source source) {
        Matcher matcher = BRACE_OR_PUBLIC_TYPE.matcher(source.code(false));
        int depth = 0;
        while (matcher.find()) {
            if (matcher.group(1) == null) {
                depth += matcher.group().equals("{") ? 1 : -1;
            } else if (depth == 0 && matcher.group(1).chars().allMatch(Character::isJavaIdentifierPart)) {
                return new JavaNames(matcher.group(1));
            }
        }
        return new JavaNames(DUE);
    }

    /** The file must be named after its public top-level type, if it has one. */
    public String fileName() {
        return publicType + ".java";
    }

    /** Of the classes that have a main method, the one to start. */
    public Optional<String> start(List<String> mains) {
        return mains.stream()
                .min(Comparator.comparing((String name) -> !simpleName(name).equals(DUE))
                        .thenComparing(name -> !simpleName(name).equals(publicType)));
    }

    public List<Message> refusals(String start) {
        List<Message> refusals = new ArrayList<>();
        if (start.contains(".")) {
            refusals.add(Message.of("refusal.package"));
        }
        String name = simpleName(start).equals(DUE) ? publicType : simpleName(start);
        if (!name.equals(DUE)) {
            refusals.add(Message.of("refusal.class", name));
        }
        return refusals;
    }

    private static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }
}
