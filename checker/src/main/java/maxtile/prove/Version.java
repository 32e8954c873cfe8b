package maxtile.prove;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import maxtile.edits.Edit;
import maxtile.source.Code;
import maxtile.source.Names;

/**
 * Another version of a program, held against the learner's.
 *
 * @param text as it was sent
 * @param readings its differences as edits of the learner's text: through its renamings, and then as they stand
 */
public record Version(String text, Kinship kinship, List<List<Edit>> readings) {
    public enum Kinship {
        /** The same program, changed. */
        WHOLE,
        /** Only some of it. */
        FRAGMENT,
        UNRELATED
    }

    /** A text with less than this share of the learner's tokens is a fragment, unless it runs by itself. */
    private static final double WHOLE_SHARE = 0.6;

    /** Two programs written apart share their reading and a few loops, which is less than this of the shorter. */
    private static final double KIN_SHARE = 0.3;

    private static final int MOST_PIECES = 40;

    private static final Pattern READS = Pattern.compile("input|stdin|cin\\b|scanf|getchar|System\\.in|open");

    /** Its pieces of code, the likeliest first: the last whole one, since what was wrong is quoted before its cure. */
    public static List<Version> in(String reply, Code own) {
        List<String> ownWords = own.tokens.words(own.root.range());
        List<String> texts = new ArrayList<>(Reply.codeIn(reply));
        Collections.reverse(texts);
        List<Code> pieces = new ArrayList<>(texts.stream()
                .filter(Code::isReadable)
                .limit(MOST_PIECES)
                .map(text -> new Code(text, own.dialect))
                .toList());
        if (pieces.isEmpty() && !texts.isEmpty()) {
            return List.of(new Version("", Kinship.UNRELATED, List.of()));
        }
        // With no fence the first piece is the whole text, which a source file is.
        pieces.sort(Comparator.comparing((Code piece) -> !isWhole(piece, own))
                .thenComparing(piece -> piece.tokens.words(piece.root.range()).equals(ownWords))
                .thenComparing(piece -> !piece.tokens.text.equals(reply)));
        return pieces.stream()
                .filter(piece -> isWhole(piece, own) || piece == pieces.get(0))
                .limit(2)
                .map(piece -> of(own, piece))
                .toList();
    }

    private static boolean isWhole(Code piece, Code own) {
        boolean hasEntry = !own.dialect.isCompiled() || piece.tokens.has(piece.root.range(), "main");
        boolean reads = READS.matcher(String.join("", piece.tokens.words(piece.root.range())))
                .find();
        boolean callsAll = own.statements.stream()
                .map(function -> own.calls().nameOf(function))
                .filter(name -> !name.isEmpty() && piece.tokens.has(piece.root.range(), name))
                .allMatch(name -> piece.statements.stream()
                        .anyMatch(function -> piece.calls().nameOf(function).equals(name)));
        boolean elides = piece.statements.stream().anyMatch(step -> piece.tokens.is(step.first, "..."));
        return hasEntry
                && !elides
                && (piece.tokens.size() >= WHOLE_SHARE * own.tokens.size() ? reads || callsAll : reads && callsAll);
    }

    private static Version of(Code own, Code other) {
        if (!isWhole(other, own)) {
            return new Version(other.tokens.text, Kinship.FRAGMENT, List.of());
        }
        Differences renamed = new Differences(own, Renaming.of(own, other));
        if (renamed.keptTokens() < KIN_SHARE * Math.min(own.tokens.size(), other.tokens.size())
                && !keepsNames(own, other)) {
            return new Version(other.tokens.text, Kinship.UNRELATED, List.of());
        }
        return new Version(
                other.tokens.text,
                Kinship.WHOLE,
                Stream.of(renamed, new Differences(own, Renaming.uncommented(other)))
                        .map(Differences::edits)
                        .distinct()
                        .toList());
    }

    /** A version that changes most statements still has most of the learner's names. Anyone uses the short ones. */
    private static boolean keepsNames(Code own, Code other) {
        List<String> names = own.names.all().stream()
                .map(Names.Variable::name)
                .filter(name -> name.length() > 2)
                .distinct()
                .toList();
        return 3
                        * names.stream()
                                .filter(name -> other.tokens.has(other.root.range(), name))
                                .count()
                > 2L * names.size();
    }
}
