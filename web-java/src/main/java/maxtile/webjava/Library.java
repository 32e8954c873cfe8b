package maxtile.webjava;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that programs are compiled against. "15/" and "17/" hold the JDK's signatures for that release, in "base/"
 * and "other/", and "runtime/" holds the classes that are linked in. web/java-library.js packs them.
 */
interface Library {
    byte @Nullable [] read(String path);

    /** The paths of the files in a folder, whose name ends in a slash. */
    List<String> list(String folder);
}
