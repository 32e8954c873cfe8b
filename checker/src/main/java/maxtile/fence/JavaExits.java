package maxtile.fence;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import maxtile.source.Range;
import maxtile.source.Tokens;

/** Java reaches the outside by a package beyond the basic ones, or by the few classes and methods in those that can. */
final class JavaExits extends Exits {
    private static final Pattern BASIC_PACKAGE =
            Pattern.compile("java\\.(lang|io|math|text|time|nio(\\.(file|charset))?|awt"
                    + "|util(\\.(function|stream|regex|random|concurrent(\\.atomic)?))?)");
    private static final Set<String> WRITERS = words("FileWriter FileOutputStream PrintWriter PrintStream Formatter");
    private static final Set<String> CLASSES = words("RandomAccessFile ProcessBuilder ObjectInputStream");
    private static final Set<String> METHODS = words("""
            exec loadLibrary forName getMethod getMethods getDeclaredMethod getDeclaredMethods getConstructor
            getConstructors getDeclaredConstructor getClassLoader createNewFile createTempFile mkdir mkdirs renameTo
            deleteOnExit setWritable setReadable setExecutable setReadOnly setLastModified toURL getFileSystem
            destroy destroyForcibly""");
    private static final Set<String> NEVER = words("javax sun jdk Desktop Toolkit FileSystems ServiceLoader");

    JavaExits(Tokens tokens) {
        super(tokens);
    }

    @Override
    boolean isExit(int at) {
        String word = tokens.word(at);
        if (word.equals("java") && tokens.is(at + 1, ".") && !tokens.isMember(at)) {
            return !tokens.is(at - 1, "package")
                    && !BASIC_PACKAGE.matcher(packageAt(at)).matches()
                    && !(tokens.is(at + 4, "reflect") && tokens.is(at + 6, "Array"));
        }
        if (WRITERS.contains(word) || CLASSES.contains(word)) {
            return tokens.is(at + 1, "(")
                    ? (CLASSES.contains(word) || !writesInside(at))
                    : tokens.is(at + 1, "::", "{", "implements");
        }
        boolean isMember = tokens.is(at - 1, ".", "::") && !tokens.is(at - 2, "this");
        return isMember ? isMemberExit(at) : isBareExit(at);
    }

    @Override
    Optional<StandIn> standIn(int exit) {
        int start = exit - (tokens.is(exit - 1, "static") ? 1 : 0);
        while (tokens.is(start - 1, ".")) {
            start -= 2;
        }
        return Optional.of(new StandIn(new Range(start - 1, tokens.find(exit, tokens.size(), ";")), ""))
                .filter(statement -> tokens.is(statement.range().first(), "import"));
    }

    private boolean isMemberExit(int at) {
        String word = tokens.word(at);
        if (tokens.is(at - 2, "Files")) {
            return !word.matches("read.*|lines|exists|newBufferedReader|newInputStream");
        }
        return (word.equals("delete") && !(tokens.is(at + 1, "(") && !tokens.is(at + 2, ")")))
                || (word.equals("load") && tokens.is(at - 2, "System", ")"))
                || METHODS.contains(word)
                || NEVER.contains(word);
    }

    private boolean isBareExit(int at) {
        return NEVER.contains(tokens.word(at)) && !isOwn(tokens.word(at));
    }

    private String packageAt(int first) {
        int last = first;
        while (tokens.is(last + 1, ".") && tokens.word(last + 2).matches("[a-z]\\w*")) {
            last += 2;
        }
        return tokens.text(new Range(first, last));
    }

    /** A writer that wraps another is as harmless as that one, which is looked at in its turn. */
    private boolean writesInside(int at) {
        Range first = new Range(at + 2, tokens.find(at + 2, tokens.partner(at + 1) - 1, ",") - 1);
        return tokens.text(first).matches("(?s)System\\.(out|err)|FileDescriptor\\.out|new [\\w.]+(Writer|Stream)\\b.*")
                || variables().stream()
                        .anyMatch(variable -> variable.name().equals(tokens.text(first))
                                && variable.type().matches("[\\w.]*(Writer|Stream|Builder)"))
                || opensHarmlessly(at, false);
    }
}
