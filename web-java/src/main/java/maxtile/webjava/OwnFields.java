package maxtile.webjava;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.extension.introspect.IntrospectClass;
import org.teavm.extension.introspect.IntrospectMember;
import org.teavm.extension.spi.reflection.ReflectionPolicy;

/** Lets the recorder look into a program's own objects. TeaVM makes this service, so a static tells it which. */
public final class OwnFields implements ReflectionPolicy {
    static final Set<String> CLASSES = new HashSet<>();

    @Override
    public Collection<IntrospectMember> classAccessibleMembers(IntrospectClass<?> type) {
        return CLASSES.contains(type.name())
                ? type.declaredFields().stream()
                        .filter(field -> !Modifier.isStatic(field.modifiers()))
                        .<IntrospectMember>map(field -> field)
                        .toList()
                : List.of();
    }
}
