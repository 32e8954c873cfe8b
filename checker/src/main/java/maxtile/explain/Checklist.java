package maxtile.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.parts.Block;
import maxtile.parts.Effects;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.parts.Survey;
import maxtile.source.Calls;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Statement;

/** Says how each part of a program stands. A part is wrong because it holds a change that is needed. */
public final class Checklist {
    private final Code code;
    private final Survey mended;

    /** The wrong blocks by their first statements, and the wrong helpers. */
    private final Map<Statement, Optional<Misplay>> wrong = new HashMap<>();

    private final Set<Block> doubted = new HashSet<>();
    private final Map<Block, Range> reaches = new HashMap<>();
    private final Map<PartVerdict.Kind, PartVerdict.Standing> others = new EnumMap<>(PartVerdict.Kind.class);

    /** The survey is of the text with every change made. */
    public Checklist(Survey mended) {
        this.mended = mended;
        code = mended.code();
    }

    /** Takes one change, with the survey of the text that has its fault alone. Returns a board that it spoils. */
    public Optional<Misplay> add(List<Edit> edits, Survey alone, boolean failsOnlyLarge) {
        Optional<Misplay> first = Optional.empty();
        List<Edit> elsewhere = new ArrayList<>(edits);
        for (int i = 0; i < alone.blocks().size(); i++) {
            Survey.Tried tried = alone.blocks().get(i);
            Optional<Misplay> misplay = spoiled(tried, mended.blocks().get(i));
            // The rig deals few large boards, so it cannot clear a block of what only they show.
            boolean isCleared = misplay.isEmpty() && alone.isSure(tried) && !failsOnlyLarge;
            List<Edit> own = edits.stream()
                    .filter(edit -> !isCleared && mends(tried.block(), edit, misplay.isPresent()))
                    .toList();
            own.forEach(edit -> blame(tried.block(), edit, misplay));
            elsewhere.removeAll(own);
            first = first.or(() -> misplay);
            if (own.isEmpty() && misplay.isPresent()) {
                doubted.add(tried.block());
            }
        }
        if (elsewhere.size() == edits.size()) {
            boolean onlyDeclares = edits.stream().noneMatch(edit -> code.runs(edit.at()));
            note(
                    PartVerdict.Kind.SEARCH,
                    first.isPresent() || (onlyDeclares && failsOnlyLarge)
                            ? PartVerdict.Standing.UNKNOWN
                            : PartVerdict.Standing.WRONG);
        } else if (elsewhere.stream().anyMatch(this::altersTheSearch)) {
            // No run has told that edit from those of the block.
            note(PartVerdict.Kind.SEARCH, PartVerdict.Standing.UNKNOWN);
        }
        return first;
    }

    /** Another version's change of a move mostly takes its callers with it. */
    private boolean altersTheSearch(Edit edit) {
        return edit.kind() != EditKind.PROPOSED && code.runs(edit.at()) && isInNoBlock(edit);
    }

    private boolean isInNoBlock(Edit edit) {
        return mended.blocks().stream().noneMatch(tried -> holds(tried.block(), edit));
    }

    private static Optional<Misplay> spoiled(Survey.Tried alone, Survey.Tried meant) {
        return Optional.ofNullable(alone.behaviour())
                .filter(behaviour -> behaviour.isSeen() && meant.isRight())
                .flatMap(behaviour -> Misplay.of(behaviour, meant.aims()));
    }

    private static boolean holds(Block block, Edit edit) {
        return block.home().contains(edit.at().first) || block.runs(edit.at().first);
    }

    private boolean mends(Block block, Edit edit, boolean wasSeenWrong) {
        // One edit may be made in several pasted blocks.
        boolean isInside = holds(block, edit)
                || (edit.isPasted()
                        && edit.splices().stream()
                                .anyMatch(splice -> block.runs(splice.reach().first())));
        boolean prepares =
                edit.at().owner() == block.first().owner() && edit.at().owner() != code.root && isInNoBlock(edit);
        return !edit.kind().isOfOutput()
                && (wasSeenWrong ? isInside || prepares : isInside && !Effects.serveTheSearch(code, block, edit));
    }

    private void blame(Block block, Edit edit, Optional<Misplay> misplay) {
        Optional<Statement> helper = block.helpers().stream()
                .filter(each -> each.range().contains(edit.at().first))
                .findFirst();
        wrong.merge(helper.orElse(block.first()), misplay, (first, next) -> first.or(() -> next));
        if (helper.isEmpty()) {
            Range reach = reachOf(block);
            Range head = holds(block, edit) || !edit.isPasted() ? edit.at().head() : reach;
            reaches.put(block, new Range(Math.min(reach.first(), head.first()), Math.max(reach.last(), head.last())));
        }
    }

    private Range reachOf(Block block) {
        return reaches.computeIfAbsent(block, same -> block.judged(code));
    }

    /** For the search or the output. Wrong outweighs unknown, and that outweighs right. */
    public void note(PartVerdict.Kind kind, PartVerdict.Standing standing) {
        others.merge(
                kind,
                standing,
                (old, next) -> old == PartVerdict.Standing.WRONG || next == PartVerdict.Standing.RIGHT ? old : next);
    }

    /**
     * In the order of the text. Empty if no block was found.
     *
     * @param isWhole whether the program passes with the changes, which shows that all else is right
     */
    public List<PartVerdict> parts(boolean isWhole) {
        List<PartVerdict> parts = new ArrayList<>();
        Map<Statement, List<PartVerdict>> users = new LinkedHashMap<>();
        for (Survey.Tried tried : mended.blocks()) {
            Block block = tried.block();
            PartVerdict part = new PartVerdict(
                    block.turns() ? PartVerdict.Kind.TURN : PartVerdict.Kind.MOVE,
                    standing(
                            wrong.containsKey(block.first()),
                            !doubted.contains(block) && (isWhole || mended.isSure(tried))),
                    block.first().owner().range().equals(block.home())
                            ? code.calls().nameOf(block.first().owner())
                            : "",
                    tried.directions(),
                    lines(reachOf(block)),
                    wrong.getOrDefault(block.first(), Optional.empty()));
            if (!tried.onlyCopies()) {
                parts.add(part);
            }
            block.helpers()
                    .forEach(helper -> users.computeIfAbsent(helper, same -> new ArrayList<>())
                            .add(part));
        }
        if (!users.isEmpty()) {
            // A change may have gone round a helper.
            Calls calls = new Code(Edit.apply(code.tokens.text, mended.edits()), code.dialect).calls();
            users.forEach((helper, callers) -> parts.add(partOf(helper, callers, calls)));
        }
        parts.sort(Comparator.comparingInt(part -> part.lines().get(0)));
        for (PartVerdict.Kind kind : parts.isEmpty()
                ? List.<PartVerdict.Kind>of()
                : List.of(PartVerdict.Kind.SEARCH, PartVerdict.Kind.OUTPUT)) {
            parts.add(PartVerdict.of(kind, others.getOrDefault(kind, standing(false, isWhole))));
        }
        return parts;
    }

    private PartVerdict partOf(Statement helper, List<PartVerdict> callers, Calls calls) {
        String name = code.calls().nameOf(helper);
        boolean isJudged = calls.reachable().stream()
                        .anyMatch(function -> calls.nameOf(function).equals(name))
                && callers.stream().anyMatch(caller -> caller.standing() != PartVerdict.Standing.UNKNOWN);
        return new PartVerdict(
                PartVerdict.Kind.HELPER,
                standing(wrong.containsKey(helper), isJudged),
                name,
                callers.stream()
                        .flatMap(caller -> caller.directions().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                lines(helper.range()),
                wrong.getOrDefault(helper, Optional.empty()));
    }

    private static PartVerdict.Standing standing(boolean isWrong, boolean isRight) {
        return isWrong
                ? PartVerdict.Standing.WRONG
                : isRight ? PartVerdict.Standing.RIGHT : PartVerdict.Standing.UNKNOWN;
    }

    private List<Integer> lines(Range range) {
        return List.of(
                code.tokens.get(range.first()).line(),
                code.tokens.get(range.last()).line());
    }
}
