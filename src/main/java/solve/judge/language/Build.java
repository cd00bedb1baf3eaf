package solve.judge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.Text;
import solve.input.UsageException;
import solve.judge.Program;
import solve.judge.Referee;
import solve.judge.process.Execution;
import solve.judge.process.Feed;
import solve.judge.process.Limits;
import solve.judge.process.NotStartedException;
import solve.judge.process.Run;
import solve.judge.process.Scratch;
import solve.view.Printable;
import solve.view.Words;

/** One build of one source: its temporary folder, and the steps that all builders share. */
final class Build {
  private static final Limits COMPILER_LIMITS =
      new Limits(Duration.ofSeconds(30), 2L << 30, 80 << 20);

  /** The bytes of a tool's output to keep: enough for a template-heavy source's symbol table. */
  private static final int OUTPUT_KEPT = 1 << 22;

  /** The subfolder that holds the copies of the student's files, in their original layout. */
  private static final String COPIES = "copies/";

  /** Matches what stands before the name of a header or module that may be missing. */
  private static final String OPTIONAL_LOADING =
      "(__has_include|\\btry\\s*[:{][^}]{0,200}?\\b(import|from|require))\\W{1,9}[\\w./]{0,99}\\b";

  final SourceFile source;
  final BuildSettings settings;
  final Scratch scratch;
  final Way way;
  final Usage usage;
  final ObjectCache objects;
  final Set<String> remarks = new LinkedHashSet<>();

  /** The copy of the source. */
  private Path file;

  private int outputs;

  /** The paths of the copied files that are not Unicode, when the user has named no encoding. */
  private final List<String> undecoded = new ArrayList<>();

  Build(
      SourceFile source,
      BuildSettings settings,
      Scratch scratch,
      Way way,
      Usage usage,
      ObjectCache objects)
      throws CompileException {
    this.way = way;
    this.usage = usage;
    this.objects = objects;
    this.source = source;
    this.settings = settings;
    this.scratch = scratch;
    String name = source.nameOf(source.file());
    int dot = name.lastIndexOf('.');
    // Tools know a file's language by its ending, in lower case.
    file =
        copy(name.substring(0, dot) + name.substring(dot).toLowerCase(Locale.ROOT), source.file());
  }

  Path file() {
    return file;
  }

  Path copies() {
    return scratch.folder.resolve(COPIES);
  }

  /** Returns a copy's path in the student's folder. */
  String nameOf(Path copy) {
    return copies().relativize(copy).toString().replace(File.separatorChar, '/');
  }

  boolean isInClass() {
    return source.isInClass();
  }

  /** Returns the student's other files that this build may see, the nearest first. */
  Map<String, Path> others(Predicate<String> isOfUse) {
    // The source's copy has its ending in lower case, which may be another file's name.
    Map<String, Path> others =
        source.others(path -> !way.hides(path) && isOfUse.test(path) && !path.equals(nameOf(file)));
    usage.isIncomplete |= others.size() == SourceFile.MOST_OTHERS;
    return others;
  }

  /** Returns the text that a tool has written to a file in the temporary folder, if any. */
  String read(String name) {
    return new String(scratch.head(name).getBytes(ISO_8859_1), UTF_8);
  }

  /** Returns the absolute path of an output file in the temporary folder. */
  String output(String name) {
    return scratch.folder.resolve(name).toString();
  }

  /** Returns a name that nothing in this build's folder has yet. */
  String newOutput(String ending) {
    return "part" + ++outputs + ending;
  }

  /** Renames the copy of the source. Messages still show the original name. */
  void rename(String name) {
    try {
      file = Files.move(file, file.resolveSibling(name), StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      throw new FileException("write in the temporary folder", e);
    }
  }

  /** Copies the student's other files, keyed by their paths in the submission, into the build. */
  void copy(Map<String, Path> others) throws CompileException {
    for (Map.Entry<String, Path> other : others.entrySet()) {
      copy(other.getKey(), other.getValue());
    }
  }

  /**
   * Copies a file and returns the copy. Unless the file declares its encoding, the copy is UTF-8
   * with no byte-order mark, which every compiler takes.
   */
  private Path copy(String name, Path original) throws CompileException {
    byte[] bytes = SourceFile.read(original);
    if (source.namesItsEncoding(bytes)) {
      return scratch.write(COPIES + name, () -> new ByteArrayInputStream(bytes));
    }
    if (settings.encoding().isEmpty() && !Text.isUnicode(bytes)) {
      undecoded.add(name);
    }
    return scratch.write(COPIES + name, Text.decode(bytes, settings.encoding().orElse(UTF_8)));
  }

  /** Returns the used files that the source or another loads in a try, or after __has_include. */
  private List<String> optionalFiles() {
    List<String> texts =
        Stream.concat(Stream.of(nameOf(file)), usage.files.stream())
            .map(user -> read(COPIES + user))
            .toList();
    return usage.files.stream()
        .filter(path -> texts.stream().anyMatch(optionalLoadingOf(path).asPredicate()))
        .toList();
  }

  private static Pattern optionalLoadingOf(String path) {
    String name = path.replaceAll("(?s)(/__init__|/index)?\\.\\w+$", "").replaceAll("(?s).*/", "");
    return Pattern.compile(OPTIONAL_LOADING + Pattern.quote(name) + "\\b");
  }

  Program run() throws InterruptedException, CompileException {
    usage.optional = this::optionalFiles;
    try {
      return source.language().builder().build(this);
    } catch (CompileException e) {
      undecoded.removeIf(
          name ->
              !usage.files.contains(name) && !name.equalsIgnoreCase(source.nameOf(source.file())));
      if (e.isProgram && !undecoded.isEmpty()) {
        throw new InputException(
            undecoded.get(0)
                + " is not UTF-8: name its encoding, as in --encoding MS949. Read as UTF-8, it does not compile: "
                + e.headline());
      }
      throw e;
    }
  }

  /**
   * Runs a step among copies of the student's other files. Outside a class those may have nothing
   * to do with the source, so they are brought in only if the step fails without them.
   */
  <T> T amongOthers(Predicate<String> isOfUse, Turns.Step<T, CompileException> step)
      throws InterruptedException, CompileException {
    if (!isInClass()) {
      try {
        return step.run();
      } catch (CompileException alone) {
        if (!alone.isProgram || others(isOfUse).isEmpty()) {
          throw alone;
        }
      }
    }
    copy(others(isOfUse));
    return step.run();
  }

  /** Writes the referee's driver and headers. Returns the driver, or empty without a referee. */
  Optional<Path> driver() {
    return settings
        .referee()
        .map(
            referee -> {
              referee.headers().forEach(name -> addDriverFile(referee, name));
              return addDriverFile(referee, ownDriver().file());
            });
  }

  private Path addDriverFile(Referee<?> referee, String name) {
    return scratch.write("driver/" + name, referee.file(name));
  }

  /** Returns the functions that the source must define: those the driver calls, or else main. */
  List<String> entryPoints() {
    return settings.referee().map(Referee::functions).orElse(List.of("main"));
  }

  private Referee.Driver ownDriver() {
    return settings
        .referee()
        .flatMap(referee -> referee.driver(source.languageName()))
        .orElseThrow();
  }

  /** Returns the declaration that the driver expects of a function, in the source's language. */
  String formOf(String function) {
    return Objects.requireNonNull(ownDriver().forms().get(function));
  }

  /**
   * Returns the compile error for a source that compiles, but lacks some entry points.
   *
   * @param functions those that the source defines; a misspelt entry point marks it as a program
   */
  CompileException lacking(List<String> missing, Stream<String> functions, boolean hasMain) {
    if (settings.referee().isEmpty()) {
      return new CompileException("the source has no main that can be started", "", false);
    }
    boolean isProgram =
        functions.anyMatch(
            name -> entryPoints().stream().anyMatch(name.replace("_", "")::equalsIgnoreCase));
    String faults =
        missing.stream()
            .map(function -> function + " is missing; its form is " + formOf(function))
            .collect(Collectors.joining("; ", "error: ", ""));
    return new CompileException(faults, hasMain && !isProgram ? onlyFunctions() : "", isProgram);
  }

  void remarkOnOwnMain() {
    remarks.add("its own main is not run: " + onlyFunctions());
  }

  private String onlyFunctions() {
    return "the source must define "
        + String.join(" and ", entryPoints())
        + ", and no main of its own: solve reads the input and calls them";
  }

  /** Runs a compiler and returns its standard output, or throws its messages if it fails. */
  String compile(List<String> command) throws InterruptedException, CompileException {
    Run run = start(scratch, "", command, Feed.nothing(OUTPUT_KEPT), COMPILER_LIMITS);
    if (run.succeeded()) {
      return run.output();
    }
    String said = withOriginalPaths(run.errors() + run.output());

    throw new CompileException(
        run.exceeded() == null && !said.isBlank()
            ? ""
            : "the compiler failed: " + run.ending(COMPILER_LIMITS),
        said);
  }

  /** Runs a tool under the compiler's limits. Returns empty if the tool cannot be started. */
  Optional<Run> tryTool(List<String> command) throws InterruptedException {
    try {
      return Optional.of(
          Turns.shared(
              () ->
                  Execution.in(scratch, "", command, Feed.nothing(OUTPUT_KEPT), COMPILER_LIMITS)));
    } catch (NotStartedException missing) {
      return Optional.empty();
    }
  }

  /** Runs a command in a folder below {@code work}, and hides temporary paths in its stderr. */
  Run run(Scratch work, String folder, List<String> command, Feed feed, Limits limits)
      throws InterruptedException {
    Run run = start(work, folder, command, feed, limits);
    return run.withErrors(work.withoutPath(withOriginalPaths(run.errors())));
  }

  /** Returns a tool's message with the paths of copies, from any build, made the student's own. */
  String withOriginalPaths(String said) {
    String own = Printable.withPlainSpaces(source.folder().relativize(source.file()).toString());
    return scratch.withoutPath(
        scratch.withoutAny(
            said.replace(file.toString(), own), COPIES.replace('/', File.separatorChar)));
  }

  private Run start(Scratch work, String folder, List<String> command, Feed feed, Limits limits)
      throws InterruptedException {
    try {
      return Turns.shared(() -> Execution.in(work, folder, command, feed, limits));
    } catch (NotStartedException e) {
      String program = command.get(0);
      throw program.startsWith(scratch.folder.toString())
          ? new FileException("start the built program in the temporary folder", e)
          : new UsageException(
              "cannot start "
                  + program
                  + ": this source needs it; install it, or see Languages in docs/your-program.md ("
                  + e.getMessage()
                  + ")");
    }
  }

  /** Returns the program that runs {@code command} in an empty working folder. */
  Program program(List<String> command) {
    Launcher launcher = (work, feed, limits) -> run(work, "", command, feed, limits);
    return program(launcher, new LocalFiles(launcher, List.of()));
  }

  Program program(Launcher launcher, Program.Advisor advisor) {
    List<String> used = new ArrayList<>(usage.files);
    settings
        .referee()
        .ifPresent(
            referee -> used.removeIf(path -> referee.headers().stream().anyMatch(path::endsWith)));
    if (!used.isEmpty()) {
      remarks.add(
          "it uses other files beside it, but a real judge takes one file"
              + (isInClass()
                  ? "; it was built with " + Printable.withPlainSpaces(Words.some(used))
                  : ""));
    }
    return new Program(
        launcher,
        settings.limits(),
        settings.referee().isPresent(),
        List.copyOf(remarks),
        advisor,
        settings.command());
  }
}
