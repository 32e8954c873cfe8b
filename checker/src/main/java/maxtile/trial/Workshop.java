package maxtile.trial;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.contest.Input;
import maxtile.contest.Run;

/** Builds and runs edited texts of one program, quickly and by the thousand. A draft's runs are no verdict. */
public interface Workshop {
    /** A compiled text may hold many variants. It reads the number of the one to run from an int of this name. */
    String VARIANT = "maxtile_variant";

    /** A text that has been built, or has failed to. */
    interface Draft extends AutoCloseable {
        boolean isBuilt();

        /** The lines that the compiler blamed. */
        List<Integer> errorLines();

        Run run(int variant, Input input, Duration limit);

        @Override
        void close();
    }

    /** The search's budget counts runs. This ends it where they are far slower than usual. */
    Duration longestSearch();

    /** Whether that long has passed. */
    boolean isOverdue();

    Draft draft(String text);

    /** The lines of that file in a compiler's errors, and those that led to an error in a template or a macro. */
    static List<Integer> blamedLines(String errors, String fileName) {
        Pattern blame = Pattern.compile(Pattern.quote(fileName)
                + ":(\\d{1,9}):[\\d:]*\\s+(error|required from here|note: in (instantiation|expansion))");
        List<Integer> lines = new ArrayList<>();
        for (Matcher found = blame.matcher(errors); found.find(); ) {
            lines.add(Integer.parseInt(found.group(1)));
        }
        return lines;
    }

    /** The results in order. The jobs may be done side by side. */
    default <T> List<T> each(List<Supplier<T>> jobs) {
        return jobs.stream().map(Supplier::get).toList();
    }
}
