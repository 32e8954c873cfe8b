package maxtile.trial;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import maxtile.edits.Splice;
import maxtile.edits.SpliceWriter;
import maxtile.source.Code;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/**
 * Mutant schemata: many variants of a compiled program in one text, each behind a test of {@link Workshop#VARIANT}, so
 * that one build serves them all.
 */
final class Schema {
    /** A text, and for each line of it that belongs to a variant, that variant's index. */
    record Woven(String text, Map<Integer, Integer> variantAtLine) {}

    /** A stretch that can be switched as a whole. Units nest, and never overlap otherwise. */
    private record Unit(Range range, Sort sort) {
        boolean holds(Range other) {
            return range.contains(other.first()) && range.contains(other.last());
        }
    }

    private enum Sort {
        STATEMENTS,
        TEST,
        VALUE
    }

    private static final Comparator<Unit> OUTER_FIRST =
            Comparator.comparingInt((Unit unit) -> unit.range.first()).thenComparingInt(unit -> -unit.range.last());

    private final Code code;
    private final Set<Unit> units = new LinkedHashSet<>();

    Schema(Code code) {
        this.code = code;
        code.statements.stream().filter(code::runs).forEach(this::addUnits);
    }

    private void addUnits(Statement statement) {
        code.condition(statement).ifPresent(test -> units.add(new Unit(test, Sort.TEST)));
        if (statement.continuesAnother()) {
            return;
        }
        Range rest = SpliceWriter.rest(statement);
        if (statement.siblings().stream()
                .noneMatch(later -> later.kind == Statement.Kind.MARK && rest.contains(later.first))) {
            units.add(new Unit(rest, Sort.STATEMENTS));
        }
        if (!code.names.declares(statement)) {
            units.add(new Unit(statement.chainRange(), Sort.STATEMENTS));
        }
        Tokens tokens = code.tokens;
        for (Names.Variable variable : code.names.all()) {
            int name = variable.token();
            if (variable.declaration() == statement
                    && variable.rank() == 0
                    && tokens.is(name + 1, "=")
                    && !tokens.has(statement.head(), "static", "const", "constexpr", "auto", "&", "{")) {
                int end = tokens.find(name, statement.head().last(), ",", ";", ")");
                units.add(new Unit(new Range(name + 2, end - 1), Sort.VALUE));
            }
        }
    }

    /** An edit outside every function needs a build of its own. */
    boolean holds(List<Splice> edit) {
        return edit.stream().allMatch(splice -> unitOf(splice).isPresent());
    }

    private Optional<Unit> unitOf(Splice splice) {
        return units.stream()
                .filter(unit -> unit.holds(splice.reach()))
                .min(Comparator.comparingInt(unit -> unit.range.length()));
    }

    /** The edit at index i runs as variant i + 1, and the program itself as variant 0. */
    Woven weave(List<List<Splice>> edits) {
        Map<Unit, Map<Integer, List<Splice>>> variants = new TreeMap<>(OUTER_FIRST);
        for (int index = 0; index < edits.size(); index++) {
            List<Splice> splices = edits.get(index);
            List<Unit> own =
                    splices.stream().map(splice -> unitOf(splice).orElseThrow()).toList();
            for (int i = 0; i < splices.size(); i++) {
                Range range = own.get(i).range;
                Unit outermost = own.stream()
                        .filter(unit -> unit.holds(range))
                        .min(OUTER_FIRST)
                        .orElseThrow();
                variants.computeIfAbsent(outermost, unit -> new TreeMap<>())
                        .computeIfAbsent(index, same -> new ArrayList<>())
                        .add(splices.get(i));
            }
        }
        Loom loom = new Loom(variants);
        loom.copy(0, code.tokens.text.length());
        return new Woven(loom.text.toString(), loom.variantAtLine);
    }

    private final class Loom {
        final StringBuilder text = new StringBuilder();
        final Map<Integer, Integer> variantAtLine = new HashMap<>();

        private final Deque<Map.Entry<Unit, Map<Integer, List<Splice>>>> waiting;
        private int line = 1;

        Loom(Map<Unit, Map<Integer, List<Splice>>> variants) {
            waiting = new ArrayDeque<>(variants.entrySet());
        }

        /** Copies a stretch of the program, with the switches of the units that start in it. */
        void copy(int from, int to) {
            int copied = from;
            while (!waiting.isEmpty() && start(waiting.getFirst().getKey()) < to) {
                Map.Entry<Unit, Map<Integer, List<Splice>>> next = waiting.removeFirst();
                Unit unit = next.getKey();
                int end = code.tokens.get(unit.range.last()).end();
                write(code.tokens.text.substring(copied, start(unit)));
                writeSwitch(unit, end, next.getValue());
                copied = end;
            }
            write(code.tokens.text.substring(copied, to));
        }

        private void writeSwitch(Unit unit, int end, Map<Integer, List<Splice>> variants) {
            boolean isExpression = unit.sort != Sort.STATEMENTS;
            String open = isExpression ? (unit.sort == Sort.TEST ? "!!(" : "(") : "{";
            write(isExpression ? "(\n" : "{\n");
            variants.forEach((index, splices) -> {
                // In hexadecimal, so that lowering the move limit leaves it alone.
                String test = Workshop.VARIANT + "==0x" + Integer.toHexString(index + 1);
                int first = line;
                write((isExpression ? test + "?" : "if(" + test + ")")
                        + open
                        + Splice.apply(code.tokens.text, start(unit), end, splices)
                        + (isExpression ? "):\n" : "}else\n"));
                IntStream.range(first, line).forEach(own -> variantAtLine.put(own, index));
            });
            write(open);
            copy(start(unit), end);
            write(isExpression ? "))" : "}}");
        }

        private int start(Unit unit) {
            return code.tokens.get(unit.range.first()).start();
        }

        private void write(String more) {
            text.append(more);
            for (int at = more.indexOf('\n'); at >= 0; at = more.indexOf('\n', at + 1)) {
                line++;
            }
        }
    }
}
