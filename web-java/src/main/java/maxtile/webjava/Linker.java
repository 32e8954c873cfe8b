package maxtile.webjava;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.classlib.impl.ClasslibSubstitutionPolicy;
import org.teavm.classlib.impl.JCLPlugin;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.platform.plugin.PlatformPlugin;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;

/** Has TeaVM make one WebAssembly module of a program's classes and what they use of the library. */
final class Linker {
    /** The program needs something that the page lacks. The message names it. */
    static final class Gap extends Exception {
        Gap(String message) {
            super(message);
        }
    }

    private static final String GUEST = "maxtile.webjava.guest.Guest";
    private static final String MODULE = "program.wasm";

    private final ReferenceCache references = new ReferenceCache();
    private final ResourceProvider runtime;

    /** It keeps each class that it has parsed, for the next program. */
    private final ClassHolderSource runtimeClasses;

    Linker(Library library) {
        runtime = new Resources(path -> Mends.read(library, path));
        runtimeClasses = classesIn(runtime);
    }

    private record Resources(Function<String, byte @Nullable []> reader) implements ResourceProvider {
        @Override
        public Iterator<Resource> getResources(String path) {
            return Optional.ofNullable(reader.apply(path)).stream()
                    .<Resource>map(bytes -> new Resource() {
                        @Override
                        public InputStream open() {
                            return new ByteArrayInputStream(bytes);
                        }

                        @Override
                        public @Nullable Date getModificationDate() {
                            return null;
                        }
                    })
                    .iterator();
        }

        @Override
        public void close() {}
    }

    private ClassHolderSource classesIn(ResourceProvider resources) {
        return new ClasspathClassHolderSource(
                resources,
                references,
                DefaultSubstituteClassNameMapping.createWithPolicies(List.of(new ClasslibSubstitutionPolicy())));
    }

    /** The class files are by their paths. */
    byte[] link(Map<String, byte[]> files, String start) throws Gap {
        ClassHolderSource own = classesIn(new Resources(files::get));
        WasmGCTarget target = new WasmGCTarget();
        target.setStrict(true);
        TeaVM compiler = new TeaVMBuilder(target)
                .setClassSource(
                        name -> (files.containsKey(name.replace('.', '/') + ".class") ? own : runtimeClasses).get(name))
                .setResourceProvider(runtime)
                .setReferenceCache(references)
                .setStrict(true)
                .build();
        new PlatformPlugin().install(compiler);
        new JCLPlugin().install(compiler);
        compiler.add((type, context) -> connect(type, context, start));
        compiler.setEntryPoint(GUEST);
        MemoryBuildTarget output = new MemoryBuildTarget();
        compiler.build(output, MODULE);
        for (Problem problem : compiler.getProblemProvider().getSevereProblems()) {
            DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
            problem.render(text);
            throw new Gap(StandIns.undo(text.getText()));
        }
        return output.getContent(MODULE);
    }

    /** The guest starts the program, and an exception notes its line in place of a stack trace. */
    private static void connect(ClassHolder type, ClassHolderTransformerContext context, String start) {
        if (type.getName().equals(GUEST)) {
            MethodHolder method = type.getMethod(new MethodDescriptor("start", String[].class, void.class));
            method.getModifiers().remove(ElementModifier.NATIVE);
            ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
            code.invoke(new MethodReference(start, TeaVM.MAIN_METHOD_DESC), code.var(1, String[].class));
            code.exit();
        } else if (type.getName().equals(Throwable.class.getName())) {
            ProgramEmitter code = ProgramEmitter.create(
                    type.getMethod(new MethodDescriptor("fillInStackTrace", Throwable.class)), context.getHierarchy());
            code.invoke(GUEST, "noteThrow");
            code.var(0, Throwable.class).returnValue();
            ProgramEmitter.create(
                            type.getMethod(new MethodDescriptor("ensureStackTrace", void.class)),
                            context.getHierarchy())
                    .exit();
        }
    }
}
