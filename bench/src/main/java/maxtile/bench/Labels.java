package maxtile.bench;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.check.Report;
import maxtile.explain.Finding;
import maxtile.replay.Play;
import maxtile.watch.Sighting;

/**
 * What some lines of a right program are for. A line "#@" or "//@" in it names the parts, and for a move its directions
 * if not all, of the lines that follow.
 */
record Labels(Set<String> parts, Set<String> directions) {
    private static final Set<String> ALL_DIRECTIONS = Set.of("up", "down", "left", "right");

    static Labels of(String source, List<Integer> lines) {
        Labels labels = new Labels(new HashSet<>(), new HashSet<>());
        // What stands before the first mark is declared for all.
        List<String> mark = List.of("input", "move", "search", "score");
        List<String> text = source.lines().toList();
        for (int line = 1; line <= text.size(); line++) {
            if (text.get(line - 1).matches("(#|//)@ .*")) {
                mark = List.of(text.get(line - 1).replaceFirst("\\S+ ", "").split("[ ,]", -1));
            }
            if (lines.contains(line)) {
                mark.forEach(word -> (ALL_DIRECTIONS.contains(word) ? labels.directions : labels.parts).add(word));
                if (mark.contains("move") && Collections.disjoint(mark, ALL_DIRECTIONS)) {
                    labels.directions.addAll(ALL_DIRECTIONS);
                }
            }
        }
        return labels;
    }

    /** The first finding that a fault in these lines cannot account for. */
    Optional<String> contradiction(Report report) {
        List<Finding.Mistake> mistakes =
                Finding.among(report.findings(), Finding.Mistake.class).toList();
        // Several names are offered as alternatives, so one has to fit.
        if (!mistakes.isEmpty() && mistakes.stream().noneMatch(this::allow)) {
            return Optional.of(mistakes.get(0).name());
        }
        Board board = report.failure().orElseThrow().board();
        return Finding.sightingAmong(report.findings())
                .filter(seen ->
                        !allow(seen) || !Play.of(board, seen.way()).end().equals(seen.before()))
                .map(seen -> seen.kind().toString());
    }

    private boolean allow(Finding.Mistake mistake) {
        if (Subject.MOVE_MISTAKES.contains(mistake.name())) {
            return mistake.directions().stream().map(Direction::toString).allMatch(directions::contains) && any("move");
        }
        return switch (mistake.name()) {
            case "missing-direction" -> any("search", "move");
            case "max-only-on-merge", "scores-only-at-full-depth", "last-leaf-wins" -> any("search", "score");
            default -> any("search");
        };
    }

    private boolean allow(Sighting seen) {
        return switch (seen.kind()) {
            case WRONG_MOVE ->
                directions.contains(seen.direction().orElseThrow().toString());
            case EXTRA_MOVE -> any("search");
            case MISSED_SCORE -> any("search", "score");
            case CHANGED_BOARD, MISSED_MOVE -> any("search", "move");
        };
    }

    private boolean any(String... wanted) {
        return Arrays.stream(wanted).anyMatch(parts::contains);
    }
}
