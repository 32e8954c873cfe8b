package maxtile.check;

import java.io.File;
import java.util.List;
import java.util.Optional;
import maxtile.messages.UserError;

/** Finds programs on the PATH. */
final class Tools {
    static final boolean WINDOWS = File.separatorChar == '\\';

    private Tools() {}

    /** The full path of the first of these that is installed. */
    static Optional<String> find(String... names) {
        List<String> folders = List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
        for (String name : names) {
            for (String folder : folders) {
                File file = new File(folder.isEmpty() ? "." : folder, WINDOWS ? name + ".exe" : name);
                if (file.isFile() && file.canExecute()) {
                    return Optional.of(file.getAbsolutePath());
                }
            }
        }
        return Optional.empty();
    }

    static String require(String... names) {
        return find(names).orElseThrow(() -> new UserError("check.no-tool", names[0]));
    }
}
