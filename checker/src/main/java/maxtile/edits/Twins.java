package maxtile.edits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Token;
import maxtile.source.Tokens;

/** Makes one edit in all the blocks that were pasted from each other, with indices swapped and signs turned. */
final class Twins {
    private static final int MOST_TWINS = 4;

    private static final Set<EditKind> IN_ONE_BLOCK =
            Set.of(EditKind.COPY_ROWS, EditKind.COPY_BOARD, EditKind.COPY_LIST, EditKind.DROP_TEST);

    private Twins() {}

    static List<Edit> combine(Code code, List<Edit> edits) {
        Map<Statement, String> keys = new HashMap<>();
        Map<String, Map<Statement, List<Edit>>> families = new LinkedHashMap<>();
        for (Edit edit : edits) {
            String key = keys.computeIfAbsent(edit.at(), statement -> key(code.tokens, statement));
            families.computeIfAbsent(key + edit.family(), family -> new LinkedHashMap<>())
                    .computeIfAbsent(edit.at(), statement -> new ArrayList<>())
                    .add(edit);
        }
        List<Edit> combined = new ArrayList<>();
        for (Map<Statement, List<Edit>> family : families.values()) {
            List<List<Edit>> twins = List.copyOf(family.values());
            if (twins.size() > 1 && twins.size() <= MOST_TWINS && twins.stream().allMatch(own -> own.size() <= 2)) {
                // Where each has two signs to choose from, all directions take the same, or half take the other.
                for (int signs = 0; signs < 1 << twins.size(); signs++) {
                    if (Integer.bitCount(signs) % 2 == 0 || twins.size() < MOST_TWINS) {
                        together(twins, signs).ifPresent(combined::add);
                    }
                }
            }
        }
        combined.addAll(alikeInOneBlock(code.tokens, edits));
        return combined;
    }

    /** Four calls in one block may each be handed the same board, or stand behind the same test. */
    private static List<Edit> alikeInOneBlock(Tokens tokens, List<Edit> edits) {
        Map<List<Object>, List<List<Edit>>> alike = new LinkedHashMap<>();
        edits.stream()
                .filter(edit -> IN_ONE_BLOCK.contains(edit.kind()))
                .forEach(edit -> alike.computeIfAbsent(
                                List.of(
                                        edit.at().siblings().get(0),
                                        edit.family().replaceAll("(?s) .*\\W", ""),
                                        edit.kind() == EditKind.DROP_TEST
                                                ? tokens.word(edit.at().first + 2)
                                                        .replaceAll("\\W+", "")
                                                : edit.before(),
                                        edit.after(),
                                        shape(tokens, edit.at().head())),
                                key -> new ArrayList<>())
                        .add(List.of(edit)));
        return alike.values().stream()
                .filter(copies -> copies.size() > 1)
                .flatMap(copies -> together(copies, 0).stream())
                .toList();
    }

    private static Optional<Edit> together(List<List<Edit>> twins, int signs) {
        List<Splice> splices = new ArrayList<>();
        for (int i = 0; i < twins.size(); i++) {
            int choice = (signs >> i) & 1;
            int reached = splices.stream().mapToInt(Splice::end).max().orElse(-1);
            if (choice >= twins.get(i).size()
                    || twins.get(i).get(choice).splices().stream().anyMatch(splice -> splice.start() < reached)) {
                return Optional.empty();
            }
            splices.addAll(twins.get(i).get(choice).splices());
        }
        Edit first = twins.get(0).get(signs & 1);
        return Optional.of(
                new Edit(first.kind(), first.cost() + 1, first.at(), splices, "", first.before(), first.after()));
    }

    /** Twins have the same shape, and the same place among the same kinds of sibling. */
    private static String key(Tokens tokens, Statement statement) {
        boolean isBranch = statement.is("if", "elif", "else");
        return (statement.isLoop() ? statement.children.size() + " " : shape(tokens, statement.head()))
                + statement.siblings().indexOf(statement)
                + statement.siblings().stream().map(sibling -> sibling.keyword).toList()
                + statement.ancestors().stream().filter(Statement::isLoop).count()
                + (isBranch ? statement.children.size() : "");
    }

    /** The symbols outside subscripts, with no sign and no name. */
    static String shape(Tokens tokens, Range range) {
        StringBuilder shape = new StringBuilder();
        for (int at = range.first(); at <= range.last(); at = tokens.is(at, "[") ? tokens.skip(at) : at + 1) {
            if (tokens.is(at, "[")) {
                shape.append(tokens.is(at - 1, "]") ? "" : "[");
            } else {
                shape.append(tokens.is(at, Token.Kind.SYMBOL) ? unsigned(tokens.word(at)) : "x");
            }
        }
        return shape.toString();
    }

    static String unsigned(String text) {
        return text.replace('-', '+').replace('>', '<').replace(" ", "");
    }
}
