package maxtile.parts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/**
 * What a block does for the search as it moves. A rewrite has to do it too.
 *
 * @param scoredOnMerge the variables that it raises to each merged tile
 * @param scored those that it raises to any tile
 * @param changeMarks the steps by which it notes that the board has changed
 */
public record Effects(List<String> scoredOnMerge, List<String> scored, List<String> changeMarks) {
    private static final Pattern MARK =
            Pattern.compile("[\\w.]+(\\+\\+|\\+=1|\\+=\\w+\\(.*|=(true|True|1))|\\+\\+[\\w.]+");

    /** Those of its helpers too. */
    static Effects of(Code code, Block block) {
        List<Effects> all = Stream.concat(
                        Stream.of(block.core()), block.helpers().stream().map(List::of))
                .map(roots -> of(code, roots))
                .toList();
        Function<Function<Effects, List<String>>, List<String>> joined =
                kind -> all.stream().map(kind).flatMap(List::stream).distinct().toList();
        return new Effects(
                joined.apply(Effects::scoredOnMerge),
                joined.apply(Effects::scored),
                joined.apply(Effects::changeMarks));
    }

    static Effects of(Code code, List<Statement> roots) {
        Tokens tokens = code.tokens;
        Range whole = new Range(roots.get(0).first, roots.get(roots.size() - 1).last());
        Map<String, List<Statement>> stores = new LinkedHashMap<>();
        for (Statement statement :
                roots.stream().flatMap(root -> root.withDescendants().stream()).toList()) {
            Range target = tokens.operand(tokens.is(statement.first, "++") ? statement.first + 1 : statement.first);
            if (statement.kind == Statement.Kind.SIMPLE
                    && !tokens.has(target, "[", "(")
                    && (target.first() > statement.first || tokens.is(target.last() + 1, "=", "+=", "-=", "++", "--"))
                    && outlives(code, tokens.word(target.first()), roots.get(0), whole)) {
                stores.computeIfAbsent(tokens.text(target), same -> new ArrayList<>())
                        .add(statement);
            }
        }
        List<Statement> merges = new Idioms(code).merges();
        Effects effects = new Effects(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        stores.forEach((name, steps) -> {
            if (steps.stream().allMatch(step -> raises(tokens, step, name))) {
                boolean isOnMerge = steps.stream()
                        .allMatch(step -> merges.stream()
                                .anyMatch(merge -> step.ancestors().contains(merge.parent)));
                (isOnMerge ? effects.scoredOnMerge : effects.scored).add(name);
            } else if (steps.stream()
                    .allMatch(step -> MARK.matcher(
                                    tokens.text(code.expression(step)).replaceAll("\\s", ""))
                            .matches())) {
                // A count that a helper returns is of its changes too.
                effects.changeMarks.add(
                        tokens.text(code.expression(steps.get(0))).replaceAll("(?s)\\w+\\s*\\(.*", "1"));
            }
        });
        return effects;
    }

    private static boolean outlives(Code code, String name, Statement first, Range whole) {
        return name.matches("self|this")
                || code.names.all().stream()
                        .anyMatch(variable -> variable.name().equals(name)
                                && !whole.contains(variable.token())
                                && variable.scope().range().contains(first.first));
    }

    private static boolean raises(Tokens tokens, Statement step, String name) {
        Statement parent = Objects.requireNonNull(step.parent);
        String last = name.replaceAll(".*\\.", "");
        return tokens.text(step.head()).matches("(?si).*(max|\\?).*")
                || (parent.is("if")
                        && tokens.has(parent.head(), last)
                        && tokens.has(parent.head(), "<", ">")
                        && tokens.has(step.head(), "="));
    }

    /** Whether an edit in a block is of its copying or its scoring, which are the search's work. */
    public static boolean serveTheSearch(Code code, Block block, Edit edit) {
        return edit.kind().servesTheSearch()
                || (edit.kind() != EditKind.REWRITE
                        && of(code, block)
                                .areNamedIn(
                                        edit.kind() == EditKind.INSERT
                                                ? edit.after()
                                                : code.tokens.text(edit.at().head())));
    }

    /** Whether the text names one of their variables. */
    private boolean areNamedIn(String text) {
        List<String> words = List.of(text.split("\\W+", -1));
        return Stream.of(scoredOnMerge, scored, changeMarks)
                .flatMap(List::stream)
                .anyMatch(each -> words.contains(
                        each.replaceAll("^\\W+|^(self|this)\\.", "").replaceAll("(?s)\\W.*", "")));
    }
}
