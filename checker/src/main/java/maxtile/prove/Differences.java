package maxtile.prove;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Splice;
import maxtile.edits.SpliceWriter;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Statement;

/** Another version as edits of the learner's text, each as small as can stand alone. Layout makes no difference. */
final class Differences {
    private final Code own;
    private final Code other;
    private final Pairing pairing;
    private final Layout layout;
    private final List<Edit> edits = new ArrayList<>();
    private int keptTokens;

    /** The other has no comments. */
    Differences(Code own, Code other) {
        this.own = own;
        this.other = other;
        pairing = new Pairing(own, other);
        layout = new Layout(own, other);
        compareBodies(own.root, other.root);
    }

    /** In the order of the text. */
    List<Edit> edits() {
        return List.copyOf(edits);
    }

    /** How many tokens lie in statements that the version has word for word. */
    int keptTokens() {
        return keptTokens;
    }

    private void compare(Statement mine, Statement theirs) {
        if (mine.kind == Statement.Kind.SIMPLE || mine.kind == Statement.Kind.MARK) {
            if (mine.children.size() == theirs.children.size()
                    && ownWords(own, mine).equals(ownWords(other, theirs))) {
                keptTokens += mine.ownTokens().length;
                compareBodies(mine, theirs);
            } else {
                compareTokens(mine, mine.range(), theirs.range());
            }
        } else if (layout.hasRoom(mine)
                || pairing.of(mine.children, theirs.children).size()
                        == Math.max(mine.children.size(), theirs.children.size())) {
            keptTokens += ownWords(own, mine).equals(ownWords(other, theirs))
                    ? mine.head().length()
                    : 0;
            compareTokens(mine, mine.head(), theirs.head());
            compareBodies(mine, theirs);
        } else {
            add(mine, layout.replace(mine, theirs), mine.range(), theirs.range());
        }
    }

    private static List<String> ownWords(Code code, Statement statement) {
        return Arrays.stream(statement.ownTokens()).mapToObj(code.tokens::word).toList();
    }

    private void compareBodies(Statement mine, Statement theirs) {
        Map<Statement, Statement> inOrder = pairing.of(mine.children, theirs.children);
        Map<Statement, Statement> pairs = new HashMap<>(inOrder);
        for (Statement function : mine.children) {
            theirs.children.stream()
                    .filter(moved -> !pairs.containsValue(moved) && pairing.areNamesakes(function, moved))
                    .findFirst()
                    .ifPresent(moved -> pairs.putIfAbsent(function, moved));
        }
        int next = 0;
        for (int i = 0; i <= mine.children.size(); i++) {
            Statement child = i < mine.children.size() ? mine.children.get(i) : null;
            Statement partner = pairs.get(child);
            int end = child == null ? theirs.children.size() : theirs.children.indexOf(inOrder.get(child));
            for (; next <= end && next < theirs.children.size(); next++) {
                Statement added = theirs.children.get(next);
                if (!pairs.containsValue(added)) {
                    Statement beside = mine.children.isEmpty() ? mine : mine.children.get(Math.max(0, i - 1));
                    add(beside, layout.insert(mine, i, added), Range.NONE, added.range());
                }
            }
            if (child != null && partner != null) {
                compare(child, partner);
            } else if (child != null) {
                add(child, layout.delete(child), child.range(), Range.NONE);
            }
        }
    }

    private void compareTokens(Statement at, Range mine, Range theirs) {
        for (AbstractDelta<String> delta : DiffUtils.diff(own.tokens.words(mine), other.tokens.words(theirs))
                .getDeltas()) {
            int from = mine.first() + delta.getSource().getPosition();
            int to = theirs.first() + delta.getTarget().getPosition();
            Range gone = new Range(from, from + delta.getSource().size() - 1);
            Range added = new Range(to, to + delta.getTarget().size() - 1);
            add(at, layout.replace(gone, added, from == mine.first()), gone, added);
        }
    }

    private void add(Statement at, Splice splice, Range gone, Range added) {
        // A whole body is switched at once, since a proposed edit may declare what the rest of it uses.
        Range reach = own.functionAt(at.first)
                .filter(function -> function != at && !function.children.isEmpty())
                .map(function -> SpliceWriter.rest(function.children.get(0)))
                .orElse(own.root.range());
        edits.add(new Edit(
                EditKind.PROPOSED,
                0,
                at,
                List.of(splice.reaching(reach)),
                "proposed",
                String.join(" ", own.tokens.words(gone)),
                String.join(" ", other.tokens.words(added))));
    }
}
