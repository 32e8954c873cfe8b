package maxtile.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Form;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.explain.FileUse;
import maxtile.explain.Finding;
import maxtile.explain.Symptoms;
import maxtile.messages.Message;
import maxtile.prove.Fix;
import maxtile.prove.Prover;
import maxtile.prove.Ruling;
import maxtile.source.Code;
import maxtile.trial.Variants;

/** Other texts of one failing program, each built and studied once. Closing it ends them. */
final class Studies implements Prover.Referee, AutoCloseable {
    private final Program program;
    private final Settings settings;
    private final Consumer<Message> progress;
    private final List<Program> built = new ArrayList<>();
    private final Map<String, Optional<Evidence>> evidence = new HashMap<>();
    private final IdentityHashMap<Evidence, List<Finding>> symptoms = new IdentityHashMap<>();

    /** Every board that some text has failed. A fix has to pass them all. */
    private final Set<Board> counterexamples = new LinkedHashSet<>();

    private Form form;

    Studies(Evidence first, Settings settings, Consumer<Message> progress) {
        this.settings = settings;
        this.progress = progress;
        program = first.history().program;
        form = first.failure().form();
        evidence.put(program.listing().text(), Optional.of(first));
        counterexamples.add(first.failure().board());
    }

    /** How boards are put to the program. One that reads a file shows that only once it is mended. */
    Form form() {
        return form;
    }

    /** Empty if it does not build, or passes. */
    Optional<Evidence> of(String text) {
        return of(text, List.of());
    }

    /** A text that prints as it searches is slow, and with that fault alone has no other to look for. */
    Optional<Evidence> of(Fix.Change change, List<Board> suspects) {
        if (change.isOfPrints() && !evidence.containsKey(change.alone())) {
            program.sketched(change.alone())
                    .flatMap(other -> investigate(other, suspects, Investigation::keepToFirstBoards))
                    .ifPresent(found -> evidence.put(change.alone(), Optional.of(found)));
        }
        return of(change.alone(), suspects);
    }

    Optional<Evidence> of(String text, List<Board> suspects) {
        if (!evidence.containsKey(text)) {
            progress.accept(Message.of("progress.isolating"));
            evidence.put(text, program.sketched(text).flatMap(other -> investigate(other, suspects, whole -> {})));
        }
        return Objects.requireNonNull(evidence.get(text));
    }

    private Optional<Evidence> investigate(Program other, List<Board> suspects, Consumer<Investigation> narrowing) {
        built.add(other);
        Settings own = new Settings(
                settings.moves(),
                settings.seed(),
                Stream.concat(settings.ownBoards().stream(), suspects.stream()).toList(),
                Reveal.CAUSE);
        Investigation investigation = new Investigation(other, own, warning -> {}, stage -> {});
        narrowing.accept(investigation);
        try {
            Optional<Evidence> found = investigation.run(failure -> {});
            form = form.counted() ? form : investigation.history().form;
            found.ifPresent(each -> counterexamples.add(each.failure().board()));
            return found;
        } catch (Program.Misled misled) {
            return investigate(other, suspects, narrowing);
        }
    }

    List<Finding> symptoms(Evidence of) {
        return symptoms.computeIfAbsent(of, same -> {
            List<Finding> files = of.history()
                    .program
                    .listing()
                    .code()
                    .map(code -> FileUse.of(of, code).findings())
                    .orElse(List.of());
            return files.isEmpty() ? Symptoms.of(of) : files;
        });
    }

    /** A workshop's time runs from when it is made, so each use has a new one. */
    Variants variantsOf(Code code) {
        return new Variants(program.workshop().orElseThrow(), code);
    }

    private Confirmation confirmation() {
        return new Confirmation(program, settings, form, List.copyOf(counterexamples));
    }

    /** On the small boards alone, which is quick. */
    Ruling screen(String text) {
        return confirmation().screen(text);
    }

    @Override
    public Ruling confirm(String text, Runnable meanwhile) {
        progress.accept(Message.of("progress.confirming"));
        Ruling ruling = confirmation().of(text, meanwhile);
        ruling.board().ifPresent(counterexamples::add);
        return ruling;
    }

    @Override
    public boolean passes(String text, List<Board> boards) {
        return confirmation().passes(text, boards);
    }

    @Override
    public boolean isNeeded(Fix.Change change, List<Board> suspects) {
        counterexamples.addAll(suspects);
        return of(change, suspects).isPresent();
    }

    @Override
    public void close() {
        built.forEach(Program::close);
    }
}
