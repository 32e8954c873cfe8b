package maxtile.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import maxtile.edits.Splice;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Token;
import maxtile.source.Tokens;

/** Writes another version's code into the learner's text, with the learner's indents, line ends and comments. */
final class Layout {
    private final Tokens own;
    private final Tokens other;
    private final String newline;
    private final String ownUnit;
    private final int otherUnit;

    Layout(Code own, Code other) {
        this.own = own.tokens;
        this.other = other.tokens;
        newline = own.tokens.text.contains("\r\n") ? "\r\n" : "\n";
        ownUnit = unit(own);
        otherUnit = unit(other).length();
    }

    private static String unit(Code code) {
        Tokens tokens = code.tokens;
        return code.statements.stream()
                .filter(step -> step.parent != null
                        && step.parent != code.root
                        && tokens.indent(step.first).length()
                                > tokens.indent(step.parent.first).length())
                .map(step -> tokens.indent(step.first)
                        .substring(tokens.indent(Objects.requireNonNull(step.parent).first)
                                .length()))
                .findFirst()
                .orElse("    ");
    }

    /** Whether statements can be added to its body and taken from it, one by one. */
    boolean hasRoom(Statement parent) {
        return parent.isEnclosed()
                && (own.dialect != Dialect.PYTHON
                        || parent.children.stream().allMatch(child -> own.startsLine(child.first)));
    }

    /** Tokens within a statement. What is added keeps the spaces that it had beside its neighbours. */
    Splice replace(Range gone, Range added, boolean isFirst) {
        String text = other.text(added).replaceAll("\\s*\n\\s*", " ");
        if (gone.isEmpty()) {
            int place = isFirst ? start(gone.first()) : end(gone.first() - 1);
            String spaced = isFirst
                    ? text + gap(other, added.last())
                    : gap(other, added.first() - 1)
                            + text
                            + (gap(own, gone.first() - 1).isEmpty() ? gap(other, added.last()) : "");
            return new Splice(place, place, spaced, gone);
        }
        if (added.isEmpty()) {
            return takeOut(gone, added, isFirst);
        }
        boolean joinsBefore =
                !isFirst && gap(own, gone.first() - 1).isEmpty() && !own.is(gone.first(), Token.Kind.NAME);
        boolean joinsAfter = gap(own, gone.last()).isEmpty() && !own.is(gone.last(), Token.Kind.NAME);
        return new Splice(
                start(gone.first()),
                end(gone.last()),
                (joinsBefore && !other.is(added.first(), Token.Kind.SYMBOL) ? gap(other, added.first() - 1) : "")
                        + text
                        + (joinsAfter && !other.is(added.last(), Token.Kind.SYMBOL) ? gap(other, added.last()) : ""),
                gone);
    }

    private Splice takeOut(Range gone, Range added, boolean isFirst) {
        boolean opensBracket = own.is(gone.first() - 1, "(", "[") && !own.endsLine(gone.last());
        return isFirst || opensBracket
                ? new Splice(start(gone.first()), start(gone.last() + 1), "", gone)
                : new Splice(
                        end(gone.first() - 1),
                        end(gone.last()),
                        gap(own, gone.last()).isEmpty() ? gap(other, added.last()) : "",
                        gone);
    }

    /** A space if there is any after this token on its line. */
    private static String gap(Tokens tokens, int at) {
        return at < 0
                        || tokens.endsLine(at)
                        || tokens.get(at).end() == tokens.get(at + 1).start()
                ? ""
                : " ";
    }

    Splice replace(Statement mine, Statement theirs) {
        return new Splice(
                start(mine.first),
                end(mine.last()),
                lines(theirs, own.indent(mine.first), mine.range()).strip(),
                mine.range());
    }

    Splice delete(Statement gone) {
        boolean startsLine = own.startsLine(gone.first);
        return startsLine && own.endsLine(gone.last())
                ? new Splice(lineStart(gone.first), nextLine(gone.last()), "", gone.range())
                : new Splice(startsLine ? start(gone.first) : end(gone.first - 1), end(gone.last()), "", gone.range());
    }

    /** As the child of that index. It follows the one before it, since a comment speaks of what comes after. */
    Splice insert(Statement parent, int index, Statement added) {
        List<Statement> siblings = parent.children;
        String indent = siblings.stream()
                .filter(sibling -> own.startsLine(sibling.first))
                .findFirst()
                .map(sibling -> own.indent(sibling.first))
                .orElse(own.indent(parent.first) + ownUnit);
        int before = index > 0
                ? siblings.get(index - 1).last()
                : siblings.isEmpty() ? parent.last() - 1 : siblings.get(0).first - 1;
        String text = lines(added, indent, parent.range());
        if (before >= 0 && !own.endsLine(before)) {
            return new Splice(end(before), end(before), newline + text, parent.range());
        }
        int place = before < 0 ? lineStart(0) : nextLine(before);
        boolean needsBreak = added.kind == Statement.Kind.FUNCTION || (place > 0 && own.text.charAt(place - 1) != '\n');
        return new Splice(place, place, (needsBreak ? newline : "") + text + newline, parent.range());
    }

    /** A line that the learner has near here is written as the learner wrote it. */
    private String lines(Statement theirs, String indent, Range near) {
        int base = other.indent(theirs.first).length();
        List<String> lines = new ArrayList<>();
        for (Range line : linesOf(other, theirs.range())) {
            int depth = Math.max(0, other.indent(line.first()).length() - base);
            String margin = indent + ownUnit.repeat(depth / otherUnit) + " ".repeat(depth % otherUnit);
            List<Range> same = linesOf(own, near).stream()
                    .filter(mine -> own.words(mine).equals(other.words(line)))
                    .toList();
            boolean isOwn = same.size() == 1
                    && own.endsLine(same.get(0).last())
                    // A comment there could swallow what follows on the learner's line.
                    && (line.last() < theirs.last() || line.first() == theirs.first);
            if (isOwn && line.first() != theirs.first) {
                commentsAbove(same.get(0).first()).forEach(comment -> lines.add(margin + comment));
            }
            lines.add(margin
                    + (isOwn
                            ? own.text
                                    .substring(
                                            start(same.get(0).first()),
                                            nextLine(same.get(0).last()))
                                    .stripTrailing()
                            : other.text(line)));
        }
        return String.join(newline, lines);
    }

    private List<String> commentsAbove(int token) {
        int from = token == 0 ? 0 : Math.min(nextLine(token - 1), start(token));
        return Arrays.stream(own.text.substring(from, start(token)).split("\n", -1))
                .map(String::strip)
                .filter(line -> line.matches("(#|//).*"))
                .toList();
    }

    private static List<Range> linesOf(Tokens tokens, Range range) {
        List<Range> lines = new ArrayList<>();
        for (int first = range.first(), at = first; at <= range.last(); at++) {
            if (at == range.last() || tokens.endsLine(at)) {
                lines.add(new Range(first, at));
                first = at + 1;
            }
        }
        return lines;
    }

    private int start(int token) {
        return token < own.size() ? own.get(token).start() : own.text.length();
    }

    private int end(int token) {
        return own.get(token).end();
    }

    private int lineStart(int token) {
        return own.text.lastIndexOf('\n', start(token)) + 1;
    }

    /** Where the line after this token's starts. A comment that runs on is left whole. */
    private int nextLine(int token) {
        int lineEnd = own.text.indexOf('\n', end(token));
        String rest = own.text.substring(end(token), lineEnd < 0 ? own.text.length() : lineEnd + 1);
        return end(token) + (rest.matches("(?s)\\s*/\\*(?!.*\\*/).*") ? 0 : rest.length());
    }
}
