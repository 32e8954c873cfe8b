package maxtile.watch;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import maxtile.board.Direction;
import maxtile.contest.Symmetry;
import org.jspecify.annotations.Nullable;

/**
 * Works out which direction each step was meant as. One wrong step rarely tells, so it is taken from the company that
 * the step keeps: the lines that ran, the small arguments and its place in the loop, by what those meant in the correct
 * steps.
 */
final class Directions {
    /** A direction, and how the program leaves the board turned after it. */
    record Intent(Direction direction, Symmetry turn) {
        Grid correct(Step step) {
            return step.before().move(direction);
        }

        /** The program's result, turned back to lie as the board before does. */
        Grid upright(Step step) {
            return step.after().image(turn.inverse());
        }

        int distance(Step step) {
            return correct(step).distance(upright(step));
        }

        /** A faulty move may be far from the correct one, but it seldom carries tiles sideways or backwards. */
        int unlikeliness(Step step) {
            int distance = distance(step);
            return distance == 0
                    ? 0
                    : distance + BACKFLOW_WEIGHT * upright(step).backflow(step.before(), direction);
        }
    }

    private static final int BACKFLOW_WEIGHT = 3;
    private static final int FEWEST_WITNESSES = 8;
    private static final double AGREEMENT = 0.9;

    /** Steps with one clue in common. */
    private static final class Company {
        final List<Step> steps = new ArrayList<>();
        final List<Step> correct = new ArrayList<>();

        /** The steps again, by their numbers. */
        final BitSet members = new BitSet();

        @Nullable
        Intent meaning;

        double support;

        /** How many directions the values of its clue's subject stand for. The program's own choice has all four. */
        int distinctions;
    }

    /** Such as that a function's first argument was 3. */
    private record Clue(String subject, Object value) {}

    private final List<Intent> intents = new ArrayList<>();
    private final Map<Step, List<Company>> companiesOf = new HashMap<>();

    /** The directions that some clue is known to mean. */
    final Set<Direction> identified = EnumSet.noneOf(Direction.class);

    /** The steps must start from legal boards. */
    Directions(List<Step> steps) {
        for (Symmetry turn : turnsTheBoard(steps) ? Grid.SYMMETRIES : List.of(Symmetry.SAME)) {
            Grid.DIRECTIONS.forEach(direction -> intents.add(new Intent(direction, turn)));
        }
        Map<Clue, Company> companies = new LinkedHashMap<>();
        for (int number = 0; number < steps.size(); number++) {
            Step step = steps.get(number);
            List<Company> own = clues(step.span()).stream()
                    .map(clue -> companies.computeIfAbsent(clue, key -> new Company()))
                    .toList();
            companiesOf.put(step, own);
            boolean correct = step.changes() && step.isCorrect();
            for (Company company : own) {
                company.steps.add(step);
                company.members.set(number);
                if (correct) {
                    company.correct.add(step);
                }
            }
        }
        // Lines that always run together have one company between them, which is weighed once.
        Map<BitSet, Company> alike = new LinkedHashMap<>();
        companies.values().forEach(company -> alike.putIfAbsent(company.members, company));
        alike.values().forEach(this::learn);
        alike.values().forEach(this::eliminate);
        for (Company company : companies.values()) {
            Company weighed = alike.getOrDefault(company.members, company);
            company.meaning = weighed.meaning;
            company.support = weighed.support;
        }
        Map<String, List<Company>> bySubject = new HashMap<>();
        companies.forEach((clue, company) -> bySubject
                .computeIfAbsent(clue.subject(), subject -> new ArrayList<>())
                .add(company));
        for (List<Company> values : bySubject.values()) {
            settleRivals(values);
            int distinctions = meanings(values).size();
            values.forEach(company -> company.distinctions = distinctions);
        }
    }

    private static Set<Direction> meanings(List<Company> companies) {
        Set<Direction> meanings = EnumSet.noneOf(Direction.class);
        for (Company company : companies) {
            if (company.meaning != null) {
                meanings.add(company.meaning.direction());
            }
        }
        return meanings;
    }

    /**
     * A faulty move may mostly look like another, as when the case for up runs on into down. If a subject has four
     * values and the three sound ones are three directions, the other is the fourth.
     */
    private void settleRivals(List<Company> values) {
        List<Company> faulty = values.stream()
                .filter(company -> company.steps.stream().anyMatch(Step::isWrong))
                .toList();
        if (values.size() != Grid.DIRECTIONS.size() || faulty.size() != 1) {
            return;
        }
        Company odd = faulty.get(0);
        Map<Company, Intent> sound = new HashMap<>();
        values.stream()
                .filter(company -> company != odd && company.steps.size() >= FEWEST_WITNESSES)
                .forEach(company -> sound.put(company, nearest(intents, company.steps)));
        List<Direction> unplayed = new ArrayList<>(Grid.DIRECTIONS);
        sound.values().forEach(intent -> unplayed.remove(intent.direction()));
        if (odd.meaning != null && unplayed.size() == 1) {
            odd.meaning = new Intent(unplayed.get(0), odd.meaning.turn());
            sound.forEach((company, intent) -> company.meaning = intent);
        }
    }

    private static boolean turnsTheBoard(List<Step> steps) {
        List<Step> correct = steps.stream()
                .filter(step -> step.changes() && step.isCorrect())
                .toList();
        long turned = correct.stream()
                .filter(step ->
                        Grid.DIRECTIONS.stream().noneMatch(move -> step.before().move(move) == step.after()))
                .count();
        return turned >= FEWEST_WITNESSES && turned > correct.size() / 4;
    }

    private static Set<Clue> clues(Span span) {
        // The first call of one function and the first of another have nothing in common.
        String function = span.trace().call(span.to()).function;
        Set<Clue> clues = new LinkedHashSet<>(List.of(new Clue("ordinal " + function, span.ordinal())));
        span.lines().stream().forEach(line -> clues.add(new Clue("line " + line, true)));
        Set<String> called = new HashSet<>();
        for (int event = span.from(); event <= span.to(); event++) {
            Call call = span.trace().call(event);
            // Later calls of a function are for other rows or tiles, and their arguments say only that.
            if (call.start == event && called.add(call.function)) {
                clues.add(new Clue("site " + call.function, call.site));
                clues.add(new Clue("arguments " + call.function, call.arguments));
                for (int i = 0; i < call.arguments.size(); i++) {
                    clues.add(new Clue("argument " + i + " " + call.function, call.arguments.get(i)));
                }
            }
        }
        return clues;
    }

    private void learn(Company company) {
        if (company.correct.size() >= FEWEST_WITNESSES) {
            Intent likeliest = nearest(intents, company.correct);
            long agreeing = company.correct.stream()
                    .filter(step -> likeliest.distance(step) == 0)
                    .count();
            if (agreeing >= AGREEMENT * company.correct.size()) {
                company.meaning = likeliest;
                company.support = company.steps.size();
                identified.add(likeliest.direction());
            }
        }
    }

    /** Steps that are almost never correct belong to a direction that no correct step accounts for. */
    private void eliminate(Company company) {
        List<Intent> unaccounted = intents.stream()
                .filter(intent -> !identified.contains(intent.direction()))
                .toList();
        boolean hopeless = company.steps.size() >= FEWEST_WITNESSES
                && company.correct.size() < company.steps.size() / FEWEST_WITNESSES;
        if (company.meaning == null && hopeless && !identified.isEmpty() && !unaccounted.isEmpty()) {
            Intent likeliest = nearest(unaccounted, company.steps);
            company.meaning = likeliest;
            // A clue that belongs to one direction sets it further apart from the rest than a clue that all share.
            company.support = company.steps.stream()
                            .mapToDouble(step -> intents.stream()
                                            .mapToInt(intent -> intent.unlikeliness(step))
                                            .average()
                                            .orElse(0)
                                    - likeliest.unlikeliness(step))
                            .sum()
                    / Math.sqrt(company.steps.size());
        }
    }

    private static Intent nearest(List<Intent> among, List<Step> steps) {
        Intent nearest = among.get(0);
        int least = Integer.MAX_VALUE;
        for (Intent intent : among) {
            int total = 0;
            for (int i = 0; i < steps.size() && total < least; i++) {
                total += intent.unlikeliness(steps.get(i));
            }
            if (total < least) {
                least = total;
                nearest = intent;
            }
        }
        return nearest;
    }

    /** What its company shows the step to be meant as, if anything does. */
    Optional<Intent> shown(Step step) {
        return bestCompany(step).map(company -> company.meaning);
    }

    /** Whether the other step has the clue that says most about this one. */
    boolean keepCompany(Step step, Step other) {
        return bestCompany(step)
                .map(companiesOf.getOrDefault(other, List.of())::contains)
                .orElse(true);
    }

    private Optional<Company> bestCompany(Step step) {
        return companiesOf.getOrDefault(step, List.of()).stream()
                .filter(company -> company.meaning != null)
                .max(Comparator.comparingInt((Company company) -> company.distinctions)
                        .thenComparing(company -> company.correct.size() >= FEWEST_WITNESSES)
                        .thenComparingDouble(company -> company.support));
    }

    /** Where nothing shows it, the move whose result is nearest to the program's. */
    Intent likeliest(Step step) {
        return shown(step).orElseGet(() -> nearest(intents, List.of(step)));
    }

    /** Whether correct steps show the direction, or else one move's result is clearly likelier than any other's. */
    boolean isClear(Step step) {
        Intent chosen = likeliest(step);
        return (shown(step).isPresent() && identified.contains(chosen.direction()))
                || intents.stream()
                        .noneMatch(other -> other.direction() != chosen.direction()
                                && other.unlikeliness(step) <= chosen.unlikeliness(step) + 1);
    }
}
