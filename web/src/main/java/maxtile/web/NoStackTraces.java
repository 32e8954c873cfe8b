package maxtile.web;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;

/**
 * A step of TeaVM's build that gives exceptions no stack trace. With one, TeaVM takes any code that can throw for code
 * that can wait for the page. That includes its own code for waiting, which then calls itself without end.
 */
public final class NoStackTraces implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(Throwable.class.getName())) {
            MethodDescriptor filling = new MethodDescriptor("fillInStackTrace", Throwable.class);
            ProgramEmitter.create(type.getMethod(filling), context.getHierarchy())
                    .var(0, Throwable.class)
                    .returnValue();
        }
    }
}
