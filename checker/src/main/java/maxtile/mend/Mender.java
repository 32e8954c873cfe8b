package maxtile.mend;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.source.Code;
import maxtile.source.Dialect;
import org.jspecify.annotations.Nullable;

/**
 * The search. It tries every single edit, likeliest first. If none mends the program, it keeps one that mends more
 * boards than it spoils, and searches on from there, depth first.
 */
public final class Mender {
    /** The failing boards are the simplest first. */
    public record Task(String source, Dialect dialect, int moves, Form form, List<Board> failing, Leads leads) {}

    /** Has the last word on a text. */
    public interface Examiner {
        /** Empty if it passes as a judge builds it. Otherwise the boards that it fails, if it gets that far. */
        Optional<List<Board>> objections(String source);
    }

    /** The most lines of a source that is searched. */
    private static final int MOST_LINES = 1000;

    private static final int MOST_CHARACTERS = 64_000;

    private static final int MOST_EDITS = 4;

    /** Builds cost far more than runs. */
    private static final int MOST_OWN_BUILDS = 16;

    /** A failing board may need two faults mended at once, and so show no gain from either. */
    private static final int MOST_OPENING_BOARDS = 3;

    private final Workshop workshop;
    private final Task task;
    private final Examiner examiner;
    private final IntConsumer progress;
    private final Budget budget;
    private final Exams exams;

    /** The listener is told what percentage of the budget has been spent. */
    public Mender(Workshop workshop, Task task, Examiner examiner, IntConsumer progress) {
        this.workshop = workshop;
        this.task = task;
        this.examiner = examiner;
        this.progress = progress;
        budget = new Budget(task.dialect());
        exams = new Exams(workshop, task, budget);
    }

    public Optional<Fix> mend() {
        if (task.source().split("\n", -1).length > MOST_LINES || task.source().length() > MOST_CHARACTERS) {
            return Optional.empty();
        }
        try {
            return new Attempt(new Revisions(task.source())).search().map(found -> found.fix(task.leads()));
        } catch (Workshop.OutOfTime tooSlow) {
            return Optional.empty();
        }
    }

    /** The search among the single edits of one text. */
    private final class Attempt {
        private final Revisions base;
        private final Code code;
        private final Variants variants;
        private final Exams.@Nullable Quick quick;
        private final Set<Edit> tried = new HashSet<>();

        /** The edits that were right on an exam's opening board. */
        private final Map<Exam, Set<Edit>> hopeful = new LinkedHashMap<>();

        private @Nullable Exam whole;

        Attempt(Revisions base) {
            this.base = base;
            code = new Code(base.text(), task.dialect());
            variants = new Variants(workshop, code);
            quick = exams.quick(code)
                    .filter(found -> !found.exam().failing.isEmpty())
                    .orElse(null);
        }

        private Exam whole() {
            whole = whole == null ? exams.whole(base.text()) : whole;
            return whole;
        }

        /** An edit of the move limit itself would be undone by lowering it. */
        private Exam examFor(Edit edit) {
            return quick == null || changesLimit(edit) ? whole() : quick.exam();
        }

        private boolean changesLimit(Edit edit) {
            return quick != null
                    && List.of(edit.before(), edit.after())
                            .contains(Integer.toString(quick.limit().literal()));
        }

        Optional<Revisions> search() {
            List<Edit> edits = candidates();
            int wave = code.dialect.isCompiled() ? 300 : 30;
            for (int from = 0;
                    from < edits.size() && !budget.isSpent();
                    from += wave, wave += code.dialect.isCompiled() ? wave : 0) {
                List<Edit> passing = screen(edits.subList(from, Math.min(edits.size(), from + wave)));
                Optional<Revisions> found = passing.isEmpty() ? Optional.empty() : choose(passing, edits);
                if (found.isPresent()) {
                    return found;
                }
            }
            for (Edit gain : base.count() + 1 < MOST_EDITS ? gains(edits) : List.<Edit>of()) {
                Optional<Revisions> found =
                        budget.isSpent() ? Optional.empty() : new Attempt(base.with(gain, code)).search();
                if (found.isPresent()) {
                    return found;
                }
            }
            return Optional.empty();
        }

        private List<Edit> candidates() {
            Leads leads = base.count() == 0 ? task.leads() : Leads.NONE;
            int[] ownBuilds = {0};
            return Edits.of(code).stream()
                    .sorted(Comparator.comparingInt(
                            edit -> leads.rank(code, edit, variants.needsOwnBuild(edit), changesLimit(edit))))
                    .toList()
                    .stream()
                    .filter(edit -> !variants.needsOwnBuild(edit) || ownBuilds[0]++ < MOST_OWN_BUILDS)
                    .toList();
        }

        /** Those that pass their exam. */
        private List<Edit> screen(List<Edit> edits) {
            Map<Exam, List<Edit>> byExam = new LinkedHashMap<>();
            edits.stream()
                    .filter(tried::add)
                    .forEach(edit -> byExam.computeIfAbsent(examFor(edit), exam -> new ArrayList<>())
                            .add(edit));
            List<Edit> passing = new ArrayList<>();
            byExam.forEach((exam, own) -> passing.addAll(screen(exam, own, 0)));
            return passing;
        }

        private List<Edit> screen(Exam exam, List<Edit> edits, int opening) {
            if (exam.failing.isEmpty()) {
                // The fault shows only as a judge builds the program, so only that can tell an edit's worth.
                return edits.stream()
                        .filter(edit -> edit.kind() == EditKind.DECLARATION)
                        .toList();
            }
            Probe first = exam.failing.get(opening * exam.failing.size() / MOST_OPENING_BOARDS);
            Map<Edit, Exam.Marks> marks = exam.screen(variants, edits, first);
            progress.accept(budget.percent());
            marks.forEach((edit, mark) -> {
                if (!mark.failed().contains(first)) {
                    hopeful.computeIfAbsent(exam, same -> new LinkedHashSet<>()).add(edit);
                }
            });
            return marks.entrySet().stream()
                    .filter(mark -> mark.getValue().failed().isEmpty())
                    .map(Map.Entry::getKey)
                    .toList();
        }

        /** The first edit that passes is often not the plainest, which is then at the same place or beside it. */
        private Optional<Revisions> choose(List<Edit> passing, List<Edit> all) {
            Edit found = Collections.min(passing, Edit.PLAINEST);
            List<Edit> left = new ArrayList<>(passing);
            left.addAll(screen(all.stream()
                    .filter(edit -> edit.cost() < found.cost()
                            && !variants.needsOwnBuild(edit)
                            && Math.abs(code.line(edit.at()) - code.line(found.at())) <= 2)
                    .toList()));
            left.sort(Edit.PLAINEST);
            while (!left.isEmpty() && !budget.isSpent()) {
                Revisions mended = base.with(left.remove(0), code);
                budget.spend(Budget.CONFIRMATION * (task.moves() > Contest.MOVES ? Budget.LONG_CONFIRMATION : 1));
                Optional<List<Board>> objections = examiner.objections(mended.text());
                if (objections.isEmpty()) {
                    return Optional.of(
                            mended.trimmed(text -> exams.whole(text).failing.isEmpty()
                                    && examiner.objections(text).isEmpty()));
                }
                objections.get().forEach(board -> whole().add(exams.learn(board)));
                if (!left.isEmpty() && !whole().failing.isEmpty()) {
                    left.retainAll(screen(whole(), left, 0));
                }
            }
            return Optional.empty();
        }

        /** The best few edits to go on from. */
        private List<Edit> gains(List<Edit> edits) {
            Gains gains = new Gains();
            Set<Edit> graded = new HashSet<>();
            Exam main = quick == null ? whole() : quick.exam();
            for (int opening = 0; opening < MOST_OPENING_BOARDS && !budget.isSpent(); opening++) {
                if (opening > 0) {
                    screen(
                            main,
                            edits.stream()
                                    .filter(edit -> examFor(edit) == main
                                            && !graded.contains(edit)
                                            && !variants.needsOwnBuild(edit))
                                    .toList(),
                            opening);
                }
                hopeful.forEach((exam, own) -> exam.grade(
                                variants, own.stream().filter(graded::add).toList())
                        .forEach((edit, marks) -> gains.add(exam, edit, marks)));
                if (!gains.isEmpty()) {
                    break;
                }
            }
            List<Edit> partners = hopeful.getOrDefault(main, Set.of()).stream()
                    .filter(edit -> !variants.needsOwnBuild(edit))
                    .toList();
            return gains.branches(
                    partners,
                    pairs -> budget.isSpent() || pairs.isEmpty()
                            ? List.of()
                            : screen(
                                    main,
                                    pairs.stream()
                                            .filter(pair -> !variants.needsOwnBuild(pair))
                                            .toList(),
                                    0));
        }
    }
}
