package maxtile.mend;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.source.Code;
import maxtile.source.Dialect;
import org.jspecify.annotations.Nullable;

/** Builds edits of one text, together where the language is compiled, and has something done with each that builds. */
final class Variants {
    /** One edit, built. */
    interface Variant {
        Run run(Input input, Duration limit);
    }

    /** What came of each edit that built, and how many builds that took. */
    record Results<T>(Map<Edit, T> byEdit, int builds) {}

    /** A text that builds in no weaving would otherwise cost a build for every edit. */
    private static final int MOST_HALVINGS = 12;

    final Code code;

    private final Workshop workshop;
    private final @Nullable Schema schema;

    Variants(Workshop workshop, Code code) {
        this.workshop = workshop;
        this.code = code;
        schema = code.dialect.isCompiled() ? new Schema(code) : null;
    }

    boolean needsOwnBuild(Edit edit) {
        return schema != null && !schema.holds(edit);
    }

    <T> Results<T> map(List<Edit> edits, Shortening shortening, Function<Variant, T> trial) {
        List<Supplier<Results<T>>> jobs = new ArrayList<>();
        List<Edit> shared = edits.stream()
                .filter(edit -> schema != null && schema.holds(edit))
                .toList();
        // Two builds keep two cores busy, and a method of Java's may not pass 64 KB.
        int batch = Math.min(code.dialect == Dialect.JAVA ? 150 : 800, Math.max(40, (shared.size() + 1) / 2));
        for (int from = 0; from < shared.size(); from += batch) {
            List<Edit> some = shared.subList(from, Math.min(shared.size(), from + batch));
            jobs.add(() -> together(some, shortening, trial, new int[] {MOST_HALVINGS}));
        }
        Set<Edit> sharing = new HashSet<>(shared);
        edits.stream()
                .filter(edit -> !sharing.contains(edit))
                .forEach(edit -> jobs.add(() -> alone(edit, shortening, trial)));
        return sum(workshop.each(jobs), 0);
    }

    private <T> Results<T> alone(Edit edit, Shortening shortening, Function<Variant, T> trial) {
        try (Workshop.Draft draft =
                workshop.draft(shortening.of(shortening.of(edit, code.tokens).applyTo(code.tokens.text)))) {
            return new Results<>(
                    draft.isBuilt()
                            ? Map.of(edit, trial.apply((input, limit) -> draft.run(0, input, limit)))
                            : Map.of(),
                    1);
        }
    }

    /** Leaves out the edits that the compiler blames. If it blames none, each half is tried apart. */
    private <T> Results<T> together(
            List<Edit> edits, Shortening shortening, Function<Variant, T> trial, int[] halvingsLeft) {
        if (edits.size() <= 1) {
            return edits.isEmpty() ? new Results<>(Map.of(), 0) : alone(edits.get(0), shortening, trial);
        }
        Schema.Woven woven = Objects.requireNonNull(schema)
                .weave(edits.stream()
                        .map(edit -> shortening.of(edit, code.tokens))
                        .toList());
        Set<Integer> blamed = new HashSet<>();
        try (Workshop.Draft draft = workshop.draft(shortening.of(woven.text()))) {
            if (draft.isBuilt()) {
                Map<Edit, T> results = new LinkedHashMap<>();
                for (int i = 0; i < edits.size(); i++) {
                    int variant = i + 1;
                    results.put(edits.get(i), trial.apply((input, limit) -> draft.run(variant, input, limit)));
                }
                return new Results<>(results, 1);
            }
            draft.errorLines().stream()
                    .map(woven.variantAtLine()::get)
                    .filter(Objects::nonNull)
                    .forEach(blamed::add);
        }
        List<List<Edit>> rest = blamed.isEmpty()
                ? List.of(edits.subList(0, edits.size() / 2), edits.subList(edits.size() / 2, edits.size()))
                : List.of(IntStream.range(0, edits.size())
                        .filter(i -> !blamed.contains(i))
                        .mapToObj(edits::get)
                        .toList());
        boolean isHopeless = blamed.isEmpty() && halvingsLeft[0]-- <= 0;
        return sum(
                isHopeless
                        ? List.of()
                        : rest.stream()
                                .map(some -> together(some, shortening, trial, halvingsLeft))
                                .toList(),
                1);
    }

    private static <T> Results<T> sum(List<Results<T>> parts, int builds) {
        Map<Edit, T> all = new LinkedHashMap<>();
        parts.forEach(part -> all.putAll(part.byEdit()));
        return new Results<>(
                all, builds + parts.stream().mapToInt(Results::builds).sum());
    }
}
