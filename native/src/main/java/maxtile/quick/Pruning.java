package maxtile.quick;

import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * A step of TeaVM's build that has code which no plain board needs hand over to the JVM. With it go its strings, which
 * the program would otherwise set up at every start.
 */
public final class Pruning implements ClassHolderTransformer {
    /** How the full names of those methods begin. */
    private static final List<String> LEFT_TO_JAVA = List.of(
            "maxtile.text.LineParser.",
            "maxtile.text.Notice.message",
            "org.apache.commons.io.",
            "java.lang.Character.getType",
            "java.lang.String.format",
            "java.util.regex.Pattern.compile");

    public Pruning() {}

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (method.hasProgram()
                    && LEFT_TO_JAVA.stream().anyMatch((type.getName() + "." + method.getName())::startsWith)) {
                // Main hands over on any error.
                ProgramEmitter.create(method, context.getHierarchy())
                        .construct(UnsupportedOperationException.class)
                        .raise();
            }
        }
    }
}
