package maxtile.web;

import java.util.HashSet;
import java.util.stream.Stream;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/** A step of TeaVM's build. Its own {@code distinct()} forgets what it has seen at each inner stream of a flatMap. */
public final class WholeDistinct implements ClassHolderTransformer {
    /** What runs in its place. */
    public static final class StandIn {
        private StandIn() {}

        public static Stream<?> distinct(Stream<?> stream) {
            return stream.filter(new HashSet<Object>()::add);
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (type.getName().endsWith("SimpleStreamImpl") && method.getName().equals("distinct")) {
                ProgramEmitter emitter = ProgramEmitter.create(method, context.getHierarchy());
                emitter.invoke(StandIn.class, "distinct", Stream.class, emitter.var(0, Stream.class))
                        .returnValue();
            }
        }
    }
}
