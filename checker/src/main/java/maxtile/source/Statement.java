package maxtile.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A statement and those in its body. An "else", "elif" or "catch" is a sibling of what it continues. */
public final class Statement {
    public enum Kind {
        /** Its children, if it has any, are the bodies of lambdas. */
        SIMPLE,
        /** A branch, a loop or a bare block. */
        COMPOUND,
        FUNCTION,
        /** A class, a structure or the whole file. */
        TYPE,
        /** A case's label, or a line for the preprocessor. */
        MARK
    }

    public final Kind kind;

    /** Of a compound statement. It is "elif" for "else if", and "for" for a macro that loops. */
    public final String keyword;

    public final int first;
    public final @Nullable Statement parent;
    public final List<Statement> children = new ArrayList<>();

    int last;

    /** The last token before the body and its brace or colon. */
    int headLast;

    boolean enclosed;

    Statement(Kind kind, String keyword, int first, @Nullable Statement parent) {
        this.kind = kind;
        this.keyword = keyword;
        this.first = first;
        this.parent = parent;
        last = first;
        headLast = first - 1;
        if (parent != null) {
            parent.children.add(this);
        }
    }

    public Range range() {
        return new Range(first, last);
    }

    public int last() {
        return last;
    }

    public Range head() {
        return new Range(first, headLast);
    }

    /** Whether its body has braces, or in Python lines of its own, so that a statement can simply be added. */
    public boolean isEnclosed() {
        return enclosed;
    }

    /** Its tokens that are in no child. */
    public int[] ownTokens() {
        return head().tokens()
                .filter(token ->
                        children.stream().noneMatch(child -> child.range().contains(token)))
                .toArray();
    }

    public boolean is(String... keywords) {
        return Arrays.asList(keywords).contains(keyword);
    }

    public boolean isLoop() {
        return is("for", "while", "do");
    }

    public boolean continuesAnother() {
        return is("else", "elif", "catch", "except", "finally");
    }

    public List<Statement> siblings() {
        return parent == null ? List.of(this) : parent.children;
    }

    public Optional<Statement> sibling(int distance) {
        int index = siblings().indexOf(this) + distance;
        return index >= 0 && index < siblings().size() ? Optional.of(siblings().get(index)) : Optional.empty();
    }

    /** Itself, and the siblings that continue it. */
    public List<Statement> chain() {
        int start = siblings().indexOf(this);
        int end = start + 1;
        while (end < siblings().size() && siblings().get(end).continuesAnother()) {
            end++;
        }
        return siblings().subList(start, end);
    }

    /** The statement that it continues, however far back, or else itself. */
    public Statement chainStart() {
        return continuesAnother() ? sibling(-1).map(Statement::chainStart).orElse(this) : this;
    }

    public Range chainRange() {
        List<Statement> chain = chain();
        return new Range(first, chain.get(chain.size() - 1).last);
    }

    /** The innermost first. */
    public List<Statement> ancestors() {
        List<Statement> ancestors = new ArrayList<>();
        for (Statement above = parent; above != null; above = above.parent) {
            ancestors.add(above);
        }
        return ancestors;
    }

    /** The function, class or file that it belongs to. */
    public Statement owner() {
        return ancestors().stream()
                .filter(above -> above.kind == Kind.FUNCTION || above.kind == Kind.TYPE)
                .findFirst()
                .orElse(this);
    }

    public List<Statement> withDescendants() {
        List<Statement> all = new ArrayList<>(List.of(this));
        all.addAll(descendants());
        return all;
    }

    /** All below it, in the order of the text. */
    public List<Statement> descendants() {
        List<Statement> all = new ArrayList<>();
        for (Statement child : children) {
            all.add(child);
            all.addAll(child.descendants());
        }
        return all;
    }
}
