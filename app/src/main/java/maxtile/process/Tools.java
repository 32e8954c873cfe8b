package maxtile.process;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import maxtile.errors.UserError;

/** Finds programs on the PATH. */
public final class Tools {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    /** The property lets a benchmark run as on a system that has none. */
    public static final boolean FORKS = !WINDOWS && !Boolean.getBoolean("maxtile.noFork");

    public static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    private Tools() {}

    /** The full path of the first of these that is installed. */
    public static Optional<String> find(String... names) {
        // Only this lookup ignores case on Windows, which spells it "Path".
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        for (String name : names) {
            for (String folder : path.replace("\"", "").split(File.pathSeparator, -1)) {
                for (String ending : WINDOWS ? List.of(".exe", ".bat") : List.of("")) {
                    File file = new File(folder.isEmpty() ? "." : folder, name + ending);
                    if (file.isFile() && file.canExecute()) {
                        return Optional.of(file.getAbsolutePath());
                    }
                }
            }
        }
        return Optional.empty();
    }

    public static String require(String... names) {
        return find(names).orElseThrow(() -> new UserError("check.no-tool", names[0]));
    }
}
