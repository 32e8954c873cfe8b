package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.toolchain.guest.JavaRecorder;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A Java program's class files: where it starts, what it touches, and a copy with the recorder's calls in it. */
final class JavaClasses {
    private static final String RECORDER = Type.getInternalName(JavaRecorder.class);
    private static final String VALUE_AND_NAME = "(Ljava/lang/Object;Ljava/lang/String;)V";

    private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;

    /** Where a class file has the low byte of its version. */
    private static final int MAJOR_VERSION = 7;

    /** What a program may use and still leave nothing behind in the JVM: no file, thread, exit or setting. */
    private static final Pattern SELF_CONTAINED = Pattern.compile(String.join(
            "|",
            "\\[.*|java/math/.*|java/util/function/.*",
            "java/util/(?!Locale|Timer|TimeZone|Properties|ServiceLoader)[\\w$]+\\.(?!parallel).*",
            "java/util/(regex|stream)/\\w+\\.(?!parallel).*",
            "java/io/(?!File|RandomAccessFile|Console|Object)\\w+\\.(?!<init>\\(Ljava/lang/String).*",
            "java/io/(StreamTokenizer|StringReader)\\..*",
            "java/lang/System\\.(in|out|err|arraycopy|currentTimeMillis|nanoTime|lineSeparator)\\b.*",
            "java/lang/(?!System|Runtime\\.|Thread|Process|Class)\\w+\\..*",
            "java/lang/Class\\.desiredAssertionStatus.*"));

    private final List<ClassNode> classes = new ArrayList<>();

    JavaClasses(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                byte[] bytes = Files.readAllBytes(file);
                // ASM refuses a version that is newer than it is, though what is read of it here does not change.
                bytes[MAJOR_VERSION] = (byte) Math.min(bytes[MAJOR_VERSION], Opcodes.V17);
                ClassNode node = new ClassNode();
                new ClassReader(bytes).accept(node, 0);
                classes.add(node);
            }
        }
    }

    /** The classes that have the kind of main method that a judge can start. */
    List<String> mains() {
        return classes.stream()
                .filter(node -> node.methods.stream()
                        .anyMatch(method -> (method.name + method.desc).equals("main([Ljava/lang/String;)V")
                                && (method.access & PUBLIC_STATIC) == PUBLIC_STATIC))
                .map(node -> node.name.replace('/', '.'))
                .toList();
    }

    boolean isSelfContained() {
        Set<String> own = classes.stream().map(node -> node.name).collect(Collectors.toSet());
        return classes.stream()
                .flatMap(node -> node.methods.stream())
                .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                .flatMap(JavaClasses::membersUsed)
                .allMatch(member -> own.contains(member.substring(0, member.indexOf('.')))
                        || SELF_CONTAINED.matcher(member).matches());
    }

    private static Stream<String> membersUsed(AbstractInsnNode instruction) {
        if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            return Arrays.stream(dynamic.bsmArgs)
                    .flatMap(argument -> argument instanceof Handle handle
                            ? Stream.of(handle.getOwner() + "." + handle.getName() + handle.getDesc())
                            : Stream.empty());
        }
        if (instruction instanceof MethodInsnNode call) {
            return Stream.of(call.owner + "." + call.name + call.desc);
        }
        return instruction instanceof FieldInsnNode field ? Stream.of(field.owner + "." + field.name) : Stream.empty();
    }

    /** This changes the classes, so it comes last. */
    void writeInstrumented(Path folder) throws IOException {
        for (ClassNode node : classes) {
            for (MethodNode method : node.methods) {
                if (method.instructions.size() > 0 && (method.access & Opcodes.ACC_BRIDGE) == 0) {
                    instrument(node, method);
                }
            }
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            node.accept(writer);
            Path file = folder.resolve(node.name + ".class");
            Files.createDirectories(file.resolve("..").normalize());
            Files.write(file, writer.toByteArray());
        }
    }

    private static void instrument(ClassNode owner, MethodNode method) {
        InsnList code = method.instructions;
        Set<LabelNode> loopHeads = loopHeads(code);
        int line = 0;
        boolean lineIsDue = false;
        for (AbstractInsnNode instruction : code.toArray()) {
            line = instruction instanceof LineNumberNode number ? number.line : line;
            lineIsDue |= instruction instanceof LineNumberNode || loopHeads.contains(instruction);
            // A stack map may point at a NEW by its label, so nothing can come between the two.
            if (lineIsDue && instruction.getOpcode() >= 0 && instruction.getOpcode() != Opcodes.NEW) {
                code.insertBefore(instruction, call("line", "(I)V", new LdcInsnNode(line)));
                lineIsDue = false;
            }
            code.insertBefore(instruction, before(instruction));
        }
        code.insert(entry(owner, method));
    }

    private static Set<LabelNode> loopHeads(InsnList code) {
        Set<LabelNode> heads = new HashSet<>();
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof JumpInsnNode jump && code.indexOf(jump.label) < code.indexOf(jump)) {
                heads.add(jump.label);
            }
        }
        return heads;
    }

    private static InsnList before(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.ASTORE && instruction instanceof VarInsnNode store) {
            return call("store", VALUE_AND_NAME, new InsnNode(Opcodes.DUP), new LdcInsnNode("v" + store.var));
        }
        if (opcode == Opcodes.PUTSTATIC && instruction instanceof FieldInsnNode field && field.desc.length() > 1) {
            return call(
                    "storeStatic",
                    VALUE_AND_NAME,
                    new InsnNode(Opcodes.DUP),
                    new LdcInsnNode(field.owner + "." + field.name));
        }
        if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            return call(
                    "leave",
                    "(Ljava/lang/Object;)V",
                    new InsnNode(opcode == Opcodes.ARETURN ? Opcodes.DUP : Opcodes.ACONST_NULL));
        }
        return new InsnList();
    }

    private static InsnList entry(ClassNode owner, MethodNode method) {
        MethodNode entry = new MethodNode();
        GeneratorAdapter code = new GeneratorAdapter(entry, method.access, method.name, method.desc);
        Type[] types = Type.getArgumentTypes(method.desc);
        boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
        List<String> names = new ArrayList<>();
        for (int i = 0, slot = isStatic ? 0 : 1; i < types.length; slot += types[i++].getSize()) {
            names.add("v" + slot);
        }
        code.push((method.name.startsWith("lambda$") ? "<" : "") + method.name + "@"
                + Integer.toHexString((owner.name + method.desc).hashCode()));
        code.push(String.join(" ", names));
        code.loadArgArray();
        // A constructor's object cannot be handed out until it has been initialised.
        if (isStatic || method.name.equals("<init>")) {
            code.visitInsn(Opcodes.ACONST_NULL);
        } else {
            code.loadThis();
        }
        entry.instructions.add(
                call("enter", "(Ljava/lang/String;Ljava/lang/String;[Ljava/lang/Object;Ljava/lang/Object;)V"));
        return entry.instructions;
    }

    private static InsnList call(String name, String descriptor, AbstractInsnNode... arguments) {
        InsnList code = new InsnList();
        Arrays.stream(arguments).forEach(code::add);
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, RECORDER, name, descriptor));
        return code;
    }
}
