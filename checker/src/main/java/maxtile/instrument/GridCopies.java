package maxtile.instrument;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes the code that hands a variable's grids to the recorder. */
final class GridCopies {
    /** An expression, the recorder's name for it, and the expression for its index in a stack of grids. */
    private record Target(String code, String place, String index) {
        Target then(String suffix, String name) {
            return new Target("(" + code + ")" + suffix, place + name, index);
        }
    }

    private static final String NO_INDEX = "-1";
    private static final int DEEPEST_FIELD = 2;

    /** The structures that any function can name, and that an {@code auto} variable may therefore turn out to be. */
    final Map<String, Type.Structure> structures = new LinkedHashMap<>();

    private final boolean cpp;
    private final Map<String, Integer> ids = new HashMap<>();

    GridCopies(boolean cpp) {
        this.cpp = cpp;
    }

    String at(String variable, String place, Type type) {
        Target target = new Target(variable, place, NO_INDEX);
        StringBuilder code = new StringBuilder(look(target, type, 0));
        if (type == Type.Plain.UNKNOWN && cpp) {
            structures.forEach((name, structure) -> code.append(guarded(
                    "if(auto*maxtile_s=maxtile::as(" + variable + ",maxtile::Rank<1>(),(const struct " + name + "*)0))",
                    look(new Target("*maxtile_s", place, NO_INDEX), structure, 0))));
        }
        return code.toString();
    }

    private String look(Target target, Type type, int depth) {
        if (type instanceof Type.Structure structure && depth < DEEPEST_FIELD) {
            return structure.fields.entrySet().stream()
                    .map(field ->
                            look(target.then("." + field.getKey(), "." + field.getKey()), field.getValue(), depth + 1))
                    .collect(Collectors.joining());
        }
        if (type == Type.Plain.UNKNOWN) {
            return cpp ? "maxtile::look(" + name(target) + "," + target.code() + ");" : "";
        }
        if (type instanceof Type.Pointer pointer) {
            return pointer.target() instanceof Type.Structure structure
                    ? guarded(
                            "if(" + target.code() + ")",
                            depth > 0 ? "" : look(target.then("[0]", ""), structure, depth))
                    : cells(target, pointer.target(), "-1");
        }
        return type instanceof Type.Array array ? lookAtArray(target, array, depth) : "";
    }

    private String lookAtArray(Target target, Type.Array array, int depth) {
        String count = "(long)(sizeof(" + target.code() + ")/sizeof(" + target.code() + ")[0])";
        String whole = cells(target, array.element(), count);
        if (!whole.isEmpty() || !target.index().equals(NO_INDEX)) {
            return whole;
        }
        Target element = new Target("(" + target.code() + ")[maxtile_i]", target.place(), "maxtile_i");
        return guarded(
                "for(int maxtile_i=0;maxtile_i<" + count + "&&maxtile_i<12;maxtile_i++)",
                look(element, array.element(), depth));
    }

    /** Empty unless the elements are numbers or rows of them. */
    private String cells(Target target, Type element, String count) {
        String first = "sizeof(" + target.code() + ")[0]";
        String call;
        if (element == Type.Plain.NUMBER) {
            call = "maxtile_flat(" + target.code() + "," + count + "," + first + ");";
        } else if (element instanceof Type.Array row && row.element() == Type.Plain.NUMBER) {
            call = "maxtile_grid(" + target.code() + "," + count + "," + first + "," + first + "[0]);";
        } else if (element instanceof Type.Pointer row && row.target() == Type.Plain.NUMBER) {
            call = "maxtile_rows(" + target.code() + "," + count + "," + first + "[0]);";
        } else {
            return element instanceof Type.Array row ? cellByCell(target, row.element(), count) : "";
        }
        return "maxtile_place(" + name(target) + ");" + call;
    }

    /** A cell may be a structure or a pair, with the tile first and a flag after it. */
    private String cellByCell(Target target, Type cell, String rows) {
        String grid = "(" + target.code() + ")";
        Optional<String> field = cell instanceof Type.Structure structure
                ? structure.fields.keySet().stream()
                        .limit(1)
                        .filter(name -> structure.fields.get(name) == Type.Plain.NUMBER)
                        .findFirst()
                : Optional.empty();
        if (field.isEmpty() && !(cpp && cell == Type.Plain.UNKNOWN)) {
            return "";
        }
        String each = grid + "[maxtile_r][maxtile_c]";
        String columns = "(long)(sizeof" + grid + "[0]/sizeof" + grid + "[0][0])";
        return guarded(
                "if(" + rows + ">=maxtile_size()&&" + columns + ">=maxtile_size())",
                "maxtile_place(" + name(target) + ");" + upToSide("maxtile_r", rows) + "{"
                        + upToSide("maxtile_c", columns)
                        + "maxtile_cell(" + field.map(name -> each + "." + name).orElse("maxtile::tile(" + each + ",0)")
                        + ");"
                        + "maxtile_end_row();}maxtile_end_grid();");
    }

    private static String upToSide(String index, String count) {
        return "for(long " + index + "=0;" + index + "<" + count + "&&" + index + "<maxtile_size()+2;" + index + "++)";
    }

    private String name(Target target) {
        return ids.computeIfAbsent(target.place(), place -> ids.size()) + ",\"" + target.place() + "\","
                + target.index();
    }

    private static String guarded(String head, String body) {
        return body.isEmpty() ? "" : head + "{" + body + "}";
    }
}
