package maxtile.building;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import maxtile.messages.Message;

/** How GCC and Clang are asked to build C and C++ as the judge does, and which of their warnings matter. */
public final class CFlags {
    public static final List<String> WARNINGS = List.of(
            "-Wreturn-type",
            "-Wformat",
            "-Wuninitialized",
            "-Wmaybe-uninitialized",
            "-Warray-bounds",
            "-Wsequence-point",
            "-Wempty-body",
            "-Wno-unused-result");

    /** Undefined behaviour ends a draft at once, or comes out the same every time. A compiler may lack these. */
    public static final List<String> STRICT = List.of(
            "-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error", "-ftrivial-auto-var-init=pattern");

    /** Clang removes an endless loop that the judge's GCC keeps. */
    public static final String KEEP_ENDLESS_LOOPS = "-fno-finite-loops";

    private static final List<String> JUDGES = List.of("-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include");

    /** These let a newer or stricter compiler take what the judge's takes. */
    private static final List<String> LENIENT_C = List.of(
            "-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int",
            "-Wno-error=int-conversion",
            "-Wno-error=incompatible-pointer-types",
            "-Wno-return-mismatch");

    /** The second is Clang's own, which refuses more narrowing than the judge's GCC does. */
    private static final List<String> LENIENT_CPP = List.of("-Wno-register", "-Wno-c++11-narrowing");

    private static final Pattern WARNING_THAT_MATTERS = Pattern.compile(
            ".*:\\d+: warning: .*\\[-W(return-type|format|(maybe-|sometimes-)?uninitialized|array-bounds"
                    + "|sequence-point|unsequenced|empty-body|aggressive-loop-optimizations"
                    + "|return-local-addr|sizeof-array-argument)=?\\d?]");

    private static final int MOST_WARNINGS = 3;

    private CFlags() {}

    /** In the order to try them. Each adds names that break some older programs, and the judge offers all three. */
    public static List<String> standards(boolean cpp) {
        return cpp ? List.of("gnu++17", "gnu++20", "gnu++14") : List.of("gnu11");
    }

    public static List<String> of(String standard) {
        List<String> flags = new ArrayList<>(List.of("-std=" + standard));
        flags.addAll(JUDGES);
        flags.addAll(standard.contains("++") ? LENIENT_CPP : LENIENT_C);
        return flags;
    }

    /** Those about the named file that may explain a failure. */
    public static List<String> warningsIn(String errors, String fileName) {
        return Arrays.stream(errors.split("\\r?\\n", -1))
                .filter(line -> line.startsWith(fileName + ":")
                        && WARNING_THAT_MATTERS.matcher(line).matches())
                .map(line -> line.replaceAll(":\\d+: warning:", ":").replaceAll(" \\[-W.*", ""))
                .distinct()
                .limit(MOST_WARNINGS)
                .toList();
    }

    /** For a program that built only to a later entry of {@link #standards}, with the errors of the first. */
    public static Optional<Message> warningOf(String standard, String firstErrors) {
        return Arrays.stream(firstErrors.split("\\r?\\n", -1))
                .filter(line -> standard.endsWith("14") && line.contains("error"))
                .findFirst()
                .map(error -> Message.of("refusal.standard", "C++14", error));
    }
}
