package maxtile.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import maxtile.edits.SpliceWriter;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Statement;

/** Writes a few lines of code as the program's author would: in their language, indents and braces. */
final class CodeWriter {
    private final Code code;
    private final Dialect dialect;
    private final SpliceWriter writer;
    private final String unit;
    private final boolean bracesOnOwnLine;
    private final List<String> lines = new ArrayList<>();
    private int depth;

    /** The model is a statement with a body. */
    CodeWriter(Code code, Statement model) {
        this.code = code;
        dialect = code.dialect;
        writer = new SpliceWriter(code);
        String outer = code.tokens.indent(model.first);
        String inner = model.children.isEmpty() ? "" : code.tokens.indent(model.children.get(0).first);
        unit = inner.length() > outer.length() ? inner.substring(outer.length()) : "    ";
        bracesOnOwnLine = code.tokens.is(model.head().last() + 1, "{")
                && code.tokens.startsLine(model.head().last() + 1);
    }

    boolean isPython() {
        return dialect == Dialect.PYTHON;
    }

    void step(String expression) {
        line(writer.statement(expression));
    }

    void declare(String name, String value) {

        step((isPython() ? "" : dialect.isCompiled() ? "int " : "let ") + name + " = " + value);
    }

    /** Of zeros. A vector is needed only where it is kept. */
    void declareLine(String name, String size, boolean isKept) {
        step(
                switch (dialect) {
                    case PYTHON -> name + " = [0] * " + (size.contains(" ") ? "(" + size + ")" : size);
                    case JAVASCRIPT -> "const " + name + " = Array(" + size + ").fill(0)";
                    case JAVA -> "int[] " + name + " = new int[" + size + "]";
                    case C, CPP ->
                        isKept
                                ? (code.tokens.has(code.root.range(), "namespace") ? "" : "std::") + "vector<int> "
                                        + name + "(" + size + ")"
                                : "int " + name + "[21] = {0}";
                });
    }

    /** Opens a loop over so many indices from the base. */
    void loop(String name, int base, String size, boolean isBackward) {
        String last = base == 0 ? size + " - 1" : size;
        if (isPython()) {
            open("for " + name + " in range("
                    + (isBackward ? last + ", " + (base - 1) + ", -1" : base == 0 ? size : "1, " + size + " + 1")
                    + ")");
        } else {
            String clauses = isBackward
                    ? last + "; # >= " + base + "; #--"
                    : base + (base == 0 ? "; # < " : "; # <= ") + size + "; #++";
            open("for (" + (dialect.isCompiled() ? "int " : "let ") + name + " = " + clauses.replace("#", name) + ")");
        }
    }

    /** A branch of one step, or in Python of several. The keyword is "if", "elif" or "else". */
    void branch(String keyword, String test, String... steps) {
        if (isPython()) {
            open(keyword + (test.isEmpty() ? "" : " " + test));
            Arrays.stream(steps).forEach(this::step);
            close();
        } else {
            line(keyword.replace("elif", "else if")
                    + (test.isEmpty() ? " " : " (" + test + ") ")
                    + writer.statement(steps[0]));
        }
    }

    String equal(String left, String right) {
        return left + (dialect == Dialect.JAVASCRIPT ? " === " : " == ") + right;
    }

    String unequal(String left, String right) {
        return left + (dialect == Dialect.JAVASCRIPT ? " !== " : " != ") + right;
    }

    String choice(String test, String then, String otherwise) {
        return isPython() ? then + " if " + test + " else " + otherwise : test + " ? " + then + " : " + otherwise;
    }

    private void open(String head) {
        line(head + (isPython() ? ":" : bracesOnOwnLine ? "" : " {"));
        if (bracesOnOwnLine) {
            line("{");
        }
        depth++;
    }

    void close() {
        depth--;
        if (!isPython()) {
            line("}");
        }
    }

    private void line(String text) {
        lines.add(unit.repeat(depth) + text);
    }

    String text() {
        return String.join("\n", lines);
    }
}
