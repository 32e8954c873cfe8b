package maxtile.toolchain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import maxtile.toolchain.guest.JavaRecorder;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts {@link JavaRecorder}'s calls into a method. */
public final class JavaRecording {
    private static final String RECORDER = Type.getInternalName(JavaRecorder.class);
    private static final String VALUE_AND_NAME = "(Ljava/lang/Object;Ljava/lang/String;)V";

    private JavaRecording() {}

    public static void add(ClassNode owner, MethodNode method) {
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
