package maxtile.explain;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import maxtile.mend.Fix;
import maxtile.mend.Leads;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Several mistakes can give the same answers. The program's text, or its fix, often tells them apart. */
final class Rivals {
    private Rivals() {}

    static List<Finding> allowedBy(Code code, List<Finding> findings) {
        return keep(findings, name -> switch (name) {
            case "cut-too-eager" -> hasCut(code);
            case "boxed-equality" -> code.dialect == Dialect.JAVA;
            default -> true;
        });
    }

    static List<Finding> allowedBy(Fix fix, Code code, List<Finding> findings) {
        return keep(
                findings,
                name -> fix.repairs().stream().anyMatch(repair -> switch (name) {
                    case "cut-too-eager" -> isInCut(code, repair);
                    case "wrong-move-count" -> !isInCut(code, repair);
                    default -> Leads.isUsualCure(name, repair.kind());
                }));
    }

    /** If it would leave no name, the test tells them no further apart. */
    private static List<Finding> keep(List<Finding> findings, Predicate<String> isPossible) {
        List<Finding> kept = findings.stream()
                .filter(finding -> !(finding instanceof Finding.Mistake mistake) || isPossible.test(mistake.name()))
                .toList();
        return Finding.among(kept, Finding.Mistake.class).findAny().isPresent() ? kept : findings;
    }

    private static boolean hasCut(Code code) {
        return code.calls().reachable().stream().anyMatch(statement -> isCut(code, statement));
    }

    private static boolean isInCut(Code code, Fix.Repair repair) {
        return code.statements.stream()
                .anyMatch(statement -> repair.lines().contains(code.line(statement)) && isCut(code, statement));
    }

    /** A bound on doubling takes a power, or a shift by more than one place. */
    private static boolean isCut(Code code, Statement statement) {
        Tokens tokens = code.tokens;
        boolean isStream = tokens.has(statement.head(), "cout", "std::cout", "cin", "std::cin");
        return Arrays.stream(statement.ownTokens())
                .anyMatch(at -> tokens.is(at, "pow", "std::pow", "**")
                        || (tokens.is(at, "<<", ">>") && !isStream && tokens.number(at + 1) < 0));
    }
}
