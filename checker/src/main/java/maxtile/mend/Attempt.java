package maxtile.mend;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import maxtile.mend.Reputations.Standing;
import maxtile.source.Code;
import org.jspecify.annotations.Nullable;

/** The search among the single edits of one text. */
final class Attempt {
    /** What all the attempts of one search share. */
    record Means(
            Mender.Task task,
            Workshop workshop,
            Exams exams,
            Mender.Examiner examiner,
            Budget budget,
            Reputations reputations) {}

    /** Builds cost far more than runs. A beam of edited texts shares as many as the first text has. */
    private static final int MOST_OWN_BUILDS = 16;

    private static final int MOST_LATER_OWN_BUILDS = 4;

    private final Means means;
    private final Budget budget;
    private final Revisions base;
    private final Code code;
    private final Variants variants;
    private final Exam exam;
    private final Grader grader;
    private final List<Edit> edits;
    private final Set<Edit> screened = new HashSet<>();

    /** The edits that were right on an opening board, or have helped another text. */
    private final Set<Edit> hopeful = new LinkedHashSet<>();

    private @Nullable Exam whole;

    Attempt(Means means, Revisions base) {
        this.means = means;
        this.base = base;
        budget = means.budget();
        code = new Code(base.text(), means.task().dialect());
        variants = new Variants(means.workshop(), code);
        exam = means.exams()
                .quick(code)
                .filter(quick -> !quick.failing.isEmpty())
                .orElseGet(this::whole);
        grader = new Grader(means, base, variants, exam);
        edits = candidates();
    }

    private Exam whole() {
        whole = whole == null ? means.exams().whole(base.text()) : whole;
        return whole;
    }

    private Standing standing(Edit edit) {
        return means.reputations().of(base.text(), edit);
    }

    private List<Edit> candidates() {
        Leads leads = base.count() == 0 ? means.task().leads() : Leads.NONE;
        int[] ownBuildsLeft = {base.count() == 0 ? MOST_OWN_BUILDS : MOST_LATER_OWN_BUILDS};
        return Edits.of(code).stream()
                .sorted(Comparator.comparingInt(
                        edit -> leads.rank(code, edit, variants.needsOwnBuild(edit), writesMoves(edit))))
                .toList()
                .stream()
                .filter(edit ->
                        !variants.needsOwnBuild(edit) || standing(edit) == Standing.HELPFUL || ownBuildsLeft[0]-- > 0)
                .toList();
    }

    private boolean writesMoves(Edit edit) {
        return edit.after().equals(Integer.toString(means.task().moves()))
                && exam.shortening.mayChangeLimit(edit, code.tokens);
    }

    /** The edits that are presumed, and those that have helped other texts. Both are few. */
    Optional<Revisions> tryFavourites() {
        List<Edit> presumed = edits.stream()
                .filter(edit -> !exam.failing.isEmpty() && (edit.isPresumed() || writesMoves(edit)))
                .toList();
        screened.addAll(presumed);
        List<Edit> helpful = edits.stream()
                .filter(edit -> standing(edit) == Standing.HELPFUL)
                .toList();
        hopeful.addAll(helpful);
        return choose(Stream.concat(grader.presume(presumed).stream(), screen(helpful, 0).stream())
                .toList());
    }

    boolean isBetteredByPresumedEdit() {
        return grader.isBetteredByPresumedEdit();
    }

    /**
     * Tries the likeliest edits, one in so many. An edit that failed a board fails the exam, so a later opening board
     * can only show new hopes.
     */
    Optional<Revisions> tryLikeliest(int outOf, int opening) {
        List<Edit> left = edits.stream()
                .limit(edits.size() / outOf)
                .filter(edit -> standing(edit) != Standing.RUINOUS && !hopeful.contains(edit))
                .filter(edit -> opening == 0 || !variants.needsOwnBuild(edit))
                .toList();
        if (opening > 0) {
            screened.clear();
        }
        int wave = code.dialect.isCompiled() ? 300 : 30;
        int growth = code.dialect.isCompiled() ? 2 : 1;
        Optional<Revisions> found = Optional.empty();
        for (int from = 0; from < left.size() && found.isEmpty() && !budget.isSpent(); from += wave, wave *= growth) {
            found = choose(screen(left.subList(from, Math.min(left.size(), from + wave)), opening));
        }
        return found;
    }

    /** Those that pass the exam. */
    private List<Edit> screen(List<Edit> some, int opening) {
        List<Edit> fresh = some.stream().filter(screened::add).toList();
        if (exam.failing.isEmpty()) {
            // The fault shows only as a judge builds the program, so only that can tell an edit's worth.
            return fresh.stream()
                    .filter(edit -> edit.kind() == EditKind.DECLARATION && opening == 0)
                    .toList();
        }
        Probe first = exam.opening(opening);
        Map<Edit, Exam.Marks> marks = exam.screen(variants, fresh, first);
        for (Edit edit : fresh) {
            Exam.Marks own = marks.get(edit);
            if (own != null && !own.misses().containsKey(first)) {
                hopeful.add(edit);
            }
            means.reputations()
                    .note(
                            base.text(),
                            edit,
                            own == null || exam.isRuinedBy(own.misses()) ? Standing.RUINOUS : Standing.PLAIN);
        }
        return Exam.passed(marks);
    }

    /** The first edit that passes is often not the plainest, which is then at the same place or beside it. */
    private Optional<Revisions> choose(List<Edit> passing) {
        if (passing.isEmpty()) {
            return Optional.empty();
        }
        Edit found = Collections.min(passing, Edit.PLAINEST);
        // An edit may pass by making a step or a test idle, as in "p -= 0". Removing it then says so plainly.
        Comparator<Edit> plainest = Comparator.comparing((Edit edit) -> !(edit.removes() && edit.at() == found.at()))
                .thenComparing(Edit.PLAINEST);
        List<Edit> left = new ArrayList<>(passing);
        left.addAll(screen(
                edits.stream()
                        .filter(edit -> plainest.compare(edit, found) < 0
                                && !variants.needsOwnBuild(edit)
                                && Math.abs(code.line(edit.at()) - code.line(found.at())) <= 2)
                        .toList(),
                0));
        left.sort(plainest);
        while (!left.isEmpty() && !budget.isSpent()) {
            Revisions mended = base.with(left.remove(0), code);
            Optional<Mender.Objection> objection = means.examiner().objection(mended.text());
            if (objection.isEmpty()) {
                return Optional.of(mended.trimmed(this::passes));
            }
            budget.spend(Budget.ofRefusal(objection.get(), means.task().moves()));
            objection.get().board().ifPresent(board -> whole().add(means.exams().learn(board)));
            if (!left.isEmpty() && !whole().failing.isEmpty()) {
                left.retainAll(Exam.passed(whole().screen(variants, left, whole().opening(0))));
            }
        }
        return Optional.empty();
    }

    private boolean passes(String text) {
        return means.exams().whole(text).failing.isEmpty()
                && means.examiner().objection(text).isEmpty();
    }

    /** The edits to search on from. */
    List<Gain> gains() {
        return budget.isSpent() ? List.of() : grader.gains(hopeful);
    }
}
