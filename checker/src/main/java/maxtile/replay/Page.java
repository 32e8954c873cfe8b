package maxtile.replay;

import com.grack.nanojson.JsonWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.messages.Resources;
import maxtile.solver.Solution;
import maxtile.solver.Solver;

/** Plays, side by side, with what there is to say of them. The user's text reaches the player only as JSON data. */
public record Page(String heading, List<Part> parts, List<Play> plays, Step step, Messages messages) {
    /** What the plays are of, and after how many of the parts they stand. */
    public record Step(String label, int after) {}

    public Page(String heading, List<Part> parts, List<Play> plays, Messages messages) {
        this(heading, parts, plays, new Step("", parts.size()), messages);
    }

    /** How every page begins. A file that begins so may be replaced, so this must never change. */
    public static final String SIGNATURE = "<!doctype html>\n<!-- Written by maxtile, which may replace it. -->\n";

    private static final List<String> TEXTS = List.of(
            "controls",
            "back",
            "forward",
            "play",
            "pause",
            "slider",
            "highlight",
            "keys",
            "thousands",
            "still",
            "copy",
            "copied");

    /** The page of a search, which may have been stopped. */
    public static Page of(Board board, int moves, Solution solution, Messages messages) {
        Message limit = moves == Solver.UNLIMITED
                ? Message.of("page.unlimited")
                : Message.of(moves == 1 ? "page.one-move" : "page.limit", moves);
        String status = solution.proven()
                ? messages.get("page.proven", limit)
                : messages.get("page.unproven", limit, solution.best(), solution.upperBound());
        String heading = messages.get(solution.proven() ? "page.best" : "page.best-so-far", solution.best());
        return new Page(heading, List.of(new Part.Words(status)), List.of(Play.of(board, solution.moves())), messages);
    }

    /** One file that needs no network. Where scripts do not run, it shows its words and boards as text. */
    public String html() {
        String text = parts.stream().map(part -> PlainText.of(part, messages)).collect(Collectors.joining("\n\n"));
        // A "<" can only be inside a string, where its escape cannot end the script element.
        String scripts = Resources.text(Page.class, "scripts.html")
                .replace("{{script}}", Resources.text(Page.class, "player.js"))
                .replace("{{data}}", JsonWriter.string(data()).replace("<", "\\u003c"));
        return withoutScript(
                        heading,
                        "<noscript><h1>" + escaped(heading) + "</h1><pre>" + escaped(text) + "</pre></noscript>",
                        messages)
                + scripts;
    }

    /** The body is markup. */
    public static String withoutScript(String title, String body, Messages messages) {
        return SIGNATURE
                + Resources.text(Page.class, "page.html")
                        .replace("{{language}}", messages.locale().getLanguage())
                        .replace("{{style}}", Resources.text(Page.class, "player.css"))
                        .replace("{{title}}", escaped(title))
                        .replace("{{body}}", body);
    }

    /** Braces too, so that the user's text holds no slot. */
    public static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("\"", "&quot;")
                .replace("{", "&#123;");
    }

    /** What player.js draws. */
    public Map<String, Object> data() {
        Map<String, String> texts = new TreeMap<>();
        TEXTS.forEach(key -> texts.put(key, messages.get("page." + key)));
        int parting = parting();
        return new TreeMap<>(Map.of(
                "heading",
                heading,
                "parts",
                parts.stream().map(Page::part).toList(),
                "plays",
                plays.stream().map(this::play).toList(),
                "step",
                Map.of("label", step.label, "after", step.after),
                "opening",
                parting,
                "marks",
                parting == 0
                        ? List.of()
                        : marks(new Part.Panel(
                                "",
                                plays.get(0).grids().get(parting),
                                plays.get(1).grids().get(parting))),
                "texts",
                texts));
    }

    /** The first step at which two plays of the same moves differ, or 0 if there is none. */
    private int parting() {
        if (plays.size() == 2 && plays.get(0).moves().equals(plays.get(1).moves())) {
            for (int step = 1; step < plays.get(0).grids().size(); step++) {
                if (!Play.areEqual(
                        plays.get(0).grids().get(step), plays.get(1).grids().get(step))) {
                    return step;
                }
            }
        }
        return 0;
    }

    private static List<Integer> marks(Part.Panel panel) {
        int size = panel.cells().length;
        return IntStream.range(0, size * size)
                .filter(cell -> panel.isMarked(cell / size, cell % size))
                .boxed()
                .toList();
    }

    private static Map<String, Object> part(Part part) {
        if (part instanceof Part.Panels row) {
            return Map.of(
                    "panels",
                    row.panels().stream()
                            .map(panel -> List.of(panel.caption(), numbers(panel.cells()), marks(panel)))
                            .toList());
        }
        if (part instanceof Part.Source source) {
            return Map.of(
                    "source",
                    IntStream.rangeClosed(source.first(), source.last())
                            .mapToObj(line -> List.of(
                                    line,
                                    Messages.printable(source.lines().get(line - 1)),
                                    source.marked().contains(line)))
                            .toList());
        }
        if (part instanceof Part.Items list) {
            return Map.of(
                    list.isNumbered() ? "faults" : "checks",
                    list.items().stream()
                            .map(item -> List.of(item.label(), item.text(), item.detail(), item.tone()))
                            .toList());
        }
        if (part instanceof Part.Verbatim verbatim) {
            return Map.of("verbatim", verbatim.text());
        }
        if (part instanceof Part.Diff diff) {
            return Map.of("diff", Messages.printable(diff.text().stripTrailing()));
        }
        return part instanceof Part.Input input
                ? Map.of("input", input.text())
                : Map.of("words", ((Part.Words) part).text());
    }

    /** A grid as JSON takes it. */
    public static List<List<Long>> numbers(long[][] grid) {
        return Arrays.stream(grid)
                .map(row -> Arrays.stream(row).boxed().toList())
                .toList();
    }

    private Map<String, Object> play(Play play) {
        Tracks tracks = new Tracks(play);
        List<Object> frames = new ArrayList<>();
        for (List<Tracks.Tile> tiles : tracks.frames) {
            String move = frames.isEmpty()
                    ? "start"
                    : play.moves().get(frames.size() - 1).toString();
            frames.add(List.of(
                    move,
                    messages.get("move." + move),
                    tiles.stream()
                            .map(tile -> List.of(
                                    tile.id(),
                                    tile.row(),
                                    tile.column(),
                                    tile.value(),
                                    tile.state().name().toLowerCase(Locale.ROOT)))
                            .toList()));
        }
        return new TreeMap<>(Map.of(
                "caption",
                play.caption(),
                "size",
                play.grids().get(0).length,
                "winners",
                plays.size() == 1 ? tracks.winners() : List.of(),
                "frames",
                frames));
    }
}
