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
        "suite, board solver messages contest mistakes replay",
        "replay, board solver messages",
        "source, source",
        "fence, source",
        "building, messages source",
        "edits, source",
        "trial, board solver contest suite replay source edits",
        "parts, board solver messages contest mistakes suite replay source edits trial",
        "watch, board solver messages contest suite source edits parts",
        "diagnosis, board solver messages contest mistakes suite source building trial parts watch",
        "prove, board solver messages contest source edits trial",
        "mend, board solver messages contest source edits trial parts watch prove",
        "explain, board solver messages contest mistakes suite replay source edits trial"
                + " parts watch diagnosis prove mend",
        "check, board solver messages contest suite source fence building edits trial parts"
                + " watch diagnosis prove mend explain",
        "report, board solver messages contest mistakes replay source edits parts watch"
                + " diagnosis prove mend explain check",
        "errors, messages",
        "export, board solver messages contest suite",
        "process, contest errors",
        "toolchain, board messages contest source fence building trial watch diagnosis errors process",
        "roster, board solver messages contest source errors toolchain"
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
                                + "source fence building edits trial parts prove mend explain check")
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
