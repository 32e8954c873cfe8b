package maxtile.webjava;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts the methods of the package guest.mends into TeaVM's collections, as their classes are read. */
final class Mends {
    private static final String OURS = StandIns.GUEST + "mends/Of";
    private static final String THEIRS = "org/teavm/classlib/java/util/T";

    private Mends() {}

    static byte @Nullable [] read(Library library, String path) {
        byte[] theirs = library.read("runtime/" + path);
        byte[] ours = path.startsWith(THEIRS) ? library.read("runtime/" + path.replace(THEIRS, OURS)) : null;
        boolean hashes = path.matches(THEIRS + "(Linked)?HashMap.class");
        boolean copies = path.equals(THEIRS + "HashSet.class");
        if (ours == null && !hashes && !copies) {
            return theirs;
        }
        ClassNode mended = parse(theirs == null ? Objects.requireNonNull(ours) : theirs);
        if (theirs != null && ours != null) {
            for (MethodNode method : parse(ours).methods) {
                if (method.instructions.size() > 0
                        && !method.name.equals("<init>")
                        && !method.name.startsWith("lambda$")) {
                    mended.methods.removeIf(old -> signature(old).equals(signature(method)));
                    mended.methods.add(method);
                }
            }
        }
        if (hashes) {
            mended.methods.forEach(method -> method.instructions.forEach(Mends::spreadHash));
        }
        mended.methods.stream()
                .filter(method -> copies && signature(method).equals("<init>(Ljava/util/Collection;)V"))
                .forEach(Mends::sizeCopy);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        mended.accept(writer);
        return writer.toByteArray();
    }

    private static ClassNode parse(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes)
                .accept(
                        new ClassRemapper(node, new Remapper(Opcodes.ASM9) {
                            @Override
                            public String map(String name) {
                                return name.replace(OURS, THEIRS);
                            }
                        }),
                        0);
        return node;
    }

    /** TeaVM's TMap and the JDK's Map are one class once it has read them. */
    private static String signature(MethodNode method) {
        return method.name + method.desc.replaceAll("org/teavm/classlib/([\\w/]+)/T", "$1/");
    }

    private static void sizeCopy(MethodNode constructor) {
        for (AbstractInsnNode instruction : constructor.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call && call.desc.equals("(I)V")) {
                constructor.instructions.insertBefore(
                        call,
                        new MethodInsnNode(Opcodes.INVOKESTATIC, StandIns.GUEST + "Methods", "roomForCopy", "(I)I"));
            }
        }
    }

    private static void spreadHash(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call
                && call.name.equals("hashCode")
                && call.desc.matches("\\((Ljava/lang/Object;)?\\)I")) {
            call.setOpcode(Opcodes.INVOKESTATIC);
            call.owner = StandIns.GUEST + "Methods";
            call.name = "spreadHash";
            call.desc = "(Ljava/lang/Object;)I";
        }
    }
}
