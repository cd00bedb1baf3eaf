package solve;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** The import rules of docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses CODE = new ClassFileImporter().importPath("target/classes");
  private static final List<String> PROBLEMS =
      List.of("solve.cops", "solve.juggernaut", "solve.surveil");

  private static void mayUse(String user, String... others) {
    String allowed = user + " java.. javax.. org.jspecify.. " + String.join(" ", others);
    classes()
        .that()
        .resideInAPackage(user)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed.strip().split(" "))
        .check(CODE);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("solve.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void sharedCodeKnowsNoProblemAndOnlyTheCommandsKnowPicocli() {
    mayUse("solve", "solve.cli");
    mayUse("solve.text");
    mayUse("solve.judge", "solve.text");
    mayUse("solve.juggernaut.tour");
  }

  @ParameterizedTest
  @FieldSource("PROBLEMS")
  void aProblemsImportsPointInward(String library) {
    mayUse(library, library + ".tour");
    mayUse(library + ".io", library, "solve.text");
    mayUse(library + ".cases", library, library + ".io");
    noClasses()
        .that()
        .resideInAnyPackage(library, library + ".tour")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io..", "java.nio..")
        .check(CODE);
  }

  @Test
  void onlyMainExits() {
    noClasses()
        .that()
        .doNotHaveSimpleName("Main")
        .should()
        .callMethod(System.class, "exit", int.class)
        .check(CODE);
  }

  @Test
  void everyOtherPackageSaysThatItIsInternal() {
    for (JavaClass type : CODE) {
      String info =
          Samples.read(
              "src/main/java/" + type.getPackageName().replace('.', '/') + "/package-info.java");
      assertTrue(
          PROBLEMS.contains(type.getPackageName()) != info.contains("Internal:"),
          type.getPackageName());
    }
  }

  /** A public type of the library is promised for good, so adding one should be a decision. */
  @ParameterizedTest
  @CsvSource({
    "solve.cops, Chase CityMap CopStrategy CopsSolver Grade Outcome Robber Rules",
    "solve.juggernaut, Cell Field JuggernautSolver Outcome SearchMonitor",
    "solve.surveil, Cell Corridor Outcome SightLine SurveilSolver"
  })
  void theLibraryIsSmall(String library, String types) {
    assertEquals(
        types,
        CODE.getPackage(library).getClasses().stream()
            .filter(
                type ->
                    type.isTopLevelClass()
                        && !type.isArray()
                        && type.getModifiers().contains(JavaModifier.PUBLIC))
            .map(JavaClass::getSimpleName)
            .sorted()
            .collect(Collectors.joining(" ")));
  }
}
