package maxtile.edits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import maxtile.source.Code;
import maxtile.source.Statement;

/** Every edit that may be tried on a program. */
public final class Edits {
    private Edits() {}

    /** The cheapest first. No two give the same text, and none is in a function that nothing calls. */
    public static List<Edit> of(Code code) {

        List<Edit> edits = new ArrayList<>();
        for (Statement statement : code.calls().reachable()) {
            boolean isDefine = code.tokens.is(statement.first + 1, "define");
            if ((statement.kind != Statement.Kind.MARK || isDefine)
                    && !code.tokens.is(statement.first, "import", "from", "package", "using", "typedef")) {
                EditSite site = new EditSite(code, statement, edits);
                for (EditKind kind : EditKind.values()) {
                    site.propose(kind);
                }
            }
        }
        edits.addAll(Twins.combine(code, edits));
        edits.sort(Comparator.comparingInt(Edit::cost));
        Set<List<Splice>> seen = new HashSet<>();
        return edits.stream().filter(edit -> seen.add(edit.splices())).toList();
    }
}
