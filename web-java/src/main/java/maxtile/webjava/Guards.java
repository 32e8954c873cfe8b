package maxtile.webjava;

import java.util.Arrays;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Gives a method what a JVM has and WebAssembly lacks: a line for each exception, a checked division, a deep stack. */
final class Guards {
    private static final String GUEST = StandIns.GUEST + "Guest";
    private static final String STACKS = StandIns.GUEST + "Stacks";
    private static final Handle LAMBDA = new Handle(
            Opcodes.H_INVOKESTATIC,
            "java/lang/invoke/LambdaMetafactory",
            "metafactory",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;"
                    + "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;)"
                    + "Ljava/lang/invoke/CallSite;",
            false);

    private Guards() {}

    static void add(ClassNode owner, MethodNode method) {
        InsnList code = method.instructions;
        boolean mayRecur =
                !method.name.startsWith("<") && Arrays.stream(code.toArray()).anyMatch(Guards::mayCallProgram);
        int line = 0;
        boolean isLineDue = false;
        for (AbstractInsnNode instruction : code.toArray()) {
            int opcode = instruction.getOpcode();
            line = instruction instanceof LineNumberNode number ? number.line : line;
            // A jump may arrive from another line, and a call leaves the callee's.
            isLineDue |= opcode < 0;
            if (isLineDue && mayThrow(opcode)) {
                code.insertBefore(instruction, new LdcInsnNode(line));
                code.insertBefore(instruction, new FieldInsnNode(Opcodes.PUTSTATIC, GUEST, "line", "I"));
                isLineDue = false;
            }
            isLineDue |= instruction instanceof MethodInsnNode;
            checkDivisor(code, instruction);
            if (mayRecur && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                code.insertBefore(instruction, new MethodInsnNode(Opcodes.INVOKESTATIC, STACKS, "leave", "()V"));
            }
        }
        method.tryCatchBlocks.forEach(
                block -> code.insert(block.start, new MethodInsnNode(Opcodes.INVOKESTATIC, GUEST, "mayFail", "()V")));
        if (mayRecur) {
            code.insert(entry(owner, method));
        }
    }

    private static boolean mayCallProgram(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call && (call.itf || !call.owner.startsWith("java/"));
    }

    /** Of arrays, of arithmetic, and of objects. */
    private static boolean mayThrow(int opcode) {
        return (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
                || (opcode >= Opcodes.IDIV && opcode <= Opcodes.LREM)
                || (opcode >= Opcodes.GETFIELD && opcode <= Opcodes.CHECKCAST);
    }

    private static void checkDivisor(InsnList code, AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        boolean isLong = opcode == Opcodes.LDIV || opcode == Opcodes.LREM;
        if (isLong || opcode == Opcodes.IDIV || opcode == Opcodes.IREM) {
            code.insertBefore(instruction, new InsnNode(isLong ? Opcodes.DUP2 : Opcodes.DUP));
            code.insertBefore(instruction, new InsnNode(isLong ? Opcodes.NOP : Opcodes.I2L));
            code.insertBefore(instruction, new MethodInsnNode(Opcodes.INVOKESTATIC, GUEST, "requireDivisor", "(J)V"));
        }
    }

    /** In Java: if (Stacks.enter()) return Stacks.onNew(() -> method(arguments)). */
    private static InsnList entry(ClassNode owner, MethodNode method) {
        MethodNode entry = new MethodNode();
        GeneratorAdapter code = new GeneratorAdapter(entry, method.access, method.name, method.desc);
        boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
        Type result = Type.getReturnType(method.desc);
        boolean isVoid = result.equals(Type.VOID_TYPE);
        Type task = Type.getObjectType(isVoid ? "java/lang/Runnable" : "java/util/function/Supplier");
        Type answer = Type.getMethodType(isVoid ? "()V" : "()Ljava/lang/Object;");
        Type[] captured = Stream.concat(
                        Stream.of(Type.getObjectType(owner.name)).filter(self -> !isStatic),
                        Arrays.stream(Type.getArgumentTypes(method.desc)))
                .toArray(Type[]::new);

        Label body = code.newLabel();
        code.visitMethodInsn(Opcodes.INVOKESTATIC, STACKS, "enter", "()Z", false);
        code.ifZCmp(GeneratorAdapter.EQ, body);
        if (!isStatic) {
            code.loadThis();
        }
        code.loadArgs();
        Handle again = new Handle(
                isStatic ? Opcodes.H_INVOKESTATIC : Opcodes.H_INVOKESPECIAL,
                owner.name,
                method.name,
                method.desc,
                false);
        code.invokeDynamic(
                isVoid ? "run" : "get", Type.getMethodDescriptor(task, captured), LAMBDA, answer, again, answer);
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC, STACKS, "onNew", Type.getMethodDescriptor(answer.getReturnType(), task), false);
        code.unbox(result);
        code.returnValue();
        code.mark(body);
        return entry.instructions;
    }
}
