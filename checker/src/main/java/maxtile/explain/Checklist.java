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
import java.util.TreeMap;
import maxtile.edits.Edit;
import maxtile.parts.Behaviour;
import maxtile.parts.Block;
import maxtile.parts.BlockFinder;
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
    private final List<Block> blocks;
    private final Survey mended;
    private final Map<Block, Optional<Misplay>> wrongBlocks = new HashMap<>();
    private final Map<Statement, Optional<Misplay>> wrongHelpers = new HashMap<>();
    private final Set<Block> doubted = new HashSet<>();
    private final Map<Block, Range> reaches = new HashMap<>();
    private final Map<PartVerdict.Kind, PartVerdict.Standing> others = new EnumMap<>(PartVerdict.Kind.class);

    /** The survey is of the text with every change made. */
    public Checklist(Code code, Survey mended) {
        this.code = code;
        this.mended = mended;
        blocks = BlockFinder.blocksOf(code);
    }

    /** Whether that edit lies in a block, or in a function that one calls. */
    public boolean isInBlock(Edit edit) {
        return blocks.stream().anyMatch(block -> holds(block, edit));
    }

    private static boolean holds(Block block, Edit edit) {
        return block.home().contains(edit.at().first) || block.runs(edit.at().first);
    }

    /** The wrong boards of each block, by its number, that is right once mended and not with that fault alone. */
    public Map<Integer, Misplay> spoiled(Survey alone) {
        Map<Integer, Misplay> spoiled = new TreeMap<>();
        for (int i = 0;
                i < alone.blocks().size()
                        && alone.blocks().size() == mended.blocks().size();
                i++) {
            Behaviour behaviour = alone.blocks().get(i).behaviour();
            Survey.Tried meant = mended.blocks().get(i);
            int number = i;
            if (behaviour != null && behaviour.isSeen() && meant.isRight()) {
                Misplay.of(behaviour, meant.aims()).ifPresent(misplay -> spoiled.put(number, misplay));
            }
        }
        return spoiled;
    }

    /** Takes one change, with the survey of the text that has its fault alone. */
    public void add(List<Edit> edits, Survey alone, boolean failsOnlyLarge) {
        Map<Integer, Misplay> spoiled = spoiled(alone);
        boolean isPaired = alone.blocks().size() == blocks.size();
        boolean isHeld = false;
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            Optional<Misplay> misplay = Optional.ofNullable(isPaired ? spoiled.get(i) : null);
            // The rig deals few large boards, so it cannot clear a block of what only they show.
            boolean isCleared =
                    isPaired && misplay.isEmpty() && alone.isSure(alone.blocks().get(i)) && !failsOnlyLarge;
            List<Edit> own = edits.stream()
                    .filter(edit -> !isCleared && mendsBlock(block, edit, misplay.isPresent()))
                    .toList();
            own.forEach(edit -> blame(block, edit, misplay));
            isHeld |= !own.isEmpty();
            if (own.isEmpty() && misplay.isPresent()) {
                doubted.add(block);
            }
        }
        boolean onlyDeclares = edits.stream().noneMatch(edit -> code.runs(edit.at()));
        if (!isHeld) {
            note(
                    PartVerdict.Kind.SEARCH,
                    !spoiled.isEmpty() || (onlyDeclares && failsOnlyLarge)
                            ? PartVerdict.Standing.UNKNOWN
                            : PartVerdict.Standing.WRONG);
        }
    }

    private boolean mendsBlock(Block block, Edit edit, boolean wasSeenWrong) {
        return !edit.kind().isOfOutput()
                && (wasSeenWrong
                        ? isSplicedInto(block, edit) || prepares(block, edit)
                        : isSplicedInto(block, edit) && !Effects.serveTheSearch(code, block, edit));
    }

    /** One edit may be made in several pasted blocks. */
    private boolean isSplicedInto(Block block, Edit edit) {
        return holds(block, edit)
                || (edit.isPasted()
                        && edit.splices().stream()
                                .anyMatch(splice -> block.runs(splice.reach().first())));
    }

    private boolean prepares(Block block, Edit edit) {
        return edit.at().owner() == block.first().owner() && edit.at().owner() != code.root && !isInBlock(edit);
    }

    private void blame(Block block, Edit edit, Optional<Misplay> misplay) {
        Optional<Statement> helper = block.helpers().stream()
                .filter(each -> each.range().contains(edit.at().first))
                .findFirst();
        if (helper.isPresent()) {
            wrongHelpers.merge(helper.get(), misplay, (first, next) -> first.or(() -> next));
        } else {
            wrongBlocks.merge(block, misplay, (first, next) -> first.or(() -> next));
            Range reach = reaches.getOrDefault(block, block.judged(code));
            Range head = holds(block, edit) || !edit.isPasted() ? edit.at().head() : reach;
            reaches.put(block, new Range(Math.min(reach.first(), head.first()), Math.max(reach.last(), head.last())));
        }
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
        for (Block block : blocks) {
            Survey.Tried tried = blocks.size() == mended.blocks().size()
                    ? mended.blocks().get(blocks.indexOf(block))
                    : new Survey.Tried(block, null, null);
            PartVerdict part = new PartVerdict(
                    block.turns() ? PartVerdict.Kind.TURN : PartVerdict.Kind.MOVE,
                    standing(
                            wrongBlocks.containsKey(block),
                            !doubted.contains(block) && (isWhole || mended.isSure(tried))),
                    nameOf(block.first().owner(), block.home()),
                    tried.directions(),
                    lines(reaches.getOrDefault(block, block.judged(code))),
                    wrongBlocks.getOrDefault(block, Optional.empty()));
            if (!tried.onlyCopies()) {
                parts.add(part);
            }
            block.helpers()
                    .forEach(helper -> users.computeIfAbsent(helper, same -> new ArrayList<>())
                            .add(part));
        }
        users.forEach((helper, callers) -> parts.add(new PartVerdict(
                PartVerdict.Kind.HELPER,
                standing(
                        wrongHelpers.containsKey(helper),
                        isStillCalled(helper)
                                && callers.stream()
                                        .anyMatch(caller -> caller.standing() != PartVerdict.Standing.UNKNOWN)),
                nameOf(helper, helper.range()),
                callers.stream()
                        .flatMap(caller -> caller.directions().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                lines(helper.range()),
                wrongHelpers.getOrDefault(helper, Optional.empty()))));
        parts.sort(Comparator.comparingInt(part -> part.lines().get(0)));
        for (PartVerdict.Kind kind : parts.isEmpty()
                ? List.<PartVerdict.Kind>of()
                : List.of(PartVerdict.Kind.SEARCH, PartVerdict.Kind.OUTPUT)) {
            parts.add(PartVerdict.of(kind, others.getOrDefault(kind, standing(false, isWhole))));
        }
        return parts;
    }

    /** A change may have gone round it. */
    private boolean isStillCalled(Statement helper) {
        Calls calls = mended.code().calls();
        return calls.reachable().stream()
                .anyMatch(function -> calls.nameOf(function).equals(code.calls().nameOf(helper)));
    }

    /** The function's name, if it does nothing else. */
    private String nameOf(Statement function, Range part) {
        return function.range().equals(part) ? code.calls().nameOf(function) : "";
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
