package maxtile.mistakes;

import static maxtile.mistakes.LineRule.closeGaps;
import static maxtile.mistakes.LineRule.mergeNeighbours;
import static maxtile.mistakes.LineRule.mergeWithNext;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import maxtile.board.Direction;

/** Mistakes in how one line slides and merges. */
final class MoveMistakes {
    /** Java keeps one shared Integer for each value below 128. */
    private static final int FIRST_UNSHARED_EXPONENT = 7;

    /** When a merged tile is left free to merge with the next. */
    private enum Unlocked {
        ALWAYS,
        IF_THE_PAIR_HAD_A_GAP,
        FROM_THE_FIRST_GAP_ON,
        IF_THE_SECOND_TILE_SLID
    }

    private MoveMistakes() {}

    static void addTo(Catalogue catalogue) {
        for (boolean intoMerged : List.of(true, false)) {
            for (int most : List.of(1, Integer.MAX_VALUE)) {
                boolean typical = intoMerged == (most > 1);
                catalogue.addMove(
                        "merges-backward",
                        line -> mergeBackward(line, most, intoMerged),
                        typical,
                        ModelSearch::tryEverything);
            }
        }
        for (Unlocked when : Unlocked.values()) {
            boolean typical = when == Unlocked.ALWAYS || when == Unlocked.IF_THE_PAIR_HAD_A_GAP;
            catalogue.addMove("merges-twice", line -> mergeTwice(line, when), typical, ModelSearch::tryEverything);
        }
        // With no guard at all, a merged tile goes on merging both ways, which is both mistakes.
        for (String mistake : List.of("merges-backward", "merges-twice")) {
            catalogue.addMove(mistake, MoveMistakes::mergeWhilePossible, false, ModelSearch::tryEverything);
        }
        catalogue.addMove("far-end-first", MoveMistakes::mergeFromFarEnd);
        catalogue.addMove("no-merge-across-gap", line -> {
            mergeNeighbours(line);
            closeGaps(line);
        });
        catalogue.addMove("no-slide-after-merge", line -> {
            closeGaps(line);
            mergeNeighbours(line);
        });
        catalogue.addMove("never-slides", LineRule::mergeNeighbours);
        catalogue.addMove("one-merge-per-line", MoveMistakes::mergeOnce);
        catalogue.addMove("boxed-equality", MoveMistakes::mergeOnlySmallTiles);
        addMissingDirections(catalogue);
        addErasing(catalogue);
    }

    /** A copy of another direction adds nothing to the search, and nor does a move that does nothing. */
    private static void addMissingDirections(Catalogue catalogue) {
        for (Set<Direction> missing : Catalogue.directionSets()) {
            // A program that never moves at all could have any of many faults.
            if (missing.size() < ModelSearch.DIRECTIONS.size()) {
                catalogue.add(missing(missing));
            }
        }
    }

    static Model missing(Set<Direction> directions) {
        Rules rules = new Rules(LineRule.IDLE, directions);
        return new Model("missing-direction", "", directions.size() == 1, rules, ModelSearch::tryEverything);
    }

    /** This mistake can lose the largest tile, so it matters which boards the program scores. */
    private static void addErasing(Catalogue catalogue) {
        List<LineRule> forms = List.of(
                line -> eraseNeighbour(line, false),
                line -> eraseNeighbour(line, true),
                MoveMistakes::keepOnlyLastTile);
        for (LineRule form : forms) {
            catalogue.addMove("erases-neighbour", form, form.equals(forms.get(0)), ModelSearch::tryEverything);
            catalogue.addMove("erases-neighbour", form, false, search -> search.tryEverythingFrom(1));
            catalogue.addMove("erases-neighbour", form, false, search -> search.tryEverythingFrom(search.moves));
        }
    }

    private static void mergeTwice(byte[] line, Unlocked when) {
        int top = -1;
        int previous = -1;
        boolean free = false;
        boolean crossedGap = false;
        for (int i = 0; i < line.length; i++) {
            byte tile = take(line, i);
            if (tile != 0 && free && line[top] == tile) {
                line[top]++;
                crossedGap |= i - previous > 1;
                free = switch (when) {
                    case ALWAYS -> true;
                    case IF_THE_PAIR_HAD_A_GAP -> i - previous > 1;
                    case FROM_THE_FIRST_GAP_ON -> crossedGap;
                    case IF_THE_SECOND_TILE_SLID -> i - top > 1;
                };
            } else if (tile != 0) {
                line[++top] = tile;
                free = true;
                crossedGap = false;
            }
            previous = tile == 0 ? previous : i;
        }
    }

    /** A merged tile goes on toward the wall at most so many times, and perhaps into tiles that merged before it. */
    private static void mergeBackward(byte[] line, int most, boolean intoMerged) {
        boolean[] merged = new boolean[line.length];
        int top = -1;
        for (int i = 0; i < line.length; i++) {
            byte tile = take(line, i);
            if (tile == 0) {
                continue;
            }
            line[++top] = tile;
            merged[top] = false;
            for (int extra = 0; extra <= most && top > 0; extra++) {
                boolean locked = merged[top - 1] && (extra == 0 || !intoMerged);
                if (locked || !mergeWithNext(line, top - 1)) {
                    break;
                }
                merged[--top] = true;
            }
        }
    }

    private static void mergeWhilePossible(byte[] line) {
        int top = -1;
        for (int i = 0; i < line.length; i++) {
            byte tile = take(line, i);
            if (tile != 0) {
                line[++top] = tile;
                while (top > 0 && mergeWithNext(line, top - 1)) {
                    top--;
                }
            }
        }
    }

    private static void mergeFromFarEnd(byte[] line) {
        closeGaps(line);
        for (int i = line.length - 2; i >= 0; i--) {
            if (mergeWithNext(line, i)) {
                i--;
            }
        }
        closeGaps(line);
    }

    private static void mergeOnce(byte[] line) {
        closeGaps(line);
        int i = 0;
        while (i + 1 < line.length && !mergeWithNext(line, i)) {
            i++;
        }
        closeGaps(line);
    }

    private static void mergeOnlySmallTiles(byte[] line) {
        closeGaps(line);
        for (int i = 0; i + 1 < line.length; i++) {
            if (line[i] < FIRST_UNSHARED_EXPONENT) {
                mergeWithNext(line, i);
            }
        }
        closeGaps(line);
    }

    /** The write position should advance before an unequal tile is put down. It does so afterward, or never. */
    private static void eraseNeighbour(byte[] line, boolean advancesAfterward) {
        int write = 0;
        for (int i = 0; i < line.length; i++) {
            byte tile = take(line, i);
            if (tile != 0 && line[write] == tile) {
                line[write++]++;
            } else if (tile != 0) {
                boolean erases = line[write] != 0;
                line[write] = tile;
                write += erases && advancesAfterward ? 1 : 0;
            }
        }
    }

    /** Even a merged tile is written over. */
    private static void keepOnlyLastTile(byte[] line) {
        byte kept = 0;
        boolean merged = false;
        for (byte tile : line) {
            if (tile != 0) {
                merged = tile == kept && !merged;
                kept = (byte) (merged ? tile + 1 : tile);
            }
        }
        Arrays.fill(line, (byte) 0);
        line[0] = kept;
    }

    private static byte take(byte[] line, int i) {
        byte tile = line[i];
        line[i] = 0;
        return tile;
    }
}
