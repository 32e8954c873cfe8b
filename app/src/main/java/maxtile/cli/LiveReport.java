package maxtile.cli;

import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.messages.Message;
import maxtile.report.ReportView;

/** Shows one check as it goes. Someone who is watching gets the board and the cause before the search for a fix. */
final class LiveReport implements Check.Listener {
    private final Terminal terminal;
    private final boolean isWatched;
    private String shown = "";

    LiveReport(Terminal terminal, boolean isWatched) {
        this.terminal = terminal;
        this.isWatched = isWatched;
    }

    @Override
    public void warn(Message warning) {
        terminal.warn(warning);
    }

    @Override
    public void progress(Message stage) {
        terminal.showLiveLine(stage.in(terminal.messages));
    }

    @Override
    public void explained(Report report) {
        if (isWatched) {
            String opening = new ReportView(report, terminal.messages).opening() + "\n\n";
            if (opening.startsWith(shown)) {
                terminal.print(opening.substring(shown.length()));
                shown = opening;
            }
        }
    }

    /** Prints what is left. A fix can rule out a cause, and the whole is then told again. */
    void finish(Report report) {
        String text = new ReportView(report, terminal.messages).text();
        terminal.println(
                text.startsWith(shown)
                        ? text.substring(shown.length())
                        : terminal.messages.get("report.revised") + "\n\n" + text);
    }
}
