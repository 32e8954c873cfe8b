package maxtile.instrument;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** As much of a variable's type as it takes to find the grids in it. */
sealed interface Type {
    enum Plain implements Type {
        /** A whole number that can hold a tile. */
        NUMBER,

        /** Of no interest. */
        OTHER,
        /** Known only to the compiler, as a container or {@code auto} is. */
        UNKNOWN
    }

    record Array(Type element) implements Type {}

    record Pointer(Type target) implements Type {}

    /** Its fields are filled in as they are read, so that it can refer to itself. */
    final class Structure implements Type {
        final Map<String, Type> fields = new LinkedHashMap<>();
        final Set<String> staticFunctions = new HashSet<>();
    }
}
