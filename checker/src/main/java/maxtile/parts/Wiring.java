package maxtile.parts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a block is joined to the rest of its program, in the program's own words.
 *
 * @param base the index of the first row
 * @param selectors the variables that may say which direction is meant
 */
public record Wiring(Cells from, Cells to, Ending ending, String size, int base, List<String> selectors) {
    boolean sharesBoards(@Nullable Wiring other) {
        return other != null && from.equals(other.from) && to.equals(other.to);
    }

    /** How the next board is stored. */
    enum Ending {
        CELL_BY_CELL,
        ROW_BY_ROW,
        APPENDED
    }

    /** A board's cells: what stands before their subscripts, and after. A flat board has one subscript. */
    record Cells(String array, String field, boolean isFlat) {
        String at(String row, String column, String size) {
            return array + (isFlat ? "[" + size + " * " + row + " + " : "[" + row + "][") + column + "]" + field;
        }
    }
}
