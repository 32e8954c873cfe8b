package maxtile.edits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Token;
import maxtile.source.Tokens;

/**
 * A place where a program opens a file, and the edit that gives it the standard stream instead.
 *
 * @param name the file's, as the text has it
 */
public record FileOpening(String name, boolean writes, Edit edit) {
    private static final Pattern OPENER =
            Pattern.compile("(std::)?(f?open|freopen|[io]?fstream)|(read|write)FileSync|createReadStream"
                    + "|File(Reader|Writer|InputStream|OutputStream)|Scanner|Print(Writer|Stream)");
    private static final Pattern WRITING =
            Pattern.compile("(?s).*(ofstream|write|Writer|Output|Print|, *(mode *= *)?[\"'][wa]|::out).*");
    private static final Pattern STREAM =
            Pattern.compile("(?s)\\d|[\"'`]/dev/.*|.*(System\\.|FileDescriptor|stdin|stdout).*");
    private static final Pattern REDIRECTION = Pattern.compile(
            "(?s)(std::)?(freopen|[io]fstream\\s+c(in|out))\\b.*|System\\s*\\.set.*|sys\\.std\\w+\\s*=.*");

    /** In the order of the text. Only runs can tell whether one is reached on a judge. */
    public static List<FileOpening> in(Code code) {
        List<FileOpening> openings = new ArrayList<>();
        for (Statement statement : code.calls().reachable()) {
            Arrays.stream(statement.ownTokens())
                    .filter(at -> statement.kind != Statement.Kind.MARK
                            && statement.kind != Statement.Kind.FUNCTION
                            && opensFile(code, at))
                    .findFirst()
                    .ifPresent(at -> openings.add(of(code, statement, at)));
        }
        return openings;
    }

    private static boolean opensFile(Code code, int at) {
        Tokens tokens = code.tokens;
        if (!OPENER.matcher(tokens.word(at)).matches()
                || !tokens.is(bracket(tokens, at), "(")
                || tokens.inside(bracket(tokens, at)).isEmpty()) {
            return false;
        }
        String path = tokens.text(pathOf(tokens, at));
        boolean isWrapper = tokens.is(at, "Scanner", "PrintWriter", "PrintStream")
                && !path.matches(
                        "(?s)new (java\\.io\\.)?File\\s*\\(.*|Paths?\\..*" + (tokens.is(at, "Scanner") ? "" : "|\".*"))
                && code.names.all().stream()
                        .noneMatch(
                                file -> file.name().equals(path) && file.type().equals("File"));
        return !isWrapper && !STREAM.matcher(path).matches();
    }

    /** In C++ a variable's name may stand between. */
    private static int bracket(Tokens tokens, int opener) {
        return opener + (tokens.isName(opener + 1) ? 2 : 1);
    }

    private static Range pathOf(Tokens tokens, int opener) {
        return tokens.split(tokens.inside(bracket(tokens, opener)), ",").get(0);
    }

    private static FileOpening of(Code code, Statement statement, int at) {
        Tokens tokens = code.tokens;
        Range call = new Range(at, tokens.partner(bracket(tokens, at)));
        Range path = pathOf(tokens, at);
        boolean writes =
                WRITING.matcher(tokens.text(call)).matches() || (tokens.is(at, "open") && isOutputStream(code, at - 2));
        String name = path.tokens()
                .filter(token -> tokens.is(token, Token.Kind.STRING))
                .mapToObj(tokens::word)
                .reduce((one, later) -> later)
                .orElse(tokens.text(path))
                .replaceAll("^[\"'`]|[\"'`]$", "");
        List<Splice> splices = new ArrayList<>();
        if (REDIRECTION.matcher(tokens.text(statement.range())).matches()) {
            Statement parent = Objects.requireNonNull(statement.parent);
            splices.addAll(new SpliceWriter(code)
                    .delete(List.of(parent.is("try") && parent.children.size() == 1 ? parent : statement)));
        } else {
            splices.add(toStream(code, call, writes));
        }
        // Java refuses a catch of what can no longer be thrown.
        statement.ancestors().stream()
                .filter(above -> above.is("try") && splices.get(0).reach().first() > above.first)
                .flatMap(above -> above.chain().stream().skip(1))
                .flatMapToInt(handler -> handler.head().tokens())
                .filter(type -> tokens.is(type, "FileNotFoundException"))
                .boxed()
                .toList()
                .forEach(type -> splices.add(new SpliceWriter(code).replace(Range.of(type), "Exception")));
        return new FileOpening(name, writes, Edit.of(EditKind.STREAM, statement, splices, name));
    }

    private static boolean isOutputStream(Code code, int variable) {
        return code.names.all().stream()
                .anyMatch(stream -> stream.name().equals(code.tokens.word(variable))
                        && stream.type().endsWith("ofstream"));
    }

    private static Splice toStream(Code code, Range call, boolean writes) {
        Tokens tokens = code.tokens;
        SpliceWriter writer = new SpliceWriter(code);
        int at = call.first();
        String side = writes ? "out" : "in";
        if (code.dialect == Dialect.JAVA && tokens.word(at).startsWith("File")) {
            int start = at;
            while (start > 0 && !tokens.is(start, "new")) {
                start--;
            }
            boolean isText = tokens.word(at).endsWith("er");
            return writer.replace(
                    new Range(start, call.last()),
                    !isText
                            ? "System." + side
                            : writes
                                    ? "new java.io.OutputStreamWriter(System.out)"
                                    : "new java.io.InputStreamReader(System.in)");
        }
        if (tokens.word(at).endsWith("fopen")) {
            return writer.replace(call, "std" + side);
        }
        return writer.replace(
                pathOf(tokens, at),
                switch (code.dialect) {
                    case JAVA -> "System." + side;
                    case PYTHON -> writes ? "1" : "0";
                    default -> "\"/dev/std" + side + "\"";
                });
    }
}
