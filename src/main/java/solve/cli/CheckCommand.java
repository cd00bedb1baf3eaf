package solve.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import solve.judge.BuiltInJudge;
import solve.judge.Case;
import solve.judge.CaseFinder;
import solve.judge.Check;
import solve.judge.JunitXml;
import solve.judge.Report;

/** The arguments of {@code solve check}. */
@Command(
    name = "check",
    description = {
      "Judge folders of cases with the built-in solvers.",
      "A case is NAME.in with NAME.out or NAME.ans, or inputK.txt with outputK.txt. The start of"
          + " its name, or else its nearest folder, names its problem."
    },
    footer = {"  solve check samples --junit report.xml"})
final class CheckCommand extends Subcommand {
  @Parameters(paramLabel = "PATH", description = "Folders or input files (default: samples).")
  @Nullable List<Path> paths;

  @Option(
      names = "--problem",
      paramLabel = "P",
      completionCandidates = Converters.ProblemNames.class,
      description =
          "The problem of cases that name none; other problems' cases are left out. One of: ${COMPLETION-CANDIDATES}.")
  @Nullable Wiring<?> problem;

  @Option(
      names = "--strict",
      description = "Also hold each input to the judge's limits and layout.")
  boolean strict;

  @Option(names = "--junit", paramLabel = "FILE", description = "Also write a JUnit XML report.")
  @Nullable Path junit;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "The cases to run at once (default: 1).")
  int jobs = 1;

  @Option(
      names = "--time-limit",
      paramLabel = "S",
      description = "Seconds for each case (default: 60).")
  Duration timeLimit = SearchClock.DEFAULT_LIMIT;

  @Override
  Job job() {
    require(jobs >= 1, "--jobs must be 1 or more");
    return this::check;
  }

  private int check(Streams streams) throws InterruptedException {
    if (junit != null) {
      JunitXml.checkReplaceable(junit);
    }
    List<Case> cases =
        new CaseFinder(Problems.ALL, problem)
            .find(paths == null ? List.of(Path.of("samples")) : paths);
    Report report =
        new Check(new BuiltInJudge(strict, timeLimit), jobs, streams.report(), streams.progress())
            .run(cases);
    if (junit != null) {
      JunitXml.write(report, junit);
    }
    return report.failed() == 0 ? Status.OK : Status.FAILED;
  }
}
