package maxtile.webjava;

import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/** A step of the build that empties the methods by which the two compilers would reach for what a browser lacks. */
public final class Trimming implements ClassHolderTransformer {
    private static final String JAVAC = "com.sun.tools.javac.";

    /** These do nothing, and give null or false. */
    private static final Set<String> EMPTIED = Set.of(
            JAVAC + "file.JavacFileManager.preRegister",
            JAVAC + "file.BaseFileManager.deferredClose",
            JAVAC + "util.Log.prompt",
            "org.objectweb.asm.ClassWriter.getCommonSuperClass",
            JAVAC + "api.BasicJavacTask.initPlugins",
            JAVAC + "api.BasicJavacTask.initDocLint",
            JAVAC + "model.AnnotationProxyMaker.generateAnnotation",
            "org.teavm.classlib.impl.currency.CurrenciesGenerator.generateMetadata",
            "org.teavm.classlib.impl.tz.TimeZoneGenerator.generateMetadata");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (EMPTIED.contains(type.getName() + "." + method.getName())) {
                ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
                if (method.getResultType() == ValueType.VOID) {
                    code.exit();
                } else {
                    code.defaultValue(method.getResultType()).returnValue();
                }
            }
        }
    }
}
