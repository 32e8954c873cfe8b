package maxtile.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import maxtile.edits.Splice;
import maxtile.edits.SpliceWriter;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;

/** Finds the loop that a program never leaves, by a copy that counts the passes of each and gives up on one. */
public final class LoopGuard {
    private static final Pattern GIVEN_UP = Pattern.compile("@!(\\d+)");

    private LoopGuard() {}

    /** Empty if it has no loop that could be endless. One over a list or a range cannot. */
    public static Optional<String> around(Code code) {
        SpliceWriter writer = new SpliceWriter(code);
        List<Splice> splices = new ArrayList<>();
        for (Statement loop : code.calls().reachable()) {
            if ((loop.is("while", "do") || (loop.is("for") && code.tokens.has(loop.head(), ";")))
                    && (!loop.children.isEmpty() || code.tokens.is(loop.last(), "}"))) {
                Function<String, String> step = name -> Rig.call(code, name + "(" + code.line(loop) + ")")
                        + (code.dialect == Dialect.PYTHON ? "" : ";");
                splices.addAll(writer.insertBefore(loop, step.apply("enter")));
                splices.addAll(
                        loop.children.isEmpty()
                                ? List.of(writer.replace(Range.of(loop.last()), step.apply("spin") + "}"))
                                : writer.insertBefore(loop.children.get(0), step.apply("spin")));
            }
        }
        // A loop that is all of another's body is braced once.
        return Optional.of(splices.stream().distinct().toList())
                .filter(some -> !some.isEmpty())
                .map(some -> Splice.apply(
                        code.tokens.text,
                        Stream.concat(Stream.of(Rig.prelude(code)), some.stream())
                                .toList()));
    }

    public static Optional<Integer> lineIn(String output) {
        Matcher line = GIVEN_UP.matcher(output.substring(Math.max(0, output.lastIndexOf("@!"))));
        return line.lookingAt() ? Optional.of(Integer.parseInt(line.group(1))) : Optional.empty();
    }
}
