package maxtile;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("maxtile");

    @ParameterizedTest
    @CsvSource({
        "board, board",
        "solver, board",
        "text, board",
        "messages, board",
        "contest, board solver messages",
        "mistakes, board solver",
        "suite, board solver messages contest mistakes",
        "replay, board solver messages",
        "watch, board solver messages contest suite",
        "diagnosis, board solver messages contest mistakes suite watch trial source",
        "source, source",
        "instrument, source",
        "fence, source",
        "building, messages source",
        "edits, source",
        "trial, board solver contest suite replay source edits",
        "parts, board solver messages contest mistakes suite replay source edits trial",
        "mend, board solver contest source edits trial parts",
        "explain, board solver messages contest mistakes suite replay watch diagnosis source edits mend",
        "check, board solver messages contest suite watch diagnosis source fence building trial parts mend explain",
        "report, board solver messages contest mistakes replay watch diagnosis source edits parts mend explain check",
        "errors, messages",
        "export, board solver messages contest suite",
        "process, contest errors",
        "toolchain, board messages contest watch diagnosis source instrument fence building trial errors process"
    })
    void importsPointOneWay(String importer, String allowed) {
        String[] packages =
                (importer + " " + allowed).replaceAll("\\w+", "maxtile.$0..").split(" ");
        noClasses()
                .that()
                .resideInAPackage(packages[0])
                .should()
                .dependOnClassesThat(resideInAPackage("maxtile..")
                        .and(resideOutsideOfPackages(packages))
                        .and(resideOutsideOfPackages("maxtile.shaded..")))
                .check(CLASSES);
    }

    @Test
    void theCheckerHasNoProcessFileThreadOrClock() {
        noClasses()
                .that()
                .resideInAnyPackage(("contest suite mistakes diagnosis watch report replay messages "
                                + "source instrument fence building edits trial parts mend explain check")
                        .replaceAll("\\w+", "maxtile.$0")
                        .split(" "))
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(lang\\.(Process|Thread|Runtime$)|io\\.File|nio\\.file|net"
                        + "|util\\.(concurrent|Date|Timer)|time\\.(?!Duration)).*")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CLASSES);
    }

    @Test
    void whatTheSiteRunsAvoidsWhatTeaVmGetsWrong() {
        noClasses()
                .that()
                .resideOutsideOfPackages("maxtile.cli", "maxtile.process", "maxtile.toolchain..", "maxtile.shaded..")
                .should()
                .callMethod(String.class, "isBlank")
                .orShould()
                .callMethod(Random.class, "nextInt", int.class)
                .because("there only a space is blank, and a seed gives other numbers")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandLinePrints() {
        noClasses()
                .that()
                .resideOutsideOfPackages("maxtile.cli", "maxtile.toolchain.guest", "maxtile.shaded..")
                .and()
                .doNotHaveSimpleName("StoredSuite")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }
}
