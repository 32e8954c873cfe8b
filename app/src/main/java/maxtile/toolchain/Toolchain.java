package maxtile.toolchain;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import maxtile.errors.UserError;

/** One program, built by its language's tools. Making one builds it, and throws {@link UserError} if that fails. */
interface Toolchain {
    /** What its errors call the copy of the source. */
    String copyName();

    Launch launch();

    /** Builds a copy that leaves a recording in "maxtile.trace". Empty if that copy does not build. */
    Optional<Launch> buildRecording() throws IOException, InterruptedException;

    /** Builds a copy that reports its own undefined behaviour, where the language has any and the tools can. */
    default Optional<Launch> buildSanitized() throws IOException, InterruptedException {
        return Optional.empty();
    }

    /** Those of the compiler that may explain a failure. */
    default List<String> warnings() {
        return List.of();
    }

    /** What makes runs that cost less than a fresh process and cannot differ from one, if there is such a thing. */
    default Optional<Hosts> hosts() {
        return Optional.empty();
    }
}
