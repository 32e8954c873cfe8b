package maxtile.trial;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import maxtile.edits.Edit;
import maxtile.edits.Splice;
import maxtile.source.Code;
import maxtile.source.Dialect;
import org.jspecify.annotations.Nullable;

/**
 * Builds changes of one text, together where the language is compiled, and has something done with each that builds.
 */
public final class Variants {
    /** A text that builds in no weaving would otherwise cost a build for every change. */
    private static final int MOST_HALVINGS = 6;

    public final Code code;
    private final Workshop workshop;
    private final Budget budget;
    private final @Nullable Schema schema;

    /** With a budget of its own, which nobody watches. */
    public Variants(Workshop workshop, Code code) {
        this(workshop, code, new Budget(workshop, percent -> {}));
    }

    public Variants(Workshop workshop, Code code, Budget budget) {
        this.workshop = workshop;
        this.code = code;
        this.budget = budget;
        schema = code.dialect.isCompiled() ? new Schema(code) : null;
    }

    public boolean needsOwnBuild(Edit edit) {
        return schema != null && !schema.holds(edit.splices());
    }

    /**
     * Makes each change on top of the settled splices. One that clashes with those, or does not build, has no result.
     *
     * @param finish what is done to a whole text before it is built
     */
    public <C, T> Map<C, T> each(
            List<Splice> settled,
            List<C> changes,
            Function<C, List<Splice>> splices,
            UnaryOperator<String> finish,
            BiFunction<C, Variant, T> trial) {
        Map<C, List<Splice>> fitting = new LinkedHashMap<>();
        for (C change : changes) {
            List<Splice> own = splices.apply(change);
            if (own.stream().noneMatch(splice -> settled.stream().anyMatch(splice::clashesWith))) {
                fitting.put(change, own);
            }
        }
        Map<C, T> results = new HashMap<>();
        for (Batch<C, T> batch : workshop.each(new Builder<>(settled, fitting, finish, trial).jobs())) {
            results.putAll(batch.results);
            budget.spend(batch.points);
        }

        Map<C, T> inOrder = new LinkedHashMap<>();
        changes.stream()
                .filter(results::containsKey)
                .forEach(change -> inOrder.put(change, Objects.requireNonNull(results.get(change))));
        return inOrder;
    }

    /** What one job has found, and what that cost. */
    private static final class Batch<C, T> {
        final Map<C, T> results = new HashMap<>();
        int points;
        int halvingsLeft = MOST_HALVINGS;
    }

    private final class Builder<C, T> {
        private final List<Splice> settled;
        private final Map<C, List<Splice>> changes;
        private final UnaryOperator<String> finish;
        private final BiFunction<C, Variant, T> trial;

        Builder(
                List<Splice> settled,
                Map<C, List<Splice>> changes,
                UnaryOperator<String> finish,
                BiFunction<C, Variant, T> trial) {
            this.settled = settled;
            this.changes = changes;
            this.finish = finish;
            this.trial = trial;
        }

        List<Supplier<Batch<C, T>>> jobs() {
            List<Supplier<Batch<C, T>>> jobs = new ArrayList<>();
            Map<C, List<Splice>> woven = new LinkedHashMap<>();
            if (schema != null && changes.size() > 1) {
                Overlay overlay = new Overlay(code, settled);
                Schema loom = new Schema(overlay.code);
                changes.forEach((change, own) -> woven.put(change, overlay.place(own)));
                woven.values().removeIf(placed -> !loom.holds(placed));
                List<C> shared = List.copyOf(woven.keySet());
                // Two builds keep two cores busy, and a method of Java's may not pass 64 KB.
                int most = Math.min(code.dialect == Dialect.JAVA ? 150 : 800, Math.max(40, (shared.size() + 1) / 2));
                for (int from = 0; from < shared.size(); from += most) {
                    List<C> some = shared.subList(from, Math.min(shared.size(), from + most));
                    jobs.add(() -> together(
                            some,
                            each -> loom.weave(each.stream().map(woven::get).toList()),
                            new Batch<>()));
                }
            }
            changes.keySet().stream()
                    .filter(change -> !woven.containsKey(change))
                    .forEach(change -> jobs.add(() -> alone(change, new Batch<>())));
            return jobs;
        }

        private Batch<C, T> alone(C change, Batch<C, T> batch) {
            if (changes.size() > 1 && workshop.isOverdue()) {
                return batch;
            }
            List<Splice> all = new ArrayList<>(settled);
            all.addAll(changes.getOrDefault(change, List.of()));
            try (Workshop.Draft draft = build(Splice.apply(code.tokens.text, all), batch)) {
                if (draft.isBuilt()) {
                    attempt(change, new Variant(draft, 0), batch);
                }
            }
            return batch;
        }

        /** Leaves out the changes that the compiler blames. If it blames none, each half is tried apart. */
        private Batch<C, T> together(List<C> some, Function<List<C>, Schema.Woven> weave, Batch<C, T> batch) {
            if (some.size() <= 1) {
                return some.isEmpty() ? batch : alone(some.get(0), batch);
            }
            Schema.Woven woven = weave.apply(some);
            List<C> rest = new ArrayList<>(some);
            try (Workshop.Draft draft = build(woven.text(), batch)) {
                for (int i = 0; i < some.size() && draft.isBuilt() && !workshop.isOverdue(); i++) {
                    attempt(some.get(i), new Variant(draft, i + 1), batch);
                }
                if (draft.isBuilt()) {
                    return batch;
                }
                draft.errorLines().stream()
                        .map(woven.variantAtLine()::get)
                        .filter(Objects::nonNull)
                        .forEach(index -> rest.remove(some.get(index)));
            }
            if (rest.size() < some.size()) {
                return together(rest, weave, batch);
            }
            if (batch.halvingsLeft-- > 0 && !workshop.isOverdue()) {
                together(some.subList(0, some.size() / 2), weave, batch);
                together(some.subList(some.size() / 2, some.size()), weave, batch);
            }
            return batch;
        }

        private Workshop.Draft build(String text, Batch<C, T> batch) {
            batch.points += Budget.ofBuild(code.dialect);
            return workshop.draft(finish.apply(text));
        }

        private void attempt(C change, Variant variant, Batch<C, T> batch) {
            batch.results.put(change, trial.apply(change, variant));
            batch.points += variant.points;
        }
    }
}
