package maxtile.check;

import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Settings;
import maxtile.messages.Message;

/** What a chatbot is asked: the rules, the program, and the board that it fails. */
public final class Question {
    private static final int MOST_OUTPUT_CHARACTERS = 600;

    private Question() {}

    public static Message of(Listing listing, Settings settings, Program.Limits limits, Failure failure) {
        return Message.of(
                "question",
                settings.moves(),
                limits.time().toMillis(),
                listing.name(),
                fenced(listing.text()),
                failed(failure));
    }

    /** The command keeps no history, so the first question goes with it. */
    static Message again(Message first, String version, Proposal proposal) {
        return Message.of(
                "question.again",
                first,
                fenced(version),
                proposal.failure()
                        .filter(own -> proposal.name().equals("fails"))
                        .map(Question::failed)
                        .orElse(Message.of("question." + proposal.name())));
    }

    private static Message failed(Failure failure) {
        return Message.of(
                "question.fails",
                Message.of("verdict." + failure.verdict()),
                fenced(failure.form().input(failure.board()).text()),
                failure.solution().best(),
                fenced(ending(failure.run().output()) + "\n"
                        + ending(failure.run().errors())));
    }

    private static String ending(String text) {
        return text.substring(Math.max(0, text.length() - MOST_OUTPUT_CHARACTERS))
                .strip();
    }

    private static String fenced(String text) {
        String fence = text.contains("```") ? "~~~~" : "```";
        return fence + "\n" + text.replace("\r", "").stripTrailing() + "\n" + fence;
    }
}
