package maxtile.parts;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Splice;
import maxtile.edits.SpliceWriter;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.trial.Probe;
import maxtile.trial.Variants;

/** Finds, by runs, the prints that a judge does not want. */
public final class Prints {
    private static final Pattern PRINT =
            Pattern.compile("(?s)(p?print|printf|puts|putchar)\\s*\\(.*|(std::)?cout\\b.*|console\\.\\w+\\(.*"
                    + "|[\\w.]+\\.(write|print|println|printf)\\s*\\(.*");

    private static final Duration LIMIT = Duration.ofMillis(600);

    private final Code code;
    private final Map<Statement, Boolean> onlyPrinting = new HashMap<>();

    private Prints(Code code) {
        this.code = code;
    }

    /** The deletion of all that print on those boards, but for the one that prints the answer. */
    public static Optional<Edit> clutter(Variants variants, List<Edit> settled, List<Probe> probes) {
        Prints prints = new Prints(variants.code);
        List<Splice> made = Edit.splicesOf(settled);
        List<Statement> units = prints.units().stream()
                .filter(unit -> made.stream()
                        .noneMatch(splice -> splice.start()
                                        <= variants.code.tokens.get(unit.first).start()
                                && variants.code.tokens.get(unit.first).start() < splice.end()))
                .toList();
        SpliceWriter writer = new SpliceWriter(variants.code);
        // One that plays the game as it prints has to stay, or the others would fall silent.
        Idioms idioms = new Idioms(variants.code);
        List<Statement> spare =
                units.stream().filter(unit -> !idioms.reachesMerge(unit)).toList();
        Map<Statement, List<String>> alone = units.size() < 2
                ? Map.of()
                : variants.each(
                        made,
                        units,
                        unit -> writer.delete(
                                spare.stream().filter(other -> other != unit).toList()),
                        text -> text,
                        (unit, variant) -> probes.stream()
                                .map(probe -> probe.form()
                                        .read(variant.run(probe.input(), LIMIT, 20))
                                        .output()
                                        .replaceFirst("(\\S)\\s+$", "$1"))
                                .toList());
        Optional<Statement> answer = alone.entrySet().stream()
                .filter(unit -> unit.getValue().stream().allMatch(output -> output.matches("(\\s*-?\\d+)?")))
                .max(Comparator.comparingLong(
                                (Map.Entry<Statement, List<String>> unit) -> likeness(unit.getValue(), probes))
                        .thenComparing(unit -> !spare.contains(unit.getKey()))
                        .thenComparingInt(unit -> unit.getKey().first))
                .map(Map.Entry::getKey);
        List<String> answers = answer.map(alone::get).orElse(List.of());
        List<Statement> clutter = spare.stream()
                .filter(unit -> answer.isPresent()
                        && unit != answer.get()
                        && alone.containsKey(unit)
                        && adds(alone.getOrDefault(unit, List.of()), answers, spare.contains(answer.get())))
                .toList();
        return clutter.stream()
                .findFirst()
                .map(first -> Edit.of(
                        EditKind.DEBUG_PRINT, first, writer.delete(clutter), variants.code.tokens.text(first.range())));
    }

    private static long likeness(List<String> outputs, List<Probe> probes) {
        return IntStream.range(0, outputs.size())
                .map(i -> outputs.get(i)
                                .strip()
                                .equals(Long.toString(probes.get(i).answer()))
                        ? 2
                        : outputs.get(i).isEmpty() ? 0 : 1)
                .sum();
    }

    /** Two prints that take turns, as for a special case, are both the answer's. */
    private static boolean adds(List<String> outputs, List<String> answers, boolean wasAnswerDeleted) {
        return IntStream.range(0, outputs.size()).anyMatch(i -> {
            String output = outputs.get(i);
            return wasAnswerDeleted
                    ? !output.isEmpty() && !(answers.get(i).isEmpty() && output.matches("\\d+"))
                    : !output.equals(answers.get(i));
        });
    }

    /** The outermost statements that do nothing but print. */
    private List<Statement> units() {
        return code.calls().reachable().stream()
                .filter(statement -> code.runs(statement)
                        && !statement.continuesAnother()
                        && statement.chain().stream().allMatch(this::onlyPrints))
                .filter(statement -> statement.ancestors().stream()
                        .noneMatch(above -> above.kind == Statement.Kind.FUNCTION
                                ? onlyPrints(above) && !code.calls().to(above).isEmpty()
                                : above.kind == Statement.Kind.COMPOUND && isWholeChainPrinting(above)))
                .toList();
    }

    private boolean isWholeChainPrinting(Statement branch) {
        return branch.chainStart().chain().stream().allMatch(this::onlyPrints);
    }

    private boolean onlyPrints(Statement statement) {
        Boolean known = onlyPrinting.putIfAbsent(statement, false);
        if (known != null) {
            return known;
        }
        Range expression = code.expression(statement);
        Set<Statement> called = code.calls().madeBy(statement);
        boolean prints = statement.kind == Statement.Kind.SIMPLE
                ? PRINT.matcher(code.tokens.text(expression)).matches()
                        || (code.tokens.operand(statement.first).equals(expression)
                                && !called.isEmpty()
                                && called.stream().allMatch(this::onlyPrints))
                : !statement.children.isEmpty() && statement.children.stream().allMatch(this::onlyPrints);
        onlyPrinting.put(statement, prints);
        return prints;
    }
}
