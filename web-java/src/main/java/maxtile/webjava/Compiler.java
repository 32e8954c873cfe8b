package maxtile.webjava;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maxtile.building.JavaNames;
import maxtile.toolchain.JavaClasses;
import org.objectweb.asm.tree.ClassNode;

/** From a source to a module that site/runner/java.js can run. */
final class Compiler {
    /**
     * With no module, it has javac's errors, or what the page lacks, or neither if no class can be started.
     *
     * @param start the class whose main method runs
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Result(byte[] module, String start, String errors, String gap) {}

    private final Library library;
    private final StandIns standIns;
    private final Linker linker;

    Compiler(Library library) {
        this.library = library;
        standIns = new StandIns(library);
        linker = new Linker(library);
    }

    Result compile(String publicType, String text, String release) {
        JavaNames names = new JavaNames(publicType);
        Javac compiled = Javac.compile(library, release, names.fileName(), text);
        JavaClasses classes = new JavaClasses(compiled.classes());
        String start = names.start(classes.mains()).orElse("");
        if (start.isEmpty()) {
            return new Result(new byte[0], "", compiled.errors(), "");
        }
        List<ClassNode> nodes = classes.change(Guards::add);
        Map<String, byte[]> files = new HashMap<>();
        nodes.forEach(node -> files.put(node.name + ".class", standIns.into(node)));
        try {
            return new Result(linker.link(files, start), start, "", "");
        } catch (Linker.Gap gap) {
            return new Result(new byte[0], start, "", String.valueOf(gap.getMessage()));
        }
    }
}
