package maxtile.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the code in what a person or a chatbot has sent. None of its prose goes any further. */
final class Reply {
    private static final Pattern FENCE = Pattern.compile("([ \t]*)(`{3,}|~{3,})[^`]*");

    /** An unindented sentence, or the label that a chat's page puts above its code. */
    private static final Pattern PROSE = Pattern.compile("(?i)(?!\\s|#|/[/*]|.*[;{}:,]\\s*(#.*|//.*)?$)"
            + "(.*[.!?]|[^\"'#/=]*[가-힣].*|python3?|c|cpp|c\\+\\+|java|javascript|js|copy( code)?)\\s*"
            + "|(?!\\s|#|/[/*]|(def|class|if|elif|for|while|with|except)\\s)[^=(\\s]+( [^=(\\s]+){2,}:\\s*");

    private Reply() {}

    /** Its fenced blocks. With no fence it is the whole text, and then the stretches between its sentences. */
    static List<String> codeIn(String reply) {
        List<String> lines = List.of(reply.split("\r?\n", -1));
        List<String> blocks = fenced(lines);
        if (blocks.isEmpty()) {
            blocks.add(reply);
            StringBuilder stretch = new StringBuilder();
            for (String line : lines) {
                if (PROSE.matcher(line).matches()) {
                    blocks.add(stretch.toString());
                    stretch.setLength(0);
                } else {
                    stretch.append(line).append('\n');
                }
            }
            blocks.add(blocks.size() > 1 ? stretch.toString() : "");
        }
        return blocks.stream().filter(block -> !block.trim().isEmpty()).toList();
    }

    /** A fence in a list is indented, and so is its code. One that is never closed runs to the end. */
    private static List<String> fenced(List<String> lines) {
        List<String> blocks = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            Matcher opening = FENCE.matcher(lines.get(at));
            if (opening.matches()) {
                StringBuilder block = new StringBuilder();
                while (++at < lines.size() && !lines.get(at).trim().startsWith(opening.group(2))) {
                    String line = lines.get(at);
                    block.append(line.substring(
                                    line.startsWith(opening.group(1))
                                            ? opening.group(1).length()
                                            : 0))
                            .append('\n');
                }
                blocks.add(block.toString());
            }
        }
        return blocks;
    }
}
