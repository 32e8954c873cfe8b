package maxtile.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Direction;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** The way in which each block is meant to go, for each value of its selectors. */
public final class Aims {
    private record Slot(Block block, List<String> selectors, List<Pass> passes, Optional<Direction> named) {}

    private static final List<Direction> DIRECTIONS =
            List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    /** How people name them, in that order: in a function's name, a comment or a selector. */
    private static final List<Pattern> NAMES = List.of(
            names("up(?![dp])|위", "상", "u"),
            names("down|아래", "하", "d"),
            names("left|왼", "좌", "l"),
            names("right|오른", "우", "r"));

    private final Map<Block, Map<List<String>, Way>> aims = new HashMap<>();
    private final Set<Block> guessed = new HashSet<>();

    /** Where nothing turns the board and there are four moves, no two are meant to go the same way. */
    public Aims(Survey survey) {
        boolean hasTurning = survey.hasTurning();
        boolean hasFourMoves = hasFourMoves(survey);
        List<Slot> slots = new ArrayList<>();
        for (Survey.Tried tried : survey.blocks()) {
            Behaviour behaviour = tried.behaviour();
            Block block = tried.block();
            if (behaviour == null || !(behaviour.isSeen() || behaviour.isRight())) {
                continue;
            }
            behaviour.groups().forEach((selectors, passes) -> {
                // Passes that go several ways have a selector that was not found.
                if ((block.turns() || passes.stream().anyMatch(Pass::showsWay))
                        && (hasFourMoves || behaviour.goOneWay(passes, hasTurning))) {
                    put(block, selectors, behaviour.nearest(passes));
                }
                if (!block.turns()) {
                    slots.add(new Slot(block, selectors, passes, named(survey, block, selectors)));
                }
            });
        }
        if (!hasTurning
                && slots.size() == DIRECTIONS.size()
                && slots.stream().allMatch(slot -> isAimed(slot) || hasHalted(slot))) {
            shareOut(slots);
        }
        aimTheHalted(slots, hasTurning);
    }

    /** As four blocks, or as four values of their selectors. */
    private static boolean hasFourMoves(Survey survey) {
        int groups = survey.moves().stream()
                .mapToInt(tried -> tried.behaviour() == null
                        ? 0
                        : tried.behaviour().groups().size())
                .sum();
        return survey.moves().size() == DIRECTIONS.size() || (groups == DIRECTIONS.size() && !survey.hasTurning());
    }

    /** One that has shown no way gets the one of its name. Where it is the only move there is, any way will do. */
    private void aimTheHalted(List<Slot> slots, boolean hasTurning) {
        for (Slot slot :
                slots.stream().filter(each -> !isAimed(each) && hasHalted(each)).toList()) {
            slot.named
                    .or(() -> Optional.of(Direction.LEFT).filter(any -> hasTurning && slot.selectors.isEmpty()))
                    .ifPresent(direction -> put(slot.block, slot.selectors, Way.of(direction)));
            if (slot.named.isEmpty()) {
                guessed.add(slot.block);
            }
        }
    }

    /** A syllable counts as a word of its own, and a letter in quotes. */
    private static Pattern names(String words, String syllable, String letter) {
        return Pattern.compile(words + "|(?<![가-힣])" + syllable + "(?![가-힣])|['\"]" + letter + "['\"]");
    }

    private boolean isAimed(Slot slot) {
        return of(slot.block).containsKey(slot.selectors);
    }

    private static boolean hasHalted(Slot slot) {
        return slot.passes.stream().noneMatch(Pass::showsWay);
    }

    /** Gives the four a direction each, as near as can be to what they do and what they are called. */
    private void shareOut(List<Slot> slots) {
        long distinct = slots.stream()
                .filter(this::isAimed)
                .map(slot -> Objects.requireNonNull(of(slot.block).get(slot.selectors))
                        .direction())
                .distinct()
                .count();
        long silent = slots.stream()
                .filter(slot -> hasHalted(slot) && slot.named.isEmpty())
                .count();
        if (distinct == DIRECTIONS.size()
                || (distinct == 1 && slots.stream().allMatch(slot -> isAimed(slot) && slot.named.isEmpty()))) {
            return;
        }
        List<Direction> best = orders(DIRECTIONS)
                .min(Comparator.comparingLong(order -> IntStream.range(0, order.size())
                        .mapToLong(i -> cost(slots.get(i), order.get(i)))
                        .sum()))
                .orElseThrow();
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            Way shown = of(slot.block).get(slot.selectors);
            boolean isBorneOut = slot.named.isPresent()
                    ? slot.named.get() == best.get(i)
                    : shown == null ? silent == 1 : shown.direction().equals(Optional.of(best.get(i)));
            if (!isBorneOut) {
                guessed.add(slot.block);
            }
            put(slot.block, slot.selectors, Way.of(best.get(i)));
        }
    }

    /** The one direction that its selectors name, or else the text since the block before it. */
    private static Optional<Direction> named(Survey survey, Block block, List<String> selectors) {
        Tokens tokens = survey.code().tokens;
        Statement function = block.first().owner();
        int from = survey.blocks().stream()
                .mapToInt(other -> other.block().range().last())
                .filter(last -> last < block.first().first)
                .reduce(function.first - 1, Math::max);
        String heading = tokens.text.substring(
                from < 0 ? 0 : tokens.get(from).end(),
                tokens.get(block.first().first).start());
        return Stream.of(selectors.toString(), heading)
                .map(text -> IntStream.range(0, NAMES.size())
                        .filter(i -> NAMES.get(i)
                                .matcher(text.toLowerCase(Locale.ROOT))
                                .find())
                        .mapToObj(DIRECTIONS::get)
                        .toList())
                .filter(names -> names.size() == 1)
                .findFirst()
                .map(names -> names.get(0));
    }

    /** In thousandths of its cells. A name counts for a fifth of them. */
    private static long cost(Slot slot, Direction direction) {
        long cells = Behaviour.cells(Behaviour.comparable(slot.passes));
        return 1000L * Behaviour.unlikeness(slot.passes, Way.of(direction)) / Math.max(1, cells)
                - (slot.named.equals(Optional.of(direction)) ? 200 : 0);
    }

    /** Whether neither its runs, its name nor the other blocks say where it is meant to go. */
    public boolean isGuess(Block block) {
        return guessed.contains(block);
    }

    private static Stream<List<Direction>> orders(List<Direction> left) {
        return left.isEmpty()
                ? Stream.of(List.of())
                : left.stream()
                        .flatMap(first -> orders(left.stream()
                                        .filter(other -> other != first)
                                        .toList())
                                .map(rest -> Stream.concat(Stream.of(first), rest.stream())
                                        .toList()));
    }

    private void put(Block block, List<String> selectors, Way way) {
        aims.computeIfAbsent(block, same -> new LinkedHashMap<>()).put(selectors, way);
    }

    /** It lacks the values for which that is not known. */
    public Map<List<String>, Way> of(Block block) {
        return aims.getOrDefault(block, Map.of());
    }

    /** Whether every pass is right, and goes the way that it is meant to. */
    public boolean areMet(Block block, Behaviour behaviour, Behaviour original) {
        return behaviour.isRight()
                && behaviour.hasMetTheFaultOf(original)
                && behaviour.groups().entrySet().stream().allMatch(group -> {
                    Way aim = of(block).get(group.getKey());
                    List<Pass> before = original.groups().getOrDefault(group.getKey(), List.of());
                    return block.turns()
                            || aim == null
                            || behaviour.certain(group.getValue()).stream()
                                    .allMatch(way ->
                                            way.direction().equals(aim.direction()) || leaveOpen(before, way, aim));
                });
    }

    /** A block that halts may have ended only on boards that show nothing of its way. */
    private static boolean leaveOpen(List<Pass> passes, Way way, Way aim) {
        return passes.isEmpty()
                || (passes.stream().anyMatch(pass -> pass.outcome() != Pass.Outcome.ENDED)
                        && Behaviour.unlikeness(passes, Way.of(way.direction().orElseThrow()))
                                <= Behaviour.unlikeness(passes, aim));
    }
}
