package maxtile.webjava;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Points a program at the guest package's classes and methods, where TeaVM's library has none that would do. */
final class StandIns {
    static final String GUEST = "maxtile/webjava/guest/";

    private static final String METHODS = GUEST + "Methods";
    private static final Map<String, String> CLASSES = Map.of(
            "java/util/Scanner",
            GUEST + "TokenScanner",
            "java/util/InputMismatchException",
            GUEST + "TokenScanner$InputMismatchException",
            "java/lang/Thread",
            GUEST + "InlineThread",
            "java/lang/ThreadGroup",
            GUEST + "InlineThread$Group",
            "java/io/File",
            GUEST + "Files$Name",
            "java/io/FileInputStream",
            GUEST + "Files$BytesIn",
            "java/io/FileReader",
            GUEST + "Files$TextIn",
            "java/io/FileOutputStream",
            GUEST + "Files$BytesOut",
            "java/io/FileWriter",
            GUEST + "Files$TextOut");

    /** The name and descriptor of each. */
    private final Set<String> methods = new HashSet<>();

    StandIns(Library library) {
        ClassNode node = new ClassNode();
        new ClassReader(Objects.requireNonNull(library.read("runtime/" + METHODS + ".class")))
                .accept(node, ClassReader.SKIP_CODE);
        node.methods.stream()
                .filter(method -> (method.access & Opcodes.ACC_PUBLIC) != 0)
                .forEach(method -> methods.add(method.name + method.desc));
    }

    byte[] into(ClassNode original) {
        ClassNode node = new ClassNode();
        original.accept(new ClassRemapper(node, new SimpleRemapper(Opcodes.ASM9, CLASSES)));
        node.methods.forEach(method -> method.instructions.forEach(this::redirect));
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return writer.toByteArray();
    }

    /** A text with the JDK's names again. */
    static String undo(String text) {
        String plain = text;
        for (Map.Entry<String, String> names : CLASSES.entrySet()) {
            plain = plain.replaceAll(
                    names.getValue().replace("$", "/").replace('/', '.') + "(?![\\w$])",
                    names.getKey().replace('/', '.'));
        }
        return plain;
    }

    private void redirect(AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode field
                && field.owner.equals("java/lang/System")
                && field.name.equals("in")) {
            field.owner = METHODS;
        } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
            String descriptor = call.getOpcode() == Opcodes.INVOKESTATIC
                    ? call.desc
                    : "(L" + call.owner + ";" + call.desc.substring(1);
            if (call.getOpcode() != Opcodes.INVOKESPECIAL && methods.contains(call.name + descriptor)) {
                call.setOpcode(Opcodes.INVOKESTATIC);
                call.owner = METHODS;
                call.desc = descriptor;
                call.itf = false;
            }
        }
    }
}
