package maxtile.cli;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;

/** A table as CSV for Excel, which reads UTF-8 only after a byte order mark. */
final class Spreadsheet {
    /** What a spreadsheet would take for a formula. An apostrophe before it keeps it text. */
    private static final Pattern FORMULA = Pattern.compile("^(?=\\s*[-=+@＝＋－＠]|[\t\r])");

    private Spreadsheet() {}

    static String of(List<List<String>> rows) {
        return rows.stream()
                .map(row -> CSVFormat.EXCEL.format(row.stream()
                                .map(cell -> FORMULA.matcher(cell).replaceFirst("'"))
                                .toArray())
                        + "\r\n")
                .collect(Collectors.joining("", "\uFEFF", ""));
    }
}
