package maxtile.parts;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Statement;

/**
 * A stretch of a program that moves or turns the whole board.
 *
 * @param core siblings that take one board and leave the next
 * @param results the expressions that give the next board, where the core does not store it
 * @param home the widest branch or function that does nothing else, or else the core
 * @param helpers the functions that it calls for a line, a cell or a slide
 */
public record Block(List<Statement> core, List<Range> results, Range home, List<Statement> helpers, boolean turns) {
    public Statement first() {
        return core.get(0);
    }

    public Statement last() {
        return core.get(core.size() - 1);
    }

    public Range range() {
        return new Range(first().first, last().last());
    }

    List<Statement> statements() {
        return core.stream()
                .flatMap(statement -> statement.withDescendants().stream())
                .toList();
    }

    /** The lines that its verdict is of. A turn beside the core was not judged with it, and changes its direction. */
    public Range judged(Code code) {
        Idioms idioms = new Idioms(code);
        boolean isTurnedBeside = code.calls().reachable().stream()
                .filter(step -> step.kind == Statement.Kind.SIMPLE && home.contains(step.first) && !runs(step.first))
                .anyMatch(step ->
                        idioms.turns(step) || code.calls().under(step).stream().anyMatch(idioms::turns));
        return isTurnedBeside && !turns ? range() : home;
    }

    /** Whether nothing beside its core could do a part of the move, as a call before its loops may. */
    public boolean standsAlone(Code code) {
        Idioms idioms = new Idioms(code);
        return Stream.of(first().sibling(-1), last().sibling(1))
                .flatMap(Optional::stream)
                .noneMatch(step -> home.contains(step.first)
                        && (idioms.slides(step) || !code.calls().under(step).isEmpty()));
    }

    /** Those of its core, and then of its helpers. */
    IntStream tokens() {
        return IntStream.concat(
                range().tokens(),
                helpers.stream().flatMapToInt(helper -> helper.range().tokens()));
    }

    /** Whether that token is in the core, or in a helper. */
    public boolean runs(int token) {
        return range().contains(token)
                || helpers.stream().anyMatch(helper -> helper.range().contains(token));
    }
}
