package maxtile.mend;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.source.Code;
import maxtile.source.Statement;
import maxtile.source.Token;
import maxtile.source.Tokens;

/**
 * Keeps edits away from files, processes and the network. A statement that touches them is not changed, moved or
 * copied, and nor are the tests that lead to it, the names that those read, or the calls of its function.
 */
final class OffLimits {
    private static final Pattern OUTSIDE_WORLD = Pattern.compile("(std::)?("
            + "(f|fre|p|url)?open(_s|Sync)?|[io]?fstream|filesystem.*|fscanf|fprintf|unlink\\w*"
            + "|rename\\w*|rm(dir|tree)?(Sync)?"
            + "|mkdir\\w*|system|v?fork|exec[lv]?[pe]?|exec(File)?(Sync)|spawn\\w*" + "|kill|socket|connect|fetch|eval"
            + "|os|subprocess|shutil|pathlib|urllib|requests|require|fs|https?|child_process"
            + "|\\w*Files?(Reader|Writer|InputStream|OutputStream|Sync)?"
            + "|Paths?|Runtime|ProcessBuilder|\\w*Socket|UR[IL])");

    private final Code code;
    private final Set<String> names = new HashSet<>();
    private final BitSet kept = new BitSet();

    OffLimits(Code code) {
        this.code = code;
        Tokens tokens = code.tokens;
        for (int at = 0; at < tokens.size(); at++) {
            boolean removesFile = tokens.is(at, "remove", "std::remove")
                    && !tokens.isMember(at)
                    && tokens.split(tokens.inside(at + 1), ",").size() == 1
                    && !tokens.is(at + 3, "(");
            if (tokens.isName(at) && (removesFile || isOutside(at))) {
                names.add(tokens.word(at));
            }
        }
        for (int before = -1; before < names.size(); ) {
            before = names.size();
            code.statements.forEach(this::keepIfItTouches);
        }
    }

    /** People call their own flags "open" and their own lists "path". */
    private boolean isOutside(int token) {
        String word = code.tokens.word(token);
        return OUTSIDE_WORLD.matcher(word).matches()
                && code.names.all().stream().noneMatch(own -> own.name().equals(word) && !word.equals("fs"));
    }

    private void keepIfItTouches(Statement statement) {
        Tokens tokens = code.tokens;
        if (statement.kind == Statement.Kind.FUNCTION
                || Arrays.stream(statement.ownTokens()).noneMatch(at -> names.contains(tokens.word(at)))) {
            return;
        }
        Arrays.stream(statement.ownTokens()).forEach(kept::set);
        for (Statement above : statement.ancestors()) {
            if (above.kind == Statement.Kind.FUNCTION) {
                code.names.all().stream()
                        .filter(function -> function.declaration() == above && function.rank() < 0)
                        .forEach(function -> names.add(function.name()));
            } else if (above.kind == Statement.Kind.COMPOUND) {
                keepTests(above);
            }
        }
    }

    private void keepTests(Statement guard) {
        guard.head().tokens().forEach(kept::set);
        if (guard.continuesAnother()) {
            guard.sibling(-1).ifPresent(this::keepTests);
        }
        code.names.all().stream()
                .filter(switcher -> !guard.isLoop() && code.tokens.has(guard.head(), switcher.name()))
                .filter(switcher -> switcher.declaration().kind != Statement.Kind.FUNCTION)
                .forEach(switcher -> switcher.declaration().head().tokens().forEach(kept::set));
    }

    boolean allow(Edit edit) {
        for (Splice splice : edit.splices()) {
            Tokens written = new Tokens(splice.text(), code.dialect);
            if (IntStream.range(0, written.size()).anyMatch(at -> names.contains(written.word(at)))) {
                return false;
            }
            for (int at = kept.nextSetBit(0); at >= 0; at = kept.nextSetBit(at + 1)) {
                Token token = code.tokens.get(at);
                boolean isWithin =
                        splice.start() == token.end() && splice.reach().length() == 1;
                if (isWithin || (splice.start() < token.end() && splice.end() > token.start())) {
                    return false;
                }
            }
        }
        return true;
    }
}
