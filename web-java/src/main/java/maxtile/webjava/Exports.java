package maxtile.webjava;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** What site/runner/javac.js calls. */
public final class Exports {
    /** {@link Library} as the script has it. A list is parted by line ends. */
    public interface Shelf extends JSObject {
        @Nullable
        Int8Array read(String path);

        String list(String folder);
    }

    private static @Nullable Compiler compiler;

    private Exports() {}

    @JSExport
    public static JSObject compile(Shelf shelf, String publicType, String text, String release) {
        // javac asks which Java it runs on.
        System.setProperty("java.specification.version", "17");
        compiler = compiler != null
                ? compiler
                : new Compiler(new Library() {
                    @Override
                    public byte @Nullable [] read(String path) {
                        Int8Array bytes = shelf.read(path);
                        return bytes == null ? null : bytes.copyToJavaArray();
                    }

                    @Override
                    public List<String> list(String folder) {
                        String paths = shelf.list(folder);
                        return paths.isEmpty() ? List.of() : List.of(paths.split("\n", -1));
                    }
                });
        Compiler.Result result = compiler.compile(publicType, text, release);
        return reply(Int8Array.copyFromJavaArray(result.module()), result.start(), result.errors(), result.gap());
    }

    @JSBody(
            params = {"binary", "start", "errors", "gap"},
            script = "return {binary: binary, start: start, errors: errors, gap: gap};")
    private static native JSObject reply(Int8Array binary, String start, String errors, String gap);
}
