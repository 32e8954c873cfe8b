package maxtile.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import maxtile.board.Direction;
import maxtile.check.Failure;
import maxtile.check.Report;
import maxtile.check.Run;
import maxtile.check.Verdict;
import maxtile.messages.Messages;
import maxtile.mistakes.Model;
import maxtile.mistakes.Trail;
import maxtile.mistakes.Trial;
import maxtile.replay.Page;
import maxtile.replay.Play;

/** A check's report in words, for a terminal or a page. */
record ReportView(Report report, int moves, Messages messages) {
    private static final int MOST_LINES = 6;
    private static final int MOST_MOVES = 12;
    private static final int MOST_COLUMNS = 110;
    private static final int KILLED_BY_SIGNAL = 128;
    private static final List<Integer> EXPLAINED_SIGNALS = List.of(6, 8, 11);

    String text() {
        Failure failure = report.failure();
        if (failure == null) {
            return messages.get("report.passed", report.boardsTried(), moves);
        }
        List<String> parts = new ArrayList<>(
                List.of(heading(failure), failure.board().toString().strip()));
        parts.addAll(findings(failure));
        return String.join("\n\n", parts);
    }

    String page(Failure failure) {
        List<Play> plays = new ArrayList<>();
        plays.add(Play.of(failure.board(), failure.solution().moves())
                .captioned(messages.get("report.right-play", failure.solution().best())));
        if (!report.models().isEmpty()) {
            plays.add(mistakenPlay(failure, report.models().get(0)));
        }
        return Page.of(heading(failure), findings(failure), plays, messages);
    }

    /** If a wrong move loses the answer, the winning moves show where. Otherwise the program's own play does. */
    private Play mistakenPlay(Failure failure, Model model) {
        Trial trial = new Trial(failure.board(), moves);
        long answer = trial.answerOf(model);
        Trail sameMoves = model.play(trial, failure.solution().moves());
        boolean loses = answer < failure.solution().best()
                && !model.directions().isEmpty()
                && !sameMoves.moves().isEmpty();
        Trail trail = loses ? sameMoves : trial.playOf(model);
        return new Play(messages.get("report.mistaken-play", answer), trail.moves(), trail.boards());
    }

    private String heading(Failure failure) {
        boolean flooded = failure.run().ending() == Run.Ending.FLOODED;
        String seconds = BigDecimal.valueOf(report.timeLimit().toNanos(), 9)
                .stripTrailingZeros()
                .toPlainString();
        return messages.get(flooded ? "report.flooded" : "report." + report.verdict(), seconds);
    }

    private List<String> findings(Failure failure) {
        Run run = failure.run();
        List<String> parts = new ArrayList<>();
        parts.add(messages.get(
                "report.answers",
                failure.solution().best(),
                run.output().isBlank() ? messages.get("report.nothing") : ending(run.output()),
                Moves.describe(failure.solution().moves(), messages)));
        if (report.verdict() == Verdict.CRASHED) {
            parts.addAll(crash(failure));
        } else if (report.verdict() != Verdict.WRONG_ANSWER) {
            parts.add(messages.get("advice." + report.verdict()));
        } else if (report.models().isEmpty()) {
            boolean fraction = run.output().strip().matches(failure.solution().best() + "\\.0*");
            parts.add(messages.get(fraction ? "report.fraction" : "report.no-mistake", moves));
        } else {
            parts.set(0, parts.get(0) + overshoot(failure, report.models().get(0)));
            parts.addAll(explanations());
        }
        return parts;
    }

    private List<String> crash(Failure failure) {
        Run run = failure.run();
        int signal = run.exitCode() - KILLED_BY_SIGNAL;
        boolean signalled = EXPLAINED_SIGNALS.contains(signal);
        List<String> parts = new ArrayList<>();
        parts.add(messages.get(signalled ? "report.signal-" + signal : "report.exit-code", run.exitCode()));
        if (!run.errors().isBlank()) {
            parts.add(messages.get("report.stderr", ending(withoutRuntimeFrames(run.errors()))));
        } else if (!signalled && run.printedOnly(failure.solution().best())) {
            parts.add(messages.get("report.right-but-failed"));
        }
        return parts;
    }

    /** A tile that cannot be made has no winning moves, so the mistaken ones are what to trace. */
    private String overshoot(Failure failure, Model model) {
        Trial trial = new Trial(failure.board(), moves);
        long answer = trial.answerOf(model);
        List<Direction> played = trial.playOf(model).moves();
        return answer <= failure.solution().best() || played.isEmpty() || played.size() > MOST_MOVES
                ? ""
                : "\n" + messages.get("report.overshoot", answer, Moves.describe(played, messages));
    }

    private List<String> explanations() {
        List<String> parts = new ArrayList<>();
        for (String mistake : report.mistakes()) {
            Model model = report.models().stream()
                    .filter(fit -> fit.mistake().equals(mistake))
                    .findFirst()
                    .orElseThrow();
            List<String> lines = new ArrayList<>();
            lines.add(messages.get(parts.isEmpty() ? "report.mistake" : "report.also", mistake, report.boardsTried()));
            if (parts.isEmpty() && !report.directions().isEmpty()) {
                lines.add(messages.get("report.directions", Moves.describe(report.directions(), messages)));
            }
            String form = model.form().isEmpty() ? "" : messages.get(mistake + "." + model.form());
            Model.Example example = model.example().orElse(new Model.Example("", "", ""));
            lines.add(messages.get(mistake, example.row(), example.right(), example.wrong(), form));
            parts.add(String.join("\n", lines));
        }
        return parts;
    }

    /** Node ends a crash with its own frames, which would push the message off the screen. */
    private static String withoutRuntimeFrames(String errors) {
        return errors.replaceAll("(?m)^\\s+at (.*\\()?(node:|java\\.base/).*\\R?", "");
    }

    /** One line as it is, or the last few on lines of their own. */
    private static String ending(String output) {
        List<String> lines =
                output.strip().lines().filter(line -> !line.isBlank()).toList();
        List<String> shown = new ArrayList<>(lines.subList(Math.max(0, lines.size() - MOST_LINES), lines.size()));
        if (lines.size() > MOST_LINES) {
            shown.addAll(0, List.of(lines.get(0), "..."));
        }
        return shown.stream()
                .map(ReportView::withoutMiddle)
                .map(line -> lines.size() > 1 ? "\n  | " + line : line)
                .collect(Collectors.joining());
    }

    /** An error's line starts with its kind and ends with its cause. */
    private static String withoutMiddle(String line) {
        int kept = MOST_COLUMNS / 2;
        return line.length() <= MOST_COLUMNS
                ? line
                : line.substring(0, kept) + "..." + line.substring(line.length() - kept);
    }
}
