package maxtile.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import maxtile.board.Board;
import org.jspecify.annotations.Nullable;

/** A {@link Recorder}'s text, read: the program's calls and lines in order, each with the grids as they then stood. */
final class Trace {
    /** The line is 0 where a call begins or returns. Events share one array of grids until a grid changes. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Event(Call call, int line, @Nullable Grid[] grids) {}

    /** More grids than this are the contents of a queue or a cache, not variables. */
    private static final int MOST_PLACES = 96;

    final Grid input;
    final List<Call> calls = new ArrayList<>();

    /** The shape of every grid that any place held. */
    final Set<Grid> shapes = new LinkedHashSet<>();

    /** Whether it reaches the program's end. */
    boolean complete;

    /** See {@link Layout#leaks}. */
    final boolean leaks;

    private final List<Event> events = new ArrayList<>();
    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final Map<String, Map<String, Integer>> placesByFunction = new HashMap<>();
    private @Nullable Grid[] grids = new Grid[0];
    private Call current = new Call("", null, 0, 0);

    /** One string for each name, so that comparing them is quick. */
    private final Map<String, String> functions = new HashMap<>();

    Trace(Board board, String recording, Grid.Pool pool) {
        input = pool.of(board.toArray());
        Layout layout = new Layout(input, pool);
        // A line with no end was cut short.
        for (int start = 0, end; (end = recording.indexOf('\n', start)) >= 0; start = end + 1) {
            String rest = recording.substring(Math.min(start + 2, end), end);
            switch (recording.charAt(start)) {
                case 'g' -> setGrid(rest, layout);
                case 'c' -> enter(rest);
                case 'l' -> addLine(rest);
                case 'r' -> leave();
                default -> complete = recording.charAt(start) == 'e';
            }
        }
        leaks = layout.leaks();
    }

    private void setGrid(String record, Layout layout) {
        int space = record.indexOf(' ');
        if (space < 0) {
            return;
        }
        String name = record.substring(0, space);
        Grid grid = layout.gridIn(name.contains(":") ? name + "@" + current.start : name, record.substring(space + 1));
        if (grid != null && (places.size() < MOST_PLACES || places.containsKey(name))) {
            int place = places.computeIfAbsent(name, added -> places.size());
            shapes.add(grid.shape());
            grids = Arrays.copyOf(grids, places.size());
            grids[place] = grid;
        }
    }

    private void enter(String record) {
        int site = current.lastLine < 0 ? 0 : line(current.lastLine);
        current = new Call(functions.computeIfAbsent(record, name -> name), current, site, events.size());
        calls.add(current);
        events.add(new Event(current, 0, grids));
    }

    private void addLine(String number) {
        current.lastLine = events.size();
        events.add(new Event(current, Integer.parseInt(number), grids));
    }

    private void leave() {
        current.end = events.size();
        events.add(new Event(current, 0, grids));
        current = current.caller == null ? current : current.caller;
    }

    boolean holdsInput() {
        return shapes.contains(input.shape());
    }

    int length() {
        return events.size();
    }

    int line(int event) {
        return events.get(event).line();
    }

    Call call(int event) {
        return events.get(event).call();
    }

    /** The places that the running function can see: its own, named without its name, and the global ones. */
    Map<String, Integer> variables(int event) {
        return placesByFunction.computeIfAbsent(call(event).function, this::placesOf);
    }

    /** What the variable held at the event, as the function that was then running saw it. */
    @Nullable
    Grid grid(int event, String variable) {
        Integer place = variables(event).get(variable);
        @Nullable Grid[] held = events.get(event).grids();
        return place == null || place >= held.length ? null : held[place];
    }

    /** Every grid that the function which was running at the event could see. */
    List<Grid> grids(int event) {
        List<Grid> seen = new ArrayList<>();
        @Nullable Grid[] held = events.get(event).grids();
        for (int place : variables(event).values()) {
            Grid grid = place < held.length ? held[place] : null;
            if (grid != null) {
                seen.add(grid);
            }
        }
        return seen;
    }

    private Map<String, Integer> placesOf(String function) {
        Map<String, Integer> visible = new LinkedHashMap<>();
        places.forEach((name, place) -> {
            if (name.startsWith(function + ":")) {
                visible.put(name.substring(function.length() + 1), place);
            } else if (!name.contains(":")) {
                visible.putIfAbsent(name, place);
            }
        });
        return visible;
    }
}
