package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A Java program's class files: where it starts, and what it touches. */
public final class JavaClasses {

    private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;

    /** Where a class file has the low byte of its version. */
    private static final int MAJOR_VERSION = 7;

    /** What a program may use and still leave nothing behind in the JVM: no file, thread or setting. */
    private static final Pattern SELF_CONTAINED = Pattern.compile(String.join(
            "|",
            "\\[.*|java/math/.*|java/util/function/.*",
            "java/util/(?!Locale|Timer|TimeZone|Properties|ServiceLoader)[\\w$]+\\.(?!parallel).*",
            "java/util/(regex|stream)/\\w+\\.(?!parallel).*",
            "java/io/(?!File|RandomAccessFile|Console|Object)\\w+\\.(?!<init>\\(Ljava/lang/String).*",
            "java/io/(StreamTokenizer|StringReader)\\..*",
            "java/lang/System\\.(in|out|err|exit|arraycopy|currentTimeMillis|nanoTime|lineSeparator)\\b.*",
            "java/lang/(?!System|Runtime\\.|Thread|Process|Class)\\w+\\..*",
            "java/lang/Class\\.desiredAssertionStatus.*"));

    private final List<ClassNode> classes = new ArrayList<>();

    public JavaClasses(Collection<byte[]> files) {
        for (byte[] bytes : files) {
            // ASM refuses a version that is newer than it is, though what is read of it here does not change.
            bytes[MAJOR_VERSION] = (byte) Math.min(bytes[MAJOR_VERSION], Opcodes.V17);
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, 0);
            classes.add(node);
        }
    }

    static JavaClasses in(Path folder) throws IOException {
        List<byte[]> contents = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                contents.add(Files.readAllBytes(file));
            }
        }
        return new JavaClasses(contents);
    }

    /** The classes that have the kind of main method that a judge can start. */
    public List<String> mains() {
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

    /** Changes every method that has code of its own, and returns the classes. */
    public List<ClassNode> change(BiConsumer<ClassNode, MethodNode> change) {
        for (ClassNode node : classes) {
            for (MethodNode method : node.methods) {
                if (method.instructions.size() > 0 && (method.access & Opcodes.ACC_BRIDGE) == 0) {
                    change.accept(node, method);
                }
            }
        }
        return classes;
    }

    /** Writes them with every method changed. That changes them here too, so it comes last. */
    void write(Path folder, BiConsumer<ClassNode, MethodNode> change) throws IOException {
        for (ClassNode node : change(change)) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            node.accept(writer);
            Path file = folder.resolve(node.name + ".class");
            Files.createDirectories(file.resolve("..").normalize());
            Files.write(file, writer.toByteArray());
        }
    }
}
