package solve;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.PackageMatcher;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  private static final Pattern ROW = Pattern.compile("(?m)^\\| `(solve[^`]*)` \\|.*\\|(.*)\\|$");
  private static final Pattern NAME = Pattern.compile("`([^`]+)`");
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "picocli",
          "picocli",
          "JNA",
          "com.sun.jna",
          "FastCSV",
          "de.siegmar.fastcsv..",
          "javac",
          "com.sun.source..");

  private static void mayUse(String user, String... others) {
    String allowed =
        user + " java.. javax.. org.w3c.dom org.jspecify.. " + String.join(" ", others);
    classes()
        .that()
        .resideInAPackage(user)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed.strip().split(" +"))
        .check(CODE);
  }

  private static String engines(String library) {
    return ".tour.. .bits .retrograde .team".replaceAll("(^| )", "$1" + library);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("solve.(**)").should().beFreeOfCycles().check(CODE);
  }

  /** Each row of the table names a folder, and in code font all that it may import. */
  @Test
  void everyFolderImportsOnlyWhatTheTableAllows() {
    Set<String> unlisted = CODE.stream().map(JavaClass::getPackageName).collect(Collectors.toSet());
    for (MatchResult row : ROW.matcher(Samples.read("docs/architecture.md")).results().toList()) {
      for (String problem : row.group(1).contains("PROBLEM") ? PROBLEMS : List.of("")) {
        UnaryOperator<String> packageOf =
            name ->
                LIBRARIES.getOrDefault(
                    name,
                    ("solve." + name)
                        .replace("solve.PROBLEM", problem)
                        .replace("solve.solve", "solve")
                        .replace(".**", ".."));
        String folder = packageOf.apply(row.group(1));
        Stream<String> allowed =
            NAME.matcher(row.group(2)).results().map(name -> packageOf.apply(name.group(1)));
        boolean isOfJudge = folder.startsWith("solve.judge");
        mayUse(
            folder,
            allowed.collect(Collectors.joining(" ")),
            isOfJudge ? "solve.input solve.view solve.console" : "");
        unlisted.removeIf(PackageMatcher.of(folder)::matches);
      }
    }
    assertEquals(Set.of(), unlisted);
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
  void algorithmsReadAndWriteNothing(String library) {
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
