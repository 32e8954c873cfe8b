package maxtile.parts;

import java.util.List;

/**
 * How a block is joined to the rest of its program, in the program's own words.
 *
 * @param base the index of the first row
 * @param selectors the variables that may say which direction is meant
 */
public record Wiring(Cells from, Cells to, Storing storing, String size, int base, List<String> selectors) {
    Wiring selecting(List<String> others) {
        return new Wiring(from, to, storing, size, base, others);
    }

    /** How the next board is stored. */
    enum Storing {
        CELL_BY_CELL,
        ROW_BY_ROW,
        APPENDED
    }

    /** A board's cells: what stands before their subscripts, and after. A flat board has one subscript. */
    record Cells(String array, String field, boolean isFlat) {
        Cells flat() {
            return new Cells(array, "", true);
        }

        String at(String row, String column, String size) {
            return array + (isFlat ? "[" + size + " * " + row + " + " : "[" + row + "][") + column + "]" + field;
        }
    }
}
