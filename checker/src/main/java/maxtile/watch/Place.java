package maxtile.watch;

/** A line of the program's source, counted from 1, and its function, which is empty if it has none or is not known. */
public record Place(String function, int line) {
    public Place {
        // Recorders mark lambdas, comprehensions and the top level so, and tell namesakes apart after an "@".
        function = function.startsWith("<") ? "" : function.replaceAll("@.*", "");
    }
}
