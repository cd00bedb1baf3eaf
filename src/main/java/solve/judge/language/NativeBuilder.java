package solve.judge.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import solve.judge.Program;
import solve.judge.process.Host;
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
  private static final String OWN_MAIN = "solve_unused_main";

  private static final String OBJECT = "solution.o";
  private static final String INCLUDED = "solution.d";
  private static final String SANITIZERS = " -g -fsanitize=address,undefined";
  private static final int MOST_WARNINGS = 5;

  /** On Windows the size of the stack is written in the program. */
  private static final String DEEP_STACK = "-Wl,--stack," + (1 << 29);

  /** An object file, and the standard that it was compiled in. */
  private record Compiled(String object, String standard) {}

  @Override
  public List<String> tool() {
    return compiler.words();
  }

  @Override
  public Program build(Build build) throws InterruptedException, CompileException {
    Optional<Path> driver = build.driver();
    Compiled compiled =
        build.aloneFirst(NativeBuilder::canBeIncluded, () -> link(build, driver, compile(build)));
    String object = compiled.object;
    if (object.contains(OWN_MAIN)) {
      build.remarkOnOwnMain();
    }
    List<String> command = List.of(build.output("solution"));
    Launcher launcher = (work, feed, limits) -> build.run(work, "", command, feed, limits);
    LocalFiles localFiles = new LocalFiles(launcher, LocalFiles.namesIn(object));
    return build.program(
        launcher,
        (failed, retrial) -> {
          List<String> advice = localFiles.on(failed, retrial);
          return advice.isEmpty() && failed.failedSilently()
              ? crashAdvice(build, compiled.standard, failed)
              : advice;
        });
  }

  private static boolean canBeIncluded(String name) {
    return OwnFiles.isHeader(name)
        || Language.of(name).filter(other -> other.builder() instanceof NativeBuilder).isPresent();
  }

  private static List<String> options(Build build, String standard) {
    List<String> options =
        new ArrayList<>(List.of("-std=" + standard, "-O2", "-DONLINE_JUDGE", "-DBOJ"));
    build
        .terms
        .referee()
        .ifPresent(referee -> referee.macros().forEach(name -> options.add("-D" + name)));
    return options;
  }

  /** The compiler with the options that are the same for every student. */
  private List<String> shared(Build build, String standard) {
    List<String> command = compiler.command(options(build, standard));
    build.terms.referee().ifPresent(any -> command.add("-Dmain=" + OWN_MAIN));
    return command;
  }

  private List<String> compiling(Build build, String standard, String... more)
      throws InterruptedException {
    List<String> words = shared(build, standard);
    words.addAll(build.terms.headers().optionsFor(shared(build, standard), build));
    build.terms.referee().ifPresent(any -> words.add("-I" + build.output("driver")));
    // An include in angle brackets looks in her folders last, so no standard header is hidden.
    for (Path folder : OwnFiles.foldersUnder(build.copies())) {
      words.addAll(List.of("-iquote" + folder, "-idirafter" + folder));
    }
    words.addAll(List.of(more));
    words.addAll(List.of("-MD", "-MF", INCLUDED, "-c", build.file().toString(), "-o", OBJECT));
    return words;
  }

  /** If no standard will do, the messages are those of the one that found the fewest errors. */
  private Compiled compile(Build build) throws InterruptedException, CompileException {
    String said = "";
    for (String standard : standards) {
      try {
        build.compile(compiling(build, standard));
        if (build.scratch.head(INCLUDED).contains(PrecompiledHeaders.HEADER)) {
          build.terms.headers().usedBy(build.source.owner(), shared(build, standard));
        }
        return new Compiled(build.scratch.head(OBJECT), standard);
      } catch (CompileException e) {
        String now = String.valueOf(e.getMessage());
        boolean knowsStandard = !now.contains("-std=" + standard);
        said = said.isEmpty() || (knowsStandard && errorsIn(now) < errorsIn(said)) ? now : said;
        // No standard helps with a missing header or a limit. The user's own wins over them all.
        if (now.contains("fatal error")
            || errorsIn(now) == 0
            || !shared(build, standard).contains("-std=" + standard)) {
          break;
        }
      }
    }
    throw new CompileException(hintOn(build, said) + said);
  }

  private static long errorsIn(String messages) {
    return messages.lines().filter(line -> line.contains("error")).count();
  }

  /** The driver comes first, so that its initialiser runs before hers. */
  private Compiled link(Build build, Optional<Path> driver, Compiled compiled)
      throws InterruptedException, CompileException {
    List<String> words = options(build, compiled.standard);
    words.addAll(Host.THIS == Host.WINDOWS ? List.of(DEEP_STACK) : List.of());
    driver.ifPresent(file -> words.addAll(List.of("-x", dialect, file.toString(), "-x", "none")));
    words.addAll(List.of(OBJECT, "-o", "solution", "-lm"));
    try {
      build.compile(compiler.command(words));
      return compiled;
    } catch (CompileException e) {
      // An object file lists the name of each function that it exports.
      throw build.entryPoints().stream().allMatch(compiled.object::contains)
          ? new CompileException(
              "error: it does not link; as on a judge, no other source is linked\n"
                  + e.getMessage())
          : build.noProgram();
    }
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

  private List<String> crashAdvice(Build build, String standard, Run failed)
      throws InterruptedException {
    Stream<String> warnings =
        build
            .runTool(
                compiling(
                    build,
                    standard,
                    "-Wall",
                    "-Wextra",
                    "-Wno-sign-compare",
                    "-Wno-unused",
                    "-Wno-unused-parameter"))
            .errors()
            .lines()
            .filter(line -> line.contains("warning: "))
            .limit(MOST_WARNINGS)
            .map(line -> "compiler: " + line);
    String sanitized =
        compiler.variable()
            + "="
            + Words.shellQuoted(String.join(" ", compiler.words()) + SANITIZERS);
    String advice =
        failed.wasSignalled()
            ? "a sanitizer may find the line: " + sanitized + " " + build.terms.command()
            : "a judge wants the exit status 0, so main must return 0";
    return Stream.concat(warnings, Stream.of(advice)).toList();
  }
}
