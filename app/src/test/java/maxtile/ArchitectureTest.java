package maxtile;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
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
        "messages, messages",
        "mistakes, board solver",
        "replay, board messages",
        "check, board solver mistakes messages"
    })
    void importsPointOneWay(String importer, String allowed) {
        List<String> forbidden =
                new ArrayList<>(List.of("board solver text messages mistakes replay check cli".split(" ")));
        forbidden.removeAll(List.of((importer + " " + allowed).split(" ")));
        noClasses()
                .that()
                .resideInAPackage("maxtile." + importer)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        forbidden.stream().map(name -> "maxtile." + name).toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandLinePrints() {
        noClasses()
                .that()
                .resideOutsideOfPackage("maxtile.cli")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }
}
