package maxtile.roster;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import maxtile.messages.Message;

/**
 * A file as it was handed in.
 *
 * @param names its folders and its own name, from the top of the download; an archive counts as a folder
 * @param shown the way to it, for people
 * @param content where it can be read, unless it lies in an archive and can be no program
 * @param trouble why an archive was not opened
 */
record Handed(List<String> names, String shown, Optional<Path> content, Optional<Message> trouble) {
    /**
     * What tools put in a project. The second kind could be a student's name, so it counts only inside one's folder.
     */
    private static final Pattern TOOLS =
            Pattern.compile("(?i)\\..*|__MACOSX|__pycache__|venv|site-packages|node_modules|cmake-build.*|CMakeFiles");

    private static final Pattern BUILDS = Pattern.compile(
            "(?i)build|out|target|bin|obj|dist|debug|release|x64|env|libs?|include|scripts|vendor|gradle");

    String name() {
        return names.get(names.size() - 1);
    }

    static boolean isOfTools(String name) {
        return TOOLS.matcher(name).matches();
    }

    static boolean isOfAProject(String name) {
        return !name.startsWith("__")
                && !name.startsWith(".")
                && (isOfTools(name) || BUILDS.matcher(name).matches() || name.equals("src"));
    }

    /** Whether it lies in a library's or a build's folder, below a student's own. */
    boolean isBuilt() {
        return names.subList(Math.min(1, names.size() - 1), names.size() - 1).stream()
                .anyMatch(folder -> BUILDS.matcher(folder).matches());
    }

    Handed withoutTop() {
        return new Handed(names.subList(1, names.size()), shown, content, trouble);
    }
}
