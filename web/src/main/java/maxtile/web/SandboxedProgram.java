package maxtile.web;

import com.grack.nanojson.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import maxtile.building.CFlags;
import maxtile.contest.Contest;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.messages.Message;
import maxtile.trial.Workshop;
import maxtile.watch.Recorder;
import org.jspecify.annotations.Nullable;

/** A program that the page runs for us, one board at a time. */
final class SandboxedProgram implements Program {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(5), Contest.MEMORY_MEGABYTES);

    /** A recording ends by its count of events, however slow the device. This is for a hang outside the program. */
    private static final Duration RECORDING_LIMIT = Duration.ofMinutes(2);

    private final Listing listing;
    private final Builder builder;
    private final Builder.Built built;
    private final Consumer<Message> warnings;
    /** An edited copy that meets a gap has merely failed. */
    private final boolean isUsers;

    private Builder.@Nullable Built recording;

    SandboxedProgram(
            Listing listing, Builder builder, Builder.Built built, Consumer<Message> warnings, boolean isUsers) {
        this.isUsers = isUsers;
        this.listing = listing;
        this.builder = builder;
        this.built = built;
        this.warnings = warnings;
    }

    @Override
    public Listing listing() {
        return listing;
    }

    @Override
    public Limits limits() {
        return LIMITS;
    }

    @Override
    public boolean runsAtJudgesSpeed() {
        return false;
    }

    @Override
    public Batch start(List<Input> inputs, Duration limit) {
        Iterator<Input> waiting = inputs.iterator();
        return new Batch() {
            @Override
            public Run next() {
                return runAlone(waiting.next(), limit);
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public Run runAlone(Input input, Duration limit) {
        JsonObject reply = built.ask(input, limit, Map.of());
        if (!reply.getString("gap").isEmpty() && isUsers) {
            throw new Gap(reply.getString("gap"));
        }
        if (!reply.getString("read").isEmpty()) {
            warnings.accept(Message.of("warning.input-file", reply.getString("read")));
        }
        if (!reply.getString("written").isEmpty()) {
            warnings.accept(Message.of("warning.output-file", reply.getString("written")));
        }
        return Builder.Built.runIn(reply);
    }

    @Override
    public List<String> record(List<Take> takes) throws Recorder.Unavailable {
        recording = recording == null ? builder.recording(listing.text()) : recording;
        if (recording.failed()) {
            throw new Recorder.Unavailable(Message.of("unwatched.build"));
        }
        List<String> recordings = new ArrayList<>();
        for (Take take : takes) {
            recordings.add(recording
                    .ask(
                            take.input(),
                            RECORDING_LIMIT,
                            Map.of("size", take.input().size(), "events", take.events()))
                    .getString("recording"));
        }
        return recordings;
    }

    @Override
    public List<String> compilerWarnings() {
        return CFlags.warningsIn(built.errors(), listing.name());
    }

    @Override
    public Optional<Workshop> workshop() {
        return Optional.of(new SandboxedWorkshop(builder, listing.name()));
    }

    @Override
    public Optional<Program> rebuilt(String source) {
        Builder.Built other = builder.judged(source, warning -> {});
        return other.failed()
                ? Optional.empty()
                : Optional.of(new SandboxedProgram(
                        new Listing(listing.name(), source), builder, other, warning -> {}, false));
    }
}
