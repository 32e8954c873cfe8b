package maxtile.building;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A stand-in for bits/stdc++.h with only the headers that a source seems to use. The real one takes most of a build's
 * time. No verdict rests on a build with this.
 */
public final class LightHeaders {
    /** Each header, then the names that call for it. */
    private static final List<String> USES = List.of(
            "iostream cin cout cerr endl ios ios_base",
            "vector vector",
            "string string to_string",
            "queue queue priority_queue",
            "deque deque",
            "stack stack",
            "list list",
            "array array",
            "set set multiset",
            "map map",
            "unordered_set unordered_set",
            "unordered_map unordered_map",
            "tuple tuple tie make_tuple",
            "functional function greater",
            "numeric accumulate iota",
            "bitset bitset",
            "cmath pow log2 log sqrt ceil floor");

    private static final List<String> ALWAYS =
            List.of("algorithm", "cassert", "climits", "cstdint", "cstdio", "cstdlib", "cstring", "limits", "utility");

    private LightHeaders() {}

    /** The text with these in place of the real one. The compiler gives every line its old number. */
    public static String in(String text) {
        Matcher heavy = Pattern.compile("#\\s*include\\s*.bits/stdc\\+\\+\\.h.").matcher(text);
        return !heavy.find()
                ? text
                : heavy.replaceFirst(
                        of(text) + "#line " + (text.substring(0, heavy.end()).split("\n", -1).length + 1));
    }

    public static String of(String code) {
        Set<String> words = Set.copyOf(List.of(code.split("\\W+", -1)));
        Stream<String> used = USES.stream()
                .map(entry -> List.of(entry.split(" ", -1)))
                .filter(entry -> entry.stream().skip(1).anyMatch(words::contains))
                .map(entry -> entry.get(0));
        return Stream.concat(ALWAYS.stream(), used)
                .map(header -> "#include <" + header + ">\n")
                .collect(Collectors.joining());
    }
}
