package solve.judge.language;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.judge.Program;
import solve.judge.process.Run;
import solve.view.Words;

/**
 * Builds C and C++. Compiling and linking are two steps, so the object file can tell what the
 * source defines.
 *
 * @param dialect the compiler's name for the language
 * @param standards the language standards to try, in order, such as gnu++17
 */
record NativeBuilder(Tool compiler, String dialect, List<String> standards)
    implements Language.Builder {
  /** The name that a macro gives the student's main when a driver has the real one. */
  static final String OWN_MAIN = "solve_unused_main";

  private static final String INCLUDED = "solution.d";
  private static final String SANITIZERS = " -g -fsanitize=address,undefined";
  private static final int MOST_WARNINGS = 5;

  /** Matches Clang's error for a C global that is named like a library function, such as index. */
  private static final Pattern BUILTIN =
      Pattern.compile("redefinition of '(\\w+)' as different kind");

  /** Matches a line of the option -H: a dot for each level of nesting, and a header's path. */
  private static final Pattern OPENED = Pattern.compile("(?m)^\\.+ (.+)");

  @Override
  public List<String> tool() {
    return compiler.words();
  }

  @Override
  public Program build(Build build) throws InterruptedException, CompileException {
    build.driver();
    ObjectFile object =
        build.amongOthers(NativeBuilder::canBeIncluded, () -> new Linker(build, this).link());
    List<String> command = List.of(build.output(Linker.PROGRAM));
    Launcher launcher = (work, feed, limits) -> build.run(work, "", command, feed, limits);
    LocalFiles localFiles =
        new LocalFiles(launcher, LocalFiles.namesIn(build.scratch.head(object.file().toString())));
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

  /**
   * Returns the builders that may compile a file for linking with this language: the file's own,
   * and for a C file in a C++ program this one too, since g++ compiles C as C++.
   */
  List<NativeBuilder> buildersOf(Path file) {
    return Language.of(file.toString()).map(Language::builder).orElse(null)
            instanceof NativeBuilder its
        ? (isCpp() && !its.isCpp() ? List.of(its, this) : List.of(its))
        : List.of();
  }

  private static boolean canBeIncluded(String name) {
    return OwnFiles.isHeader(name) || Language.of(name).filter(Language::isLinked).isPresent();
  }

  List<String> options(Build build, String standard) throws InterruptedException, CompileException {
    List<String> options =
        new ArrayList<>(List.of("-std=" + standard, "-O2", "-DONLINE_JUDGE", "-DBOJ"));
    options.addAll(Toolchain.of(compiler, build).asGcc12(isCpp()));
    build
        .settings
        .referee()
        .ifPresent(referee -> referee.macros().forEach(name -> options.add("-D" + name)));
    return options;
  }

  /** Returns the compiler's command with the options that are the same for every student. */
  private List<String> shared(Build build, String standard)
      throws InterruptedException, CompileException {
    List<String> command = compiler.command(options(build, standard));
    build.settings.referee().ifPresent(any -> command.add("-Dmain=" + OWN_MAIN));
    return command;
  }

  /** Returns the command that compiles {@code file}, ending in the {@code output} options. */
  private List<String> reading(Build build, String standard, Path file, String... output)
      throws InterruptedException, CompileException {
    List<String> words = shared(build, standard);
    words.addAll(build.settings.headers().optionsFor(shared(build, standard), build));
    build.settings.referee().ifPresent(any -> words.add("-I" + build.output("driver")));
    // An include in angle brackets searches the submission last, so no standard header is hidden.
    for (Path folder :
        OwnFiles.nearestFirst(OwnFiles.foldersUnder(build.copies()), file.resolveSibling(""))) {
      words.addAll(List.of("-iquote" + folder, "-idirafter" + folder));
    }

    words.addAll(List.of("-x", dialect, file.toString()));
    words.addAll(List.of(output));
    return words;
  }

  /**
   * Compiles a file under the first language standard that accepts it. If none does, the result has
   * the messages of the last standard that the compiler knows.
   */
  ObjectCache.Compiled compile(Build build, Path file) throws InterruptedException {
    String object = build.newOutput(".o");
    String said = "";
    for (String standard : standards) {
      try {
        compile(build, reading(build, standard, file, "-MD", "-MF", INCLUDED, "-c", "-o", object));
        if (build.read(INCLUDED).contains(PrecompiledHeaders.HEADER)) {
          build.settings.headers().usedBy(build.source.owner(), shared(build, standard));
        }
        List<String> included = included(build, file, pathsIn(build.read(INCLUDED)));
        ObjectFile made =
            new ObjectFile(
                Path.of(build.output(object)),
                build.nameOf(file),
                included,
                this,
                standard,
                Toolchain.of(compiler, build).symbolsOf(build, object));
        return new ObjectCache.Compiled(Optional.of(made), included, "");
      } catch (CompileException e) {
        String now = String.valueOf(e.getMessage());
        said = said.isEmpty() || !now.contains("-std=" + standard) ? now : said;
        // No standard helps with a missing header or a limit.
        if (now.contains("fatal error") || !now.contains("error")) {
          break;
        }
      }
    }
    boolean hasOthers = OwnFiles.under(build.copies(), Integer.MAX_VALUE).size() > 1;
    Optional<Run> listing =
        hasOthers ? tryReading(build, standards.get(0), file, "-M", "-MG", "-H") : Optional.empty();
    Stream<String> opened = listing.stream().flatMap(NativeBuilder::pathsIn);
    return new ObjectCache.Compiled(Optional.empty(), included(build, file, opened), said);
  }

  /** Runs the compiler, and retries without each built-in function whose name caused an error. */
  private void compile(Build build, List<String> command)
      throws InterruptedException, CompileException {
    try {
      build.compile(command);
    } catch (CompileException e) {
      List<String> options =
          BUILTIN
              .matcher(String.valueOf(e.getMessage()))
              .results()
              .map(name -> "-fno-builtin-" + name.group(1))
              .toList();
      if (options.isEmpty()) {
        throw e;
      }
      command.addAll(options);
      build.compile(command);
    }
  }

  /** Runs the compiler on a source, warnings on, only for its output. Empty if it cannot start. */
  private Optional<Run> tryReading(Build build, String standard, Path file, String... output)
      throws InterruptedException {
    try {
      List<String> command = reading(build, standard, file, output);
      command.remove("-w");
      return build.tryTool(command);
    } catch (CompileException brokenCompiler) {
      return Optional.empty();
    }
  }

  /** Returns the words of a compiler's dependency rule for make, without their escapes. */
  private static Stream<String> pathsIn(String rule) {
    return Stream.of(rule.split("(?<!\\\\)\\s+"))
        .map(word -> word.replaceAll("\\\\([ #])|\\$(\\$)", "$1$2"));
  }

  /** Returns the paths from -M and -H. An old GCC writes no rule after an #error, but obeys -H. */
  private static Stream<String> pathsIn(Run listing) {
    return Stream.concat(
        pathsIn(listing.output()),
        OPENED.matcher(listing.errors()).results().map(line -> line.group(1)));
  }

  /** Returns those of the paths that are the student's files, apart from the source itself. */
  private static List<String> included(Build build, Path source, Stream<String> paths) {
    return paths
        .filter(word -> new File(word).isFile())
        .map(word -> Path.of(word).normalize())
        .filter(path -> path.startsWith(build.copies()) && !path.equals(source))
        .map(build::nameOf)
        .distinct()
        .toList();
  }

  /** Whether the compiler finds a header of this name without the student's files. */
  boolean hasHeader(Build build, String name) throws InterruptedException {
    Path probe = build.scratch.write("probe.h", "#include <" + name + ">\n");
    return build
        .tryTool(
            compiler.command("-I" + build.output("driver"), "-x", dialect, "-M", probe.toString()))
        .filter(Run::succeeded)
        .isPresent();
  }

  /** Whether the standard libraries define a symbol. */
  boolean hasSymbol(Build build, String symbol) throws InterruptedException {
    Path probe =
        build.scratch.write(
            "probe.c", "char %s(void); int main(void) { return %1$s(); }\n".formatted(symbol));
    return build
        .tryTool(
            compiler.command(
                "-w", "-fno-builtin", "-x", "c", probe.toString(), "-o", "probe", "-lm"))
        .filter(Run::succeeded)
        .isPresent();
  }

  /** Returns a cause of a compile error that the compiler's messages do not make plain, or "". */
  String hintOn(Build build, String said) {
    if (SourceFile.properName(build.source.file().toString()).endsWith(".C")) {
      return "error: a file that ends in .C is built as C; C++ needs .cpp";
    }
    return said.contains("'bits/stdc++.h' file not found")
        ? "error: only GCC has bits/stdc++.h: include the standard headers, or name a GCC in $CXX"
        : "";
  }

  private List<String> crashAdvice(Build build, String standard, Run failed, String again)
      throws InterruptedException {
    Optional<Run> wary =
        tryReading(
            build,
            standard,
            build.file(),
            "-c",
            "-o",
            build.newOutput(".o"),
            "-Wall",
            "-Wextra",
            "-Wno-sign-compare",
            "-Wno-unused",
            "-Wno-unused-parameter");
    Stream<String> warnings =
        build
            .withOriginalPaths(wary.map(Run::errors).orElse(""))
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
            ? "a sanitizer may find the line: "
                + (build.isInClass() && !build.usage.files.isEmpty()
                    ? "compile it with" + SANITIZERS
                    : sanitized + " " + again)
            : "a judge wants the exit status 0, so main must return 0";
    return Stream.concat(warnings, Stream.of(advice)).toList();
  }
}
