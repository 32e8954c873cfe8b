package maxtile.mend;

import java.util.List;
import java.util.Optional;
import maxtile.source.MoveLimit;
import maxtile.source.Tokens;

/** Lowers the move limit of a text and of its edits. With no limit, it leaves them as they are. */
record Shortening(Optional<MoveLimit> limit, int moves) {
    /** Enough for most faults to show, and sixteen times shorter than five. */
    static final int MOVES = 3;

    static final Shortening NONE = new Shortening(Optional.empty(), 0);

    String of(String text) {
        return limit.map(known -> known.lower(text, moves)).orElse(text);
    }

    /** A new number for the limit is lowered by as much as the old one. Four passes of a loop are its directions. */
    Edit of(Edit edit, Tokens tokens) {
        if (!changesLimit(edit, tokens) || (edit.at().isLoop() && edit.after().equals("4"))) {
            return edit;
        }
        String lowered = Integer.toString(
                Integer.parseInt(edit.after()) - limit.orElseThrow().moves() + moves);
        List<Splice> splices = edit.splices().stream()
                .map(splice -> new Splice(splice.start(), splice.end(), lowered, splice.reach()))
                .toList();
        return new Edit(edit.kind(), edit.cost(), edit.at(), splices, edit.family(), edit.before(), lowered);
    }

    /** Whether it writes a number where the limit may stand. */
    boolean mayChangeLimit(Edit edit, Tokens tokens) {
        return limit.isEmpty() ? edit.writesNumber() : changesLimit(edit, tokens);
    }

    private boolean changesLimit(Edit edit, Tokens tokens) {
        return edit.writesNumber()
                && limit.filter(known ->
                                known.isAt(tokens, edit.splices().get(0).reach().first()))
                        .isPresent();
    }
}
