package maxtile.web;

import com.grack.nanojson.JsonObject;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import maxtile.building.CFlags;
import maxtile.contest.Contest;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.messages.Message;
import maxtile.trial.Workshop;

/** A program that the page runs for us, one board at a time. */
final class SandboxedProgram implements Program {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(5), Contest.MEMORY_MEGABYTES);

    /** Such a copy ends by its own count, however slow the device. This is for a hang that it does not count. */
    private static final Duration TRANSCRIPT_LIMIT = Duration.ofSeconds(30);

    private final Listing listing;
    private final Builder builder;
    private final Builder.Built built;
    private final List<Message> refusals;
    /** An edited copy that meets a gap has merely failed. */
    private final boolean isUsers;

    SandboxedProgram(Listing listing, Builder builder, Builder.Built built, List<Message> refusals, boolean isUsers) {
        this.isUsers = isUsers;
        this.listing = listing;
        this.builder = builder;
        this.built = built;
        this.refusals = refusals;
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
        return Builder.Built.runIn(reply);
    }

    @Override
    public Run transcribe(Input input) {
        return Builder.Built.runIn(built.ask(input, TRANSCRIPT_LIMIT, Map.of("whole", 1)));
    }

    @Override
    public List<Message> refusals() {
        return refusals;
    }

    @Override
    public List<String> compilerWarnings() {
        return CFlags.warningsIn(built.errors(), listing.name());
    }

    @Override
    public void close() {
        Host.ask("discard", Map.of("program", isUsers ? "" : built.program()));
    }

    @Override
    public Optional<Workshop> workshop() {
        return Optional.of(new SandboxedWorkshop(builder, listing.name()));
    }

    @Override
    public Optional<Program> rebuilt(String source) {
        Builder.Built other = builder.judged(source, refusal -> {});
        return other.failed()
                ? Optional.empty()
                : Optional.of(
                        new SandboxedProgram(new Listing(listing.name(), source), builder, other, List.of(), false));
    }
}
