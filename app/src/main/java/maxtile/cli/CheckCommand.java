package maxtile.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.contest.Stopped;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.process.Pool;
import maxtile.process.Workspace;
import maxtile.report.ClassTable;
import maxtile.report.ReportView;
import maxtile.report.Row;
import maxtile.roster.Roster;
import maxtile.roster.Submission;
import maxtile.source.Dialect;
import org.jspecify.annotations.Nullable;

/** {@code maxtile check}: its flags, and what is shown and written of one program. */
final class CheckCommand implements Check.Listener {
    private final Terminal terminal;
    private final Arguments arguments;
    private final Checker checker;

    CheckCommand(List<String> words, Terminal terminal) {
        this.terminal = terminal;
        arguments = new Arguments(
                "check",
                words,
                "command= moves= time-limit= seed= board= json html= csv= reveal= save= against= ask= ask-limit="
                        .split(" ", -1));
        String command = arguments.text("command");
        if (arguments.operands().isEmpty() == (command == null) || (command != null && command.isBlank())) {
            throw new UserError("usage.check");
        }
        checker = new Checker(arguments, terminal);
    }

    int run() {
        List<String> operands = arguments.operands();
        boolean isClass =
                operands.size() > 1 || operands.stream().map(Arguments::path).anyMatch(Roster::isClass);
        if (isClass && arguments.has("against")) {
            throw new UserError("check.against-class");
        }
        try (Workspace scratch = Pool.now(Workspace::create)) {
            return isClass
                    ? new ClassCheck(terminal, arguments, checker, scratch.folder()).run()
                    : checkOne(
                            operands.isEmpty() ? null : operands.get(0),
                            operands.isEmpty()
                                    ? null
                                    : Pool.now(() ->
                                            Submission.asSource(Arguments.path(operands.get(0)), scratch.folder())));
        } catch (Stopped stopped) {
            terminal.warn("check.stopped");
            return Exit.STOPPED;
        }
    }

    private int checkOne(@Nullable String file, @Nullable Path source) {
        for (String flag : List.of("against", "ask")) {
            if (arguments.has(flag) && Dialect.of(String.valueOf(source)).isEmpty()) {
                throw new UserError("check.needs-source", flag);
            }
        }
        Optional<OutputFile> csv = Optional.ofNullable(arguments.text("csv")).map(OutputFile::fresh);
        Optional<OutputFile> page = Optional.ofNullable(arguments.text("html")).map(OutputFile::page);
        arguments.pathOf("save").ifPresent(Keepsakes::requireRoom);
        Report report = checker.check(source, this);
        show(report, file, source);
        String name = Objects.requireNonNullElse(file, String.valueOf(arguments.text("command")));
        csv.ifPresent(table -> table.write(Spreadsheet.of(
                new ClassTable(List.of(Row.of(name, name, report, List.of(), terminal.messages)), terminal.messages)
                        .cells())));
        boolean fails = report.failure().isPresent();
        // An earlier page would go on saying that it fails.
        boolean hasPage = arguments
                .pathOf("html")
                .filter(place -> fails || Files.exists(place))
                .isPresent();
        page.filter(html -> hasPage)
                .ifPresent(html -> html.write(
                        new ReportView(report, terminal.messages).page().html()));
        if (!fails && !hasPage && (page.isPresent() || arguments.has("save"))) {
            terminal.warn("check.no-page");
        }
        arguments.pathOf("save").filter(folder -> fails).ifPresent(folder -> {
            Map<String, byte[]> files = Keepsakes.of(report, source);
            NewFiles.write(folder, files);
            terminal.warn("check.saved", folder, List.copyOf(files.keySet()));
        });
        return fails ? Exit.FAILED : Exit.FINE;
    }

    private void show(Report report, @Nullable String file, @Nullable Path source) {
        if (arguments.has("json")) {
            report.usage().refusals().forEach(refusal -> terminal.warn("refusal", refusal));
            terminal.println(checker.json(report, file, source));
        } else {
            terminal.println(new ReportView(report, terminal.messages).text());
            if (report.fix().isEmpty()
                    && report.mending().hasTriedParts()
                    && report.proposal().isEmpty()
                    && terminal.isWatched()) {
                terminal.warn("check.try-a-chatbot");
            }
        }
    }

    @Override
    public void warn(Message warning) {
        terminal.warn(warning);
    }

    @Override
    public void progress(Message stage) {
        terminal.showLiveLine(stage.in(terminal.messages));
    }
}
