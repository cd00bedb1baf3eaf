package solve.judge.language;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import solve.input.FileException;
import solve.input.UsageException;
import solve.judge.Program;
import solve.judge.process.Host;
import solve.judge.process.Limits;

/** Builds Java and Kotlin, which run on the JDK that runs solve. */
enum JvmBuilder implements Language.Builder {
  JAVA {
    @Override
    public List<String> tool() {
      return List.of(JAVA_COMMAND);
    }

    @Override
    List<String> compile(Build build) throws InterruptedException, CompileException {
      if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
        throw new UsageException("this source needs javac: run solve with a JDK, not just a JRE");
      }
      String classes = build.output("classes");
      List<String> command = new ArrayList<>(List.of(JAVA_COMMAND));
      command.addAll(SHORT_RUN);
      command.addAll(List.of("-Dfile.encoding=UTF-8", "-cp", ownClassPath(), JAVAC, classes));
      command.addAll(
          List.of(build.output(LOG), build.copies().toString(), build.file().toString()));
      build.driver().ifPresent(driver -> command.add(driver.toString()));

      String compiled;
      try {
        compiled =
            build.amongOthers(
                name -> name.toLowerCase(Locale.ROOT).endsWith(".java"),
                () -> build.compile(command));
        build.usage.addLog(build.read(LOG), build.copies());
      } catch (CompileException e) {
        build.usage.addLog(build.read(LOG), build.copies());
        blameFirstError(build.usage.replaceable, String.valueOf(e.getMessage()));
        throw e;
      }
      build.usage.mayDoWithout = !build.usage.replaceable.isEmpty();
      List<String> own = compiled.lines().filter(name -> !name.isEmpty()).toList();
      List<String> start = new ArrayList<>(List.of("-cp", classes));
      start.addAll(JavaEntry.of(build, Path.of(classes), own));
      return start;
    }
  },

  KOTLIN {
    @Override
    public List<String> tool() {
      return List.of("kotlinc");
    }

    @Override
    List<String> compile(Build build) throws InterruptedException, CompileException {
      String jar = build.output("solution.jar");
      List<String> words = new ArrayList<>(tool());
      // A batch file would split an option at its equals sign.
      SHORT_RUN.stream()
          .filter(option -> !option.contains("=") || Host.THIS != Host.WINDOWS)
          .forEach(option -> words.add("-J" + option));
      words.addAll(List.of("-nowarn", "-include-runtime", "-d", jar, build.file().toString()));
      build.compile(words);
      try (JarFile built = new JarFile(jar)) {
        if (built.getManifest().getMainAttributes().getValue("Main-Class") == null) {
          throw build.lacking(build.entryPoints(), Stream.empty(), false);
        }
      } catch (NoSuchFileException missing) {
        throw new CompileException("the compiler wrote no program", "");
      } catch (IOException e) {
        throw new FileException("read the built program", e);
      }
      return List.of("-jar", jar);
    }
  };

  private static final String JAVA_COMMAND =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final String LOG = "used.log";

  /** The name of solve's compiler class, which cannot be loaded on a JRE that has no compiler. */
  private static final String JAVAC = "solve.judge.language.Javac";

  @SuppressWarnings("ImmutableEnumChecker")
  private static final List<String> SHORT_RUN =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable");

  /**
   * JVM options that make each JIT compiler wait ten times as long, because a short run otherwise
   * spends a quarter of its time on compiling methods that it has finished with. A long run loses
   * some milliseconds, and gets the same code.
   */
  @SuppressWarnings("ImmutableEnumChecker")
  private static final List<String> QUICK_START =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0",
          "-XX:-UseDynamicNumberOfCompilerThreads",
          "-XX:Tier3InvocationThreshold=2000",
          "-XX:Tier3MinInvocationThreshold=1000",
          "-XX:Tier3CompileThreshold=20000",
          "-XX:Tier4InvocationThreshold=50000",
          "-XX:Tier4MinInvocationThreshold=6000",
          "-XX:Tier4CompileThreshold=150000",
          "-XX:Tier4BackEdgeThreshold=400000");

  /** Compiles the source, and returns the arguments by which {@code java} starts the program. */
  abstract List<String> compile(Build build) throws InterruptedException, CompileException;

  @Override
  public Program build(Build build) throws InterruptedException, CompileException {
    List<String> command =
        new ArrayList<>(
            List.of(
                JAVA_COMMAND,
                "-Xlog:disable",
                "-XX:-UsePerfData",
                "-XX:+UseSerialGC",
                "-Xss256m",
                "-Dfile.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US",
                "-DONLINE_JUDGE=true",
                "-DBOJ=1"));
    command.addAll(QUICK_START);
    long memory = build.settings.limits().memory();
    if (memory != Limits.NO_MEMORY_LIMIT) {
      // Java collects its garbage only when the heap is full, so the heap must fit the limit.
      command.add("-Xmx" + Math.max(8, (memory >> 20) * 3 / 4) + "m");
    }
    command.addAll(compile(build));
    return build.program(command);
  }

  /**
   * Keeps in {@code files} only those whose classes the first error names, if it names any. The
   * rest are tried once that error is gone, so k name clashes take k builds and not 2^k.
   */
  private static void blameFirstError(Set<String> files, String messages) {
    String first = messages.split("\\R(?=\\S.*: error: )", 2)[0];
    // The line of source that javac quotes above its caret may name any class.
    List<String> words = List.of(first.replaceFirst("\\R.*\\R\\s*\\^", "").split("[^\\p{L}\\w]+"));
    Predicate<String> isNamed = file -> words.contains(file.replaceAll("(?s)^.*/|\\.\\w+$", ""));
    if (files.stream().anyMatch(isNamed)) {
      files.removeIf(isNamed.negate());
    }
  }

  private static String ownClassPath() {
    URL jar = JvmBuilder.class.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(jar.toString())).toString();
  }
}
