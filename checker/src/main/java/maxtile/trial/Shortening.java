package maxtile.trial;

import java.util.List;
import java.util.Optional;
import maxtile.edits.Edit;
import maxtile.edits.Splice;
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
    List<Splice> of(Edit edit, Tokens tokens) {
        boolean changesLimit = edit.writesNumber()
                && limit.filter(known ->
                                known.isAt(tokens, edit.splices().get(0).reach().first()))
                        .isPresent();
        if (!changesLimit || (edit.at().isLoop() && edit.after().equals("4"))) {
            return edit.splices();
        }
        String lowered = Integer.toString(
                Integer.parseInt(edit.after()) - limit.orElseThrow().moves() + moves);
        return edit.splices().stream()
                .map(splice -> new Splice(splice.start(), splice.end(), lowered, splice.reach()))
                .toList();
    }
}
