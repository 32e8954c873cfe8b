package maxtile.webjava;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import maxtile.building.JavaNames;
import maxtile.toolchain.JavaClasses;
import maxtile.toolchain.JavaRecording;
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

    private static final String RECORDER = "runtime/maxtile/toolchain/guest/JavaRecorder.class";

    private final Library library;
    private final StandIns standIns;
    private final Linker linker;

    Compiler(Library library) {
        this.library = library;
        standIns = new StandIns(library);
        linker = new Linker(library);
    }

    Result compile(String publicType, String text, String release, boolean records) {
        JavaNames names = new JavaNames(publicType);
        Javac compiled = Javac.compile(library, release, names.fileName(), text);
        JavaClasses classes = new JavaClasses(compiled.classes());
        String start = names.start(classes.mains()).orElse("");
        if (start.isEmpty()) {
            return new Result(new byte[0], "", compiled.errors(), "");
        }
        if (records) {
            classes.change(JavaRecording::add);
        }
        List<ClassNode> nodes = new ArrayList<>(classes.change(Guards::add));
        OwnFields.CLASSES.clear();
        nodes.forEach(node -> OwnFields.CLASSES.add(node.name.replace('/', '.')));
        if (records) {
            nodes.addAll(new JavaClasses(List.of(Objects.requireNonNull(library.read(RECORDER))))
                    .change((owner, method) -> {}));
        }
        Map<String, byte[]> files = new HashMap<>();
        nodes.forEach(node -> files.put(node.name + ".class", standIns.into(node)));
        try {
            return new Result(linker.link(files, start), start, "", "");
        } catch (Linker.Gap gap) {
            return new Result(new byte[0], start, "", String.valueOf(gap.getMessage()));
        }
    }
}
