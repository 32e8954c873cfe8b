package maxtile.edits;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import maxtile.source.Dialect;
import maxtile.source.Names;
import maxtile.source.Range;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Edits by which a search goes all four ways. */
final class DirectionEdits {
    private DirectionEdits() {}

    static void playAll(EditSite site) {
        if (site.at.is("for") && site.at.descendants().stream().anyMatch(step -> recurses(site, step))) {
            countToFour(site);
        } else if (site.isSimpleStep() && recurses(site, site.at)) {
            addFourthCall(site);
        }
    }

    /** One scan of the cells serves every direction, so two of them start at the wrong end. */
    static void scanFromTheWall(EditSite site) {
        List<Statement> loops = Stream.concat(
                        Stream.of(site.at), site.at.children.stream().limit(1))
                .filter(loop -> site.tokens.text(loop.head()).matches("for \\w+ in" + " range\\(\\w+\\)"))
                .toList();
        for (Names.Variable way : loops.size() == 2 ? site.visible.values() : List.<Names.Variable>of()) {
            if (way.declaration() == site.at.owner()
                    && way.isNumber()
                    && !site.sizes().contains(way.name())) {
                for (String two : List.of("0, 1", "0, 2", "0, 3", "1, 2", "1, 3", "2, 3")) {
                    List<Splice> splices = loops.stream()
                            .map(loop -> new Range(loop.first + 3, loop.head().last()))
                            .map(range -> site.writer.replace(
                                    range,
                                    "(reversed(" + site.tokens.text(range) + ") if " + way.name() + " in (" + two
                                            + ") else " + site.tokens.text(range) + ")"))
                            .toList();
                    site.add(two, 0, way.name(), two, splices);
                }
            }
        }
    }

    private static boolean recurses(EditSite site, Statement step) {
        return site.code.calls().madeBy(step).contains(step.owner());
    }

    private static void countToFour(EditSite site) {
        Range head = site.at.head();
        int in = site.tokens.find(head.first(), head.last(), "in");
        if (site.dialect == Dialect.PYTHON && in < head.last()) {
            for (String numbers : List.of("range(4)", "range(1, 5)")) {
                site.replace(new Range(in + 1, head.last()), numbers, 0);
            }
        }
    }

    /**
     * Three calls that differ in one word. The fourth has the next number, the other sign, or a function never called.
     */
    private static void addFourthCall(EditSite site) {
        Tokens tokens = site.tokens;
        List<Statement> calls =
                site.at.siblings().stream().filter(step -> recurses(site, step)).toList();
        if (calls.size() != 3) {
            return;
        }
        String call = site.writer.copy(site.at);
        Set<String> fourths = new LinkedHashSet<>(List.of(call.replaceFirst("([(,]\\s*)-1\\b", "$11")));
        // Or each is the same call, after a turn of the board.
        site.at
                .sibling(-1)
                .filter(turn -> !calls.contains(turn))
                .ifPresent(turn -> fourths.add(site.writer.copy(turn) + "\n" + call));
        for (int at : site.own) {
            String word = tokens.word(at);
            Stream<String> others = tokens.number(at) >= 0
                    ? Stream.of(Integer.toString(tokens.number(at) + 1))
                    : site.code.statements.stream()
                            .filter(function -> site.code.calls().to(function).isEmpty())
                            .map(site.code.calls()::nameOf);
            if (calls.stream().filter(other -> tokens.has(other.range(), word)).count() == 1) {
                others.filter(other -> !other.isEmpty()).forEach(other -> fourths.add(call.replace(word, other)));
            }
        }
        calls.forEach(other -> fourths.remove(site.writer.copy(other)));
        fourths.forEach(text -> site.add(text, 0, "", text, site.writer.insertAfter(calls.get(2), text)));
    }
}
