package maxtile.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Settings;
import maxtile.edits.Edit;
import maxtile.explain.Symptoms;
import maxtile.mend.Mender;
import maxtile.messages.Message;
import maxtile.parts.BlockFinder;
import maxtile.prove.Fix;
import maxtile.prove.Prover;
import maxtile.prove.Ruling;
import maxtile.prove.Version;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.suite.Suite;
import maxtile.trial.Scorer;

/** Takes what is proposed to the prover, and keeps the fix. */
final class Proposals implements Mender.Gate {
    /** The hardest of the suite's boards, which keep a trimming from going too far. */
    private static final int HARD_PROBES = 10;

    private final Code code;
    private final Studies studies;
    private final Settings settings;
    private final List<Board> failing;
    private final Consumer<Fix> reader;

    /** A fix that the sanitizers complain of stands until there is a better. */
    private Optional<Fix> fix = Optional.empty();

    /** The reader may work ahead on a fix that is not yet proven. */
    Proposals(Code code, Studies studies, Settings settings, List<Board> failing, Consumer<Fix> reader) {
        this.reader = reader;
        this.code = code;
        this.studies = studies;
        this.settings = settings;
        this.failing = failing;
    }

    Optional<Fix> fix() {
        return fix;
    }

    /** What became of the adviser's last answer. A wrong one goes back with what is wrong with it. */
    Optional<Proposal> consult(Adviser adviser, Message first) {
        Optional<Proposal> last = Optional.empty();
        Message question = first;
        for (int round = 0; round < adviser.rounds() && fix.isEmpty(); round++) {
            String answer = adviser.answer(question).orElse(null);
            if (answer == null) {
                break;
            }
            List<Version> versions = Version.in(answer, code);
            Proposal proposal = versions.isEmpty() ? Proposal.of(Proposal.Outcome.INCOMPLETE) : weigh(versions.get(0));
            Version weighed = versions.isEmpty() ? null : versions.get(0);
            // With no fence, the whole text was tried before the code between its sentences.
            if (versions.size() > 1 && proposal.failure().isEmpty() && fix.isEmpty()) {
                weighed = versions.get(1);
                proposal = weigh(weighed);
            }
            last = Optional.of(proposal);
            question = fix.isPresent() ? first : Question.again(first, weighed == null ? "" : weighed.text(), proposal);
        }
        return last;
    }

    private Proposal weigh(Version version) {
        if (version.kinship() != Version.Kinship.WHOLE) {
            return Proposal.of(
                    version.kinship() == Version.Kinship.FRAGMENT
                            ? Proposal.Outcome.INCOMPLETE
                            : Proposal.Outcome.UNRELATED);
        }
        Ruling ruling = studies.screen(version.text());
        boolean looksRight = ruling.passes();
        for (List<Edit> reading : looksRight ? version.readings() : List.<List<Edit>>of()) {
            ruling = prove(reading);
            if (fix.isPresent()) {
                return Proposal.of(Proposal.Outcome.MENDS);
            }
            if (ruling.board().isPresent()
                    && !studies.passes(version.text(), ruling.board().stream().toList())) {
                break;
            }
        }
        Optional<Failure> failure = ruling.board()
                .flatMap(board -> studies.of(version.text(), List.of(board)))
                .map(Evidence::failure);
        // One that passes, and whose changes do not carry over to the learner's text, is as good as another program.
        return new Proposal(
                looksRight && failure.isEmpty() ? Proposal.Outcome.UNRELATED : Proposal.Outcome.FAILS, failure);
    }

    @Override
    public Ruling prove(List<Edit> edits) {
        Prover.Outcome outcome = prover().prove(edits, reader);
        boolean isDoubted = outcome.fix().filter(Fix::isDoubted).isPresent();
        boolean isFirstDoubt = isDoubted && fix.isEmpty();
        fix = outcome.fix().filter(found -> !isDoubted || isFirstDoubt).or(() -> fix);
        // One more try shows whether the complaint is of the edit, or of what the program had before.
        return isFirstDoubt ? Ruling.UNBUILT : outcome.ruling();
    }

    Prover prover() {
        Scorer fresh = Scorer.whole(
                studies.variantsOf(code),
                settings.moves(),
                studies.form(),
                Stream.concat(failing.stream().limit(2), hardBoards()).toList());
        List<Range> blocks = BlockFinder.blocksOf(code).stream()
                .flatMap(block -> Stream.concat(
                        Stream.of(block.home()), block.helpers().stream().map(Statement::range)))
                .distinct()
                .toList();
        return new Prover(code, blocks, fresh, studies);
    }

    private Stream<Board> hardBoards() {
        return Suite.of(settings.seed(), settings.moves()).stream()
                .filter(test ->
                        test.purpose().equals(Suite.HARD) && test.board().size() > 2)
                .map(Suite.Case::board)
                .limit(HARD_PROBES);
    }

    @Override
    public Optional<Mender.Clues> study(String source) {
        // Symptoms would point at lines that are not the learner's.
        return studies.of(source).map(rest -> new Mender.Clues(rest.failing(), Symptoms.leads(rest, List.of())));
    }
}
