package solve.judge.language;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.process.Limits;

/**
 * A programming language that solve can build and run, and the table of all such languages.
 *
 * @param endings the file name extensions of the language's sources, each with its dot
 * @param knownGood a program that prints 1, by which the tools are tested
 */
public record Language(
    String title, List<String> endings, Allowance allowance, Builder builder, String knownGood) {
  private static final Allowance NATIVE = new Allowance(1, 0, 1);
  private static final Allowance JVM = new Allowance(2, 1, 2);
  private static final Allowance SCRIPT = new Allowance(3, 2, 2);

  private static final List<Language> ALL =
      List.of(
          new Language(
              "C++",
              List.of(".cpp", ".cc", ".cxx", ".c++"),
              NATIVE,
              new NativeBuilder(new Tool("g++", "CXX"), "c++", List.of("gnu++17", "gnu++20")),
              "#include <iostream>\nint main() { std::cout << 1; }\n"),
          new Language(
              "C",
              List.of(".c"),
              NATIVE,
              new NativeBuilder(new Tool("gcc", "CC"), "c", List.of("gnu11")),
              "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n"),
          new Language(
              "Java",
              List.of(".java"),
              JVM,
              JvmBuilder.JAVA,
              "class Main { public static void main(String[] a) { System.out.print(1); } }"),
          new Language("Kotlin", List.of(".kt"), JVM, JvmBuilder.KOTLIN, "fun main() = print(1)"),
          new Language("Python", List.of(".py"), SCRIPT, ScriptBuilder.PYTHON, "print(1)"),
          new Language(
              "JavaScript",
              List.of(".js", ".mjs", ".cjs"),
              SCRIPT,
              ScriptBuilder.NODE,
              "console.log(1)"));

  /** Makes programs of the sources of one family of languages. */
  interface Builder {
    /** Returns the command that starts the language's compiler or interpreter. */
    List<String> tool();

    Program build(Build build) throws InterruptedException, CompileException;
  }

  /** The extra time and memory that a language gets beyond the contest's limits. */
  public record Allowance(int timeFactor, int extraSeconds, int memoryFactor) {
    Limits of(Limits contest) {
      return new Limits(
          contest.time().multipliedBy(timeFactor).plusSeconds(extraSeconds),
          contest.memory() * memoryFactor);
    }
  }

  /** Returns the language that a file's extension shows, or empty if solve knows none. */
  public static Optional<Language> of(String file) {
    String name = SourceFile.properName(file).toLowerCase(Locale.ROOT);
    return ALL.stream().filter(row -> row.endings.stream().anyMatch(name::endsWith)).findFirst();
  }

  public static boolean isTitle(String word) {
    return ALL.stream().anyMatch(row -> row.title.equals(word));
  }

  public static String allEndings() {
    return ALL.stream().flatMap(row -> row.endings.stream()).collect(Collectors.joining(" "));
  }

  /** Whether a problem accepts this language. A problem with a referee needs a driver for it. */
  public boolean isTakenBy(Problem<?> problem) {
    return problem.referee().map(referee -> referee.driver(title).isPresent()).orElse(true);
  }

  /** Whether this language is interpreted, so that any source can start without an entry point. */
  public boolean isScript() {
    return builder instanceof ScriptBuilder;
  }

  /** Whether this language's programs run on the JVM, and so may be packed as jars. */
  public boolean isOnJvm() {
    return builder instanceof JvmBuilder;
  }

  /** Whether this language's sources are linked with each other, as those in C and C++ are. */
  boolean isLinked() {
    return builder instanceof NativeBuilder;
  }
}
