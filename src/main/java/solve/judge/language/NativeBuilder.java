package solve.judge.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import solve.judge.Program;
import solve.judge.process.Run;
import solve.view.Words;

/**
 * Builds C and C++. Compiling and linking are two steps, so the object file can tell what the
 * source defines.
 *
 * @param dialect the compiler's name for the language
 * @param standards those to try, in order
 */
record NativeBuilder(Tool compiler, String dialect, List<String> standards)
    implements Language.Builder {
  /** Where a driver has the real main, a macro gives hers this name. */
  static final String OWN_MAIN = "solve_unused_main";

  private static final String OBJECT = "solution.o";
  private static final String INCLUDED = "solution.d";
  private static final String SANITIZERS = " -g -fsanitize=address,undefined";
  private static final int MOST_WARNINGS = 5;

  /** On ARM, char is unsigned, and a product and a sum would be rounded once. */
  private static final List<String> AS_ON_X86 = List.of("-fsigned-char", "-ffp-contract=off");

  /**
   * GCC 11 only warns of these, and newer compilers refuse them. The first option is for GCC 14 on.
   * Older ones warn of it, so warnings are off.
   */
  private static final List<String> OLD_C =
      List.of(
          "-fpermissive",
          "-w",
          "-Wno-error=implicit-function-declaration",
          "-Wno-error=implicit-int",
          "-Wno-error=int-conversion",
          "-Wno-error=incompatible-pointer-types");

  @Override
  public List<String> tool() {
    return compiler.words();
  }

  @Override
  public Program build(Build build) throws InterruptedException, CompileException {
    build.driver();
    if (!build.source.partners().isEmpty()) {
      build.copy(build.source.others(NativeBuilder::canBeIncluded));
    }
    ObjectFile object =
        build.aloneFirst(
            NativeBuilder::canBeIncluded,
            () -> {
              ObjectFile own = compile(build, build.file(), OBJECT);
              new Linker(build, own).link();
              return own;
            });
    List<String> command = List.of(build.output(Linker.PROGRAM));
    Launcher launcher = (work, feed, limits) -> build.run(work, "", command, feed, limits);
    LocalFiles localFiles =
        new LocalFiles(launcher, LocalFiles.namesIn(build.scratch.head(OBJECT)));
    String standard = object.standard();
    return build.program(
        launcher,
        (failed, retrial, again) -> {
          List<String> advice = localFiles.on(failed, retrial, again);
          return advice.isEmpty() && failed.failedSilently()
              ? crashAdvice(build, standard, failed, again)
              : advice;
        });
  }

  boolean isCpp() {
    return dialect.equals("c++");
  }

  /** Who may compile a file that is linked with this source. g++ takes C for C++. */
  List<NativeBuilder> buildersOf(Path file) {
    return Language.of(file.toString()).map(Language::builder).orElse(null)
            instanceof NativeBuilder its
        ? (isCpp() && !its.isCpp() ? List.of(its, this) : List.of(its))
        : List.of();
  }

  private static boolean canBeIncluded(String name) {
    return OwnFiles.isHeader(name) || Language.of(name).filter(Language::isLinked).isPresent();
  }

  List<String> options(Build build, String standard) {
    List<String> options =
        new ArrayList<>(List.of("-std=" + standard, "-O2", "-DONLINE_JUDGE", "-DBOJ"));
    options.addAll(AS_ON_X86);
    options.addAll(isCpp() ? List.of() : OLD_C);
    build
        .settings
        .referee()
        .ifPresent(referee -> referee.macros().forEach(name -> options.add("-D" + name)));
    return options;
  }

  /** The compiler with the options that are the same for every student. */
  private List<String> shared(Build build, String standard) {
    List<String> command = compiler.command(options(build, standard));
    build.settings.referee().ifPresent(any -> command.add("-Dmain=" + OWN_MAIN));
    return command;
  }

  private List<String> compiling(Build build, String standard, Path file, String object)
      throws InterruptedException {
    List<String> words = shared(build, standard);
    words.addAll(build.settings.headers().optionsFor(shared(build, standard), build));
    build.settings.referee().ifPresent(any -> words.add("-I" + build.output("driver")));
    // An include in angle brackets looks in her folders last, so no standard header is hidden.
    for (Path folder : OwnFiles.foldersUnder(build.copies())) {
      words.addAll(List.of("-iquote" + folder, "-idirafter" + folder));
    }

    words.addAll(
        List.of("-MD", "-MF", INCLUDED, "-x", dialect, "-c", file.toString(), "-o", object));
    return words;
  }

  /** If no standard will do, the messages are those of the last one that the compiler knows. */
  ObjectFile compile(Build build, Path file, String object)
      throws InterruptedException, CompileException {
    String said = "";
    for (String standard : standards) {
      try {
        build.compile(compiling(build, standard, file, object));
      } catch (CompileException e) {
        String now = String.valueOf(e.getMessage());
        said = said.isEmpty() || !now.contains("-std=" + standard) ? now : said;
        // No standard helps with a missing header or a limit.
        if (now.contains("fatal error") || !now.contains("error")) {
          break;
        }
        continue;
      }
      if (build.scratch.head(INCLUDED).contains(PrecompiledHeaders.HEADER)) {
        build.settings.headers().usedBy(build.source.owner(), shared(build, standard));
      }
      return ObjectFile.read(build, object, this, standard);
    }
    throw new CompileException(hintOn(build, said) + said);
  }

  /** A cause that the compiler's messages do not make plain. */
  private static String hintOn(Build build, String said) {
    if (SourceFile.properName(build.source.file().toString()).endsWith(".C")) {
      return "error: a file that ends in .C is built as C; C++ needs .cpp\n";
    }
    return said.contains("'bits/stdc++.h' file not found")
        ? "error: only GCC has bits/stdc++.h: include the standard headers, or name a GCC in $CXX\n"
        : "";
  }

  private List<String> crashAdvice(Build build, String standard, Run failed, String again)
      throws InterruptedException {
    List<String> command = compiling(build, standard, build.file(), OBJECT);
    command.remove("-w");
    command.addAll(
        List.of("-Wall", "-Wextra", "-Wno-sign-compare", "-Wno-unused", "-Wno-unused-parameter"));
    Stream<String> warnings =
        build
            .withOriginalPaths(build.tryTool(command).map(Run::errors).orElse(""))
            .lines()
            .filter(line -> line.contains("warning: ") && !line.contains("-fpermissive"))
            .limit(MOST_WARNINGS)
            .map(line -> "compiler: " + line);
    String sanitized =
        compiler.variable()
            + "="
            + Words.shellQuoted(String.join(" ", compiler.words()) + SANITIZERS);
    String advice =
        failed.wasSignalled()
            ? "a sanitizer may find the line: " + sanitized + " " + again
            : "a judge wants the exit status 0, so main must return 0";
    return Stream.concat(warnings, Stream.of(advice)).toList();
  }
}
