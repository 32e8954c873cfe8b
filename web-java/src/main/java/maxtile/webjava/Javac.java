package maxtile.webjava;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.main.Option;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** What javac made of one source: its class files, or else its errors. */
record Javac(List<byte[]> classes, String errors) {
    /** It calls the stages itself, since javac's own driver brings annotation processors, plug-ins and the disk. */
    static Javac compile(Library library, String release, String name, String text) {
        Context context = new Context();
        MemoryFiles files = new MemoryFiles(library, release);
        StringWriter errors = new StringWriter();
        context.put(JavaFileManager.class, files);
        context.put(Log.errKey, new PrintWriter(errors));
        Options options = Options.instance(context);
        options.put(Option.SOURCE, release);
        options.put(Option.TARGET, release);
        options.put(Option.NOWARN, "");
        options.put(Option.XLINT_CUSTOM.primaryName + "none", "");
        options.put("stringConcat", "inline");
        // Every error in one pass, since in a draft each names another edit.
        options.put(Option.XMAXERRS, "10000");
        options.put("should-stop.ifError", "FLOW");

        JavaCompiler compiler = JavaCompiler.instance(context);
        options.notifyListeners();
        com.sun.tools.javac.util.List<JCTree.JCCompilationUnit> trees =
                compiler.parseFiles(List.of(source(name, text)));
        if (compiler.errorCount() == 0) {
            compiler.enterTrees(compiler.initModules(trees));
            compiler.generate(compiler.desugar(compiler.flow(compiler.attribute(compiler.todo))));
        }
        Log.instance(context).flush();
        return compiler.errorCount() == 0 ? new Javac(files.classes(), "") : new Javac(List.of(), errors.toString());
    }

    private static JavaFileObject source(String name, String text) {
        return new MemoryFiles.Named(name, JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }
        };
    }
}
