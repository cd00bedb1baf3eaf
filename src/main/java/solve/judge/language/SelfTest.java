package solve.judge.language;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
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
 * A broken tool is never a student's fault. Before a failure counts against her, the same tools
 * must build and run a program that is known to be good. That is tried once for each language.
 */
final class SelfTest {
  private static final Limits LIMITS = new Limits(Duration.ofSeconds(10), 1L << 30);
  private static final int SHOWN_LENGTH = 400;

  /** What went wrong in each language that was tried; empty if nothing did. */
  private static final Map<Language, String> FAULTS = new HashMap<>();

  private SelfTest() {}

  /**
   * The program that a build gives. Its failures, and the build's, are checked against the tools.
   */
  static Program guard(Build build) throws InterruptedException, CompileException {
    Language language = build.source.language();
    try {
      Program program = build.run();
      if (language.isScript()) {
        require(language); // An interpreter's wrapper may add to the output, which would be a WA.
      }
      return program.startedBy((feed, limits) -> run(program, language, feed, limits));
    } catch (CompileException | InputException e) {
      require(language);
      throw e;
    }
  }

  private static Run run(Program program, Language language, Feed feed, Limits limits)
      throws InterruptedException {
    try {
      Run run = program.starter().run(feed, limits);
      if (!run.succeeded() || (!program.hasDriver() && run.output().isEmpty())) {
        require(language);
      }
      return run;
    } catch (FileException e) {
      require(language);
      throw e;
    }
  }

  private static synchronized void require(Language language) throws InterruptedException {
    if (!FAULTS.containsKey(language)) {
      FAULTS.put(language, faultOf(language));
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
      SourceFile source = new SourceFile(file, language, scratch.folder, SourceFile.Scope.ALONE);
      Program program =
          new Build(
                  source,
                  new Terms(
                      Optional.empty(), LIMITS, Optional.empty(), "", new PrecompiledHeaders()),
                  scratch)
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
