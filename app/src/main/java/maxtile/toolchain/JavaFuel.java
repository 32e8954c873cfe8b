package maxtile.toolchain;

import java.util.HashSet;
import java.util.Set;
import maxtile.toolchain.guest.Fuel;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts {@link Fuel}'s calls into a method, so that a host can end it and outlive it. */
final class JavaFuel {
    private static final String FUEL = Type.getInternalName(Fuel.class);

    private JavaFuel() {}

    static void add(ClassNode owner, MethodNode method) {
        InsnList code = method.instructions;
        Set<AbstractInsnNode> passed = new HashSet<>();
        for (AbstractInsnNode instruction : code.toArray()) {
            passed.add(instruction);
            if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
                code.insertBefore(jump, step());
            } else if (instruction instanceof MethodInsnNode call
                    && (call.owner + "." + call.name).equals("java/lang/System.exit")) {
                call.owner = FUEL;
            }
        }
        code.insert(step());
    }

    private static MethodInsnNode step() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, FUEL, "step", "()V");
    }
}
