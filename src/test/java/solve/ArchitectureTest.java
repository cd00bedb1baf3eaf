package solve;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The import rules of docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(file -> !file.contains("module-info"))
          .importPath("target/classes");

  /** A problem is a package that has a command of its own. */
  private static final List<String> PROBLEMS =
      CODE.getPackage("solve").getSubpackages().stream()
          .filter(folder -> folder.containsPackage("cli"))
          .map(folder -> folder.getName())
          .toList();

  private static final Set<String> EXPORTED =
      ModuleFinder.of(Path.of("target/classes"))
          .find("solve")
          .orElseThrow()
          .descriptor()
          .exports()
          .stream()
          .map(exports -> exports.source())
          .collect(Collectors.toSet());

  private static final String SHARED = "solve.input solve.view solve.console solve.certificate";

  private static void mayUse(String user, String... others) {
    String allowed =
        user + " java.. javax.. org.w3c.dom org.jspecify.. " + String.join(" ", others);
    classes()
        .that()
        .resideInAPackage(user)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed.strip().split(" "))
        .check(CODE);
  }

  private static String engines(String library) {
    return ".tour.. .bits .retrograde .team".replaceAll("(^| )", "$1" + library);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("solve.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void sharedCodeKnowsNoProblemAndOnlyTheCommandsKnowPicocli() {
    mayUse("solve.view");
    mayUse("solve.console", "solve.view com.sun.jna");
    mayUse("solve.judge..", SHARED, "de.siegmar.fastcsv.. com.sun.source.. com.sun.jna");
    mayUse("solve.input", "solve.view");
    mayUse("solve.cli", SHARED, "solve.judge..", "picocli");
    mayUse("solve.certificate", "solve.input");
  }

  @Test
  void theCommandsMeetOnlyInTheEngine() {
    String engine = "solve.judge solve.judge.process";
    mayUse("solve.judge.process", SHARED, "com.sun.jna");
    mayUse("solve.judge", SHARED, engine);
    mayUse("solve.judge.language", SHARED, engine, "com.sun.source..");
    mayUse("solve.judge.cases", SHARED, engine);
    mayUse("solve.judge.check", SHARED, engine, "solve.judge.cases");
    mayUse("solve.judge.stress", SHARED, engine, "solve.judge.cases");
    mayUse("solve.judge.students", SHARED, engine, "solve.judge.cases solve.judge.language");
    mayUse(
        "solve.judge.score",
        SHARED,
        engine,
        "solve.judge.students solve.judge.cases solve.judge.language");
    mayUse(
        "solve.judge.marks",
        SHARED,
        engine,
        "solve.judge.score solve.judge.students solve.judge.cases solve.judge.language de.siegmar.fastcsv..");
  }

  @Test
  void theSolversEnginesKnowNoLibrary() {
    mayUse("solve.cops.bits");
    mayUse("solve.cops.retrograde", "solve.cops.bits");
    mayUse("solve.cops.team", "solve.cops.bits solve.cops.retrograde");
    mayUse("solve.juggernaut.tour..");
    mayUse("solve.juggernaut.tour.graph");
    mayUse("solve.juggernaut.tour.lp");
    mayUse("solve.juggernaut.tour.cuts", "solve.juggernaut.tour.graph");
    mayUse("solve.juggernaut.tour.heuristic", "solve.juggernaut.tour.graph");
  }

  @Test
  void aCheckerKnowsTheInputAndTheReaderButNoSolver() {
    classes()
        .that()
        .resideInAPackage("solve.*.proof")
        .and()
        .haveNameNotMatching(".*Prover(\\$.*)?")
        .should()
        .onlyDependOnClassesThat()
        .haveNameMatching(
            "(\\[+L)?(java\\..*|org\\.jspecify\\..*|solve\\.\\w+\\.(proof\\.(?!\\w+Prover).*"
                + "|ProofReader|Rejection|InputException|CityMap|Rules|Field|Cell|Corridor.*));?|\\[+[A-Z]")
        .check(CODE);
  }

  @ParameterizedTest
  @FieldSource("PROBLEMS")
  void aProblemsImportsPointInward(String library) {
    mayUse(library, engines(library), "solve.packed");
    mayUse(library + ".io", library, "solve.input solve.view");
    mayUse(library + ".cli", library + "..", SHARED, "solve.cli solve.judge.. picocli");
    mayUse(library + ".cases", library, library + ".io", "solve.view");
    noClasses()
        .that()
        .resideInAnyPackage((library + " " + engines(library)).split(" "))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io..", "java.nio..")
        .check(CODE);
  }

  @ParameterizedTest
  @FieldSource("PROBLEMS")
  void algorithmsNameNoOption(String library) {
    Pattern option = Pattern.compile("SOLVE_[A-Z]|-Xmx|\"[^\"\n]*--[a-z]{2}[^\"\n]*\"");
    for (JavaClass type :
        CODE.that(resideInAnyPackage((library + " " + engines(library)).split(" ")))) {
      if (type.isTopLevelClass()) {
        String source = "src/main/java/" + type.getName().replace('.', '/') + ".java";
        assertFalse(option.matcher(Samples.read(source)).find(), source);
      }
    }
  }

  @Test
  void onlyAMainMethodExits() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(Main|Javac)")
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
          EXPORTED.contains(type.getPackageName()) != info.contains("Internal:"),
          type.getPackageName());
    }
  }
}
