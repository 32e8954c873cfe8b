package maxtile.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Direction;
import maxtile.source.Code;
import maxtile.source.Tokens;

/** The way in which each block is meant to go, for each value of its selectors. */
public final class Aims {
    private record Slot(Block block, List<String> selectors, List<Pass> passes) {}

    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final Map<Block, Map<List<String>, Way>> aims = new HashMap<>();

    /** Where nothing turns the board and there are four moves, no two are meant to go the same way. */
    public Aims(Code code, Map<Block, Behaviour> seen, boolean hasTurning) {
        List<Slot> slots = new ArrayList<>();
        List<Slot> halted = new ArrayList<>();
        long moves = seen.keySet().stream().filter(block -> !block.turns()).count();
        seen.forEach((block, behaviour) -> behaviour.groups().forEach((selectors, passes) -> {
            // Passes that go several ways have a selector that was not found.
            if (passes.stream().noneMatch(Pass::showsWay) && !block.turns()) {
                halted.add(new Slot(block, selectors, passes));
            } else if (moves == DIRECTIONS.size() || behaviour.goOneWay(passes, hasTurning)) {
                put(block, selectors, behaviour.nearest(passes));
            }
            if (!block.turns()) {
                slots.add(new Slot(block, selectors, passes));
            }
        }));
        for (Slot slot : halted) {
            // It has shown no way, so it gets one that is free, by its name if it has one.
            Set<Optional<Direction>> taken = aims.values().stream()
                    .flatMap(ways -> ways.values().stream())
                    .map(Way::direction)
                    .collect(Collectors.toSet());
            DIRECTIONS.stream()
                    .filter(direction -> !taken.contains(Optional.of(direction)))
                    .min(Comparator.comparingLong(direction -> cost(code, slot, direction)))
                    .ifPresent(direction -> put(slot.block, slot.selectors, Way.of(direction)));
        }
        long distinct = slots.stream()
                .map(slot -> of(slot.block).get(slot.selectors))
                .map(way -> way == null ? null : way.direction())
                .distinct()
                .count();
        boolean isWhole = slots.stream().allMatch(slot -> of(slot.block).containsKey(slot.selectors));
        if (!hasTurning && isWhole && slots.size() == DIRECTIONS.size() && distinct > 1 && distinct < slots.size()) {
            List<Direction> best = orders(DIRECTIONS)
                    .min(Comparator.comparingLong(order -> IntStream.range(0, order.size())
                            .mapToLong(i -> cost(code, slots.get(i), order.get(i)))
                            .sum()))
                    .orElseThrow();
            for (int i = 0; i < slots.size(); i++) {
                put(slots.get(i).block, slots.get(i).selectors, Way.of(best.get(i)));
            }
        }
    }

    /** Of two blocks that both go left, the one that is named "left" keeps it. */
    private static long cost(Code code, Slot slot, Direction direction) {
        Tokens tokens = code.tokens;
        int first = slot.block.home().first();
        String heading = tokens.text.substring(
                        tokens.get(first).start(),
                        tokens.get(slot.block.first().first).start())
                + slot.selectors;
        boolean isNamed = heading.toLowerCase(Locale.ROOT).contains(direction.toString());
        long cells = Behaviour.comparable(slot.passes).stream()
                .mapToLong(pass -> (long) pass.before().size() * pass.before().size())
                .sum();
        return 1000L * Behaviour.unlikeness(slot.passes, Way.of(direction)) / Math.max(1, cells) - (isNamed ? 200 : 0);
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

    /** Whether every pass is right, and goes the way that it is meant to. A halted block's way is not known. */
    public boolean areMet(Block block, Behaviour behaviour, Behaviour original) {
        return behaviour.isRight()
                && behaviour.groups().entrySet().stream().allMatch(group -> {
                    Way aim = of(block).get(group.getKey());
                    boolean isKnown = aim != null
                            && original.groups().getOrDefault(group.getKey(), List.of()).stream()
                                    .anyMatch(pass -> pass.outcome() == Pass.Outcome.ENDED);
                    return block.turns()
                            || aim == null
                            || !isKnown
                            || behaviour.certain(group.getValue()).stream()
                                    .allMatch(way -> way.direction().equals(aim.direction()));
                });
    }
}
