package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import maxtile.errors.UserError;

/** One program, built by its language's tools. Making one builds it, and throws {@link UserError} if that fails. */
interface Toolchain {
    /** What came of building a draft: how to start it, or else what the compiler said. */
    record Drafted(Optional<Launch> launch, String errors) {
        static Drafted of(Launch launch) {
            return new Drafted(Optional.of(launch), "");
        }
    }

    /** What its errors call the copy of the source. */
    String copyName();

    Launch launch();

    /** For runs on which no verdict rests, so that a host may let one leave traces to the next. */
    default Launch sketchLaunch() {
        return launch();
    }

    /** Builds a copy that reports its own undefined behaviour, where the language has any and the tools can. */
    default Optional<Launch> buildSanitized() throws IOException, InterruptedException {
        return Optional.empty();
    }

    /** Those of the compiler that may explain a failure. */
    default List<String> warnings() {
        return List.of();
    }

    /** Builds what all the drafts share, unless that has been done. The flags by which they use it. */
    default List<String> draftFlags() throws IOException, InterruptedException {
        return List.of();
    }

    /** Builds an edited text as quickly as can be. If that needs files, they go in the folder, which it has to make. */
    default Drafted draft(String text, Path folder) throws IOException, InterruptedException {
        return new Drafted(Optional.empty(), "");
    }
}
