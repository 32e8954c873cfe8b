package maxtile.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A whole program with some faults, cut from a template in bench/programs that shares no code with the models. There
 * "@if A B" keeps its lines when the program has fault A or B, "@elif", "@else" and "@end" follow it, "move" stands for
 * any fault in a move, and "@WRONG@" tests whether direction d has that fault.
 */
record Subject(String file, List<String> faults, List<String> directions) {
    static final List<String> FILES = List.of("Main.java", "main.py", "main.c", "main.cpp", "main.js");

    /** Numbered as in the templates. */
    static final List<String> DIRECTIONS = List.of("up", "down", "left", "right");

    /** One for each language. A rotation that is really a transpose loses the first. */
    private static final List<List<String>> PAIRS = List.of(
            List.of("down", "right"),
            List.of("up", "left"),
            List.of("down", "left"),
            List.of("up", "down"),
            List.of("left", "right"));

    static final List<String> MOVE_MISTAKES = List.of(
            "merges-twice",
            "merges-backward",
            "far-end-first",
            "no-merge-across-gap",
            "no-slide-after-merge",
            "never-slides",
            "one-merge-per-line",
            "erases-neighbour",
            "boxed-equality");

    static final List<String> OTHER_MISTAKES = List.of(
            "wrong-move-count",
            "missing-direction",
            "never-restored",
            "siblings-share-board",
            "one-backup",
            "visited-ignores-depth",
            "never-repeats-direction",
            "stops-without-merge",
            "greedy",
            "cut-too-eager",
            "max-only-on-merge",
            "scores-only-at-full-depth",
            "last-leaf-wins");

    /** Right programs, each mistake in each language, and faults that no model has. */
    static List<Subject> all() {
        List<Subject> subjects = new ArrayList<>();
        for (int language = 0; language < FILES.size(); language++) {
            String file = FILES.get(language);
            subjects.add(new Subject(file, List.of(), List.of()));
            for (int i = 0; i < MOVE_MISTAKES.size(); i++) {
                // Over the five languages, each mistake is made in each direction alone, and in all four.
                int turn = (i + language) % FILES.size();
                List<String> directions = turn < DIRECTIONS.size() ? List.of(DIRECTIONS.get(turn)) : DIRECTIONS;
                subjects.add(new Subject(file, List.of(MOVE_MISTAKES.get(i)), directions));
            }
            for (String mistake : OTHER_MISTAKES) {
                int missing = mistake.equals("missing-direction") ? 1 : 0;
                int first = language % DIRECTIONS.size();
                subjects.add(new Subject(file, List.of(mistake), DIRECTIONS.subList(first, first + missing)));
            }
            subjects.add(new Subject(file, List.of("missing-direction"), PAIRS.get(language)));
            subjects.add(new Subject(file, List.of("unlisted"), List.of()));
            subjects.add(new Subject(file, List.of(MOVE_MISTAKES.get(language), "wrong-move-count"), DIRECTIONS));
        }
        return subjects;
    }

    /** What check must name: the one listed mistake, or else nothing. */
    List<String> expectedMistakes() {
        return faults.size() == 1 && !faults.contains("unlisted") ? faults : List.of();
    }

    Path writeInto(Path folder) throws IOException {
        String wrong = directions.stream()
                .map(direction -> "d == " + DIRECTIONS.indexOf(direction))
                .collect(Collectors.joining(file.endsWith(".py") ? " or " : " || "));
        StringBuilder source = new StringBuilder();
        boolean keeping = true;
        boolean taken = false;
        for (String line : Files.readAllLines(Path.of("bench/programs", file + ".template"))) {
            List<String> words = List.of(line.split(" ", -1));
            switch (words.get(0)) {
                case "@if", "@elif", "@else" -> {
                    taken &= !words.get(0).equals("@if");
                    keeping = !taken && (words.size() == 1 || words.stream().anyMatch(this::has));
                    taken |= keeping;
                }
                case "@end" -> keeping = true;
                default -> source.append(keeping ? line.replace("@WRONG@", wrong) + "\n" : "");
            }
        }
        return Files.writeString(folder.resolve(file), source);
    }

    private boolean has(String fault) {
        return fault.equals("move") ? faults.stream().anyMatch(MOVE_MISTAKES::contains) : faults.contains(fault);
    }

    @Override
    public String toString() {
        String what = faults.isEmpty() ? "right" : String.join(" + ", faults);
        boolean some = !directions.isEmpty() && directions.size() < DIRECTIONS.size();
        return file + " " + what + (some ? " " + String.join(",", directions) : "");
    }
}
