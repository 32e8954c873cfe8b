package maxtile.roster;

import java.nio.file.Path;
import java.util.Optional;
import maxtile.messages.Message;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One row of a class.
 *
 * @param name unique in the class, and the same each time that it is marked
 * @param file the way to the solution, for people
 * @param solution empty if there is no program, and the note then says why
 * @param isStudent false for the notes and inputs that lie in a class's folder, which are nobody's failure
 */
public record Student(String name, String file, Optional<Path> solution, Optional<Message> note, boolean isStudent) {
    private static final int LONGEST_NAME = 60;

    /** A name that any file system and any link takes. It keeps its ending. */
    static String plain(String name) {
        String plain = name.replaceAll("[^\\p{L}\\p{N}._-]|^\\.", "_").replaceAll("[^\\u0000-\\uFFFF]", "_");
        return plain.length() <= LONGEST_NAME
                ? plain
                : plain.substring(0, LONGEST_NAME / 2) + plain.substring(plain.length() - LONGEST_NAME / 2);
    }

    /** What its page and its folder are called. Two names that differ give two of these. */
    public String slug() {
        boolean isLossless = plain(name).equals(name.replace(' ', '_'))
                && !name.matches("(?i)index|(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
        return isLossless
                ? plain(name)
                : "_" + plain(name) + "-" + DigestUtils.sha256Hex(name).substring(0, 6);
    }

    Student named(String other) {
        return new Student(other, file, solution, note, isStudent);
    }
}
