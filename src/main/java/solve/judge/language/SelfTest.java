package solve.judge.language;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.UsageException;
import solve.judge.Program;
import solve.judge.process.Feed;
import solve.judge.process.Limits;
import solve.judge.process.Run;
import solve.judge.process.Scratch;
import solve.view.Printable;

/**
 * Keeps a broken tool or a crowded machine from counting against a student. Before a failure
 * counts, the same tools must build and run a program that is known to be good, and the failure
 * must happen while nothing else runs. No message is read to decide this.
 */
final class SelfTest {
  private static final Limits LIMITS = new Limits(Duration.ofSeconds(10), 1L << 30);
  private static final int SHOWN_LENGTH = 400;

  /** The self-test's fault for each language that was tested; an empty string if it passed. */
  private static final Map<Language, String> FAULTS = new ConcurrentHashMap<>();

  private SelfTest() {}

  /** Builds and returns a program. A failure of its build or of a run triggers the self-test. */
  static Program guard(
      Language language, boolean isFirstWay, Turns.Step<Program, CompileException> build)
      throws InterruptedException, CompileException {
    Program program = built(language, isFirstWay, build);
    if (language.isScript()) {
      require(language); // An interpreter's wrapper may add to the output, which would be a WA.
    }
    Set<Integer> crashes = ConcurrentHashMap.newKeySet();
    return program.startedBy(
        (feed, limits) -> {
          try {
            Run run = confirmed(() -> program.starter().run(feed, limits), crashes);
            if (!run.succeeded() || (!program.hasDriver() && run.output().isEmpty())) {
              require(language);
            }
            return run;
          } catch (FileException e) {
            require(language);
            throw e;
          }
        });
  }

  private static Program built(
      Language language, boolean isFirstWay, Turns.Step<Program, CompileException> build)
      throws InterruptedException, CompileException {
    try {
      return build.run();
    } catch (CompileException | InputException e) {
      if (e instanceof CompileException helper && !helper.isProgram) {
        require(language);
        throw helper;
      }
      return Turns.alone(
          () -> {
            if (isFirstWay) {
              FAULTS.remove(language, ""); // The tools may have broken since they passed.
            } else {
              Turns.requireRoom(); // The source's first build has only just tried the tools.
            }
            require(language);
            return build.run();
          });
    }
  }

  /**
   * Runs the program, and repeats a new kind of crash alone if other processes ran meanwhile.
   * {@code crashes} holds the hashes of the crashes that are already confirmed.
   */
  private static Run confirmed(Turns.Step<Run, RuntimeException> start, Set<Integer> crashes)
      throws InterruptedException {
    long before = Turns.ended();
    Run first = start.run();
    if (first.succeeded() || first.exceeded() != null || crashes.contains(crashOf(first))) {
      return first;
    }
    return Turns.alone(
        () -> {
          Turns.requireRoom();
          Run run = Turns.ended() == before + 1 ? first : start.run();
          crashes.add(crashOf(run));
          return run;
        });
  }

  private static int crashOf(Run run) {
    return Objects.hash(run.status(), run.signal(), run.errors());
  }

  private static void require(Language language) throws InterruptedException {
    if (!FAULTS.containsKey(language)) {
      Turns.alone(
          () -> {
            if (!FAULTS.containsKey(language)) {
              Turns.requireRoom();
              FAULTS.put(language, faultOf(language));
            }
            return language;
          });
    }
    String fault = FAULTS.getOrDefault(language, "").strip().replaceAll("\\s+", " ");
    if (!fault.isEmpty()) {
      throw new UsageException(
          String.join(" ", language.builder().tool())
              + " cannot build and run a known good program in "
              + language.title()
              + ", so this is not the source's fault: "
              + Printable.excerpt(fault, SHOWN_LENGTH));
    }
  }

  private static String faultOf(Language language) throws InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Path file = scratch.write("Main" + language.endings().get(0), language.knownGood());
      SourceFile source =
          new SourceFile("", file, language, scratch.folder, SourceFile.Scope.ALONE);
      Program program =
          new Build(
                  source,
                  new BuildSettings(
                      Optional.empty(), LIMITS, Optional.empty(), "", new PrecompiledHeaders()),
                  scratch,
                  Way.ALONE,
                  new Usage(),
                  new ObjectCache())
              .run();
      try {
        Run run = program.starter().run(Feed.nothing(SHOWN_LENGTH), LIMITS);
        return run.succeeded() && run.output().strip().equals("1")
            ? ""
            : "it should print only 1; "
                + run.ending(LIMITS)
                + "; it said: "
                + run.errors()
                + run.output();
      } catch (FileException e) {
        return String.valueOf(e.getMessage());
      }
    } catch (CompileException e) {
      return "it said: " + e.getMessage();
    }
  }
}
