package solve.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;
import solve.console.Streams;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.UsageException;
import solve.judge.UnfinishedException;
import solve.judge.Verdict;
import solve.judge.cases.CaseFinder;
import solve.judge.check.Check;
import solve.judge.check.JunitXml;
import solve.judge.language.CompileException;
import solve.judge.language.Language;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;
import solve.judge.process.Scratch;
import solve.view.Words;

/** The arguments of {@code solve check}. */
public final class CheckCommand extends ProgramCommand {
  private final Argument<List<Path>> given =
      add(
          parameter(
                  "0..*",
                  "0..*",
                  "PATH",
                  "Folders or input files (default: samples), and then any source file.")
              .type(List.class)
              .auxiliaryTypes(Path.class));
  private final Argument<CliProblem<?>> problem;
  private final Argument<Boolean> strict;
  private final Argument<Path> junit;
  private final List<CliProblem<?>> problems;

  public CheckCommand(List<CliProblem<?>> problems) {
    super(
        "check",
        "Judge folders of cases with the built-in solvers, or your program.",
        "A case is an input and its answer, such as NAME.in and NAME.out. The start of its name, or else its nearest folder, names its problem. A source file or CMD runs once for each case, with your rights: this is no sandbox.");
    spec.usageMessage().customSynopsis("solve check [PATH...] [SOURCE] [OPTIONS] [-- CMD...]");
    examples(
        "  solve check samples --junit report.xml", "  solve check samples/juggernaut Main.java");
    this.problems = problems;
    problem =
        add(
            OptionSpec.builder("--problem")
                .paramLabel("P")
                .type(CliProblem.class)
                .completionCandidates(namesOf(problems))
                .description(
                    "The problem of cases that name none; other problems' cases are left out. One of: "
                        + String.join(", ", namesOf(problems))
                        + "."));
    strict =
        flag(
            "--strict",
            "Also hold each input to the judge's limits and layout, and fail an answer file that has no input.");
    junit = option("--junit", "FILE", Path.class, "Also write a JUnit XML report.");
  }

  @Override
  public Job job() {
    int atOnce = jobs(1);
    List<Path> paths = given.or(List.of());
    List<Path> sources =
        paths.stream()
            .filter(path -> Language.of(path.toString()).isPresent() && !Files.isDirectory(path))
            .toList();
    List<Path> roots = paths.stream().filter(path -> !sources.contains(path)).toList();
    require(sources.size() <= 1, "check takes one source file; solve judge takes several");
    boolean isBuiltIn = command.isEmpty() && sources.isEmpty();
    require(
        memoryLimit.value().isEmpty() || !isBuiltIn,
        "--memory-limit needs a program: a source file, or one after --");
    Optional<Solution> named = isBuiltIn ? Optional.empty() : commandUnless(!sources.isEmpty());
    return streams -> {
      Optional<JunitXml> xml = junit.value().map(JunitXml::new);
      try {
        roots.forEach(this::refuseProblemAsPath);
        CaseFinder.Found found =
            new CaseFinder(problems, problem.value())
                .find(roots.isEmpty() ? List.of(Path.of("samples")) : roots, strict.or(false));
        Check check =
            new Check(found, strict.or(false), atOnce, streams.report(), streams.progress(), xml);
        return isBuiltIn
            ? Status.of(check.ofSolvers(timeLimit.or(UnfinishedException.SEARCH_LIMIT)))
            : judge(
                check,
                named.orElseGet(() -> SourceFile.named(sources.get(0), SourceFile.Scope.BESIDE)),
                streams);
      } catch (UsageException | InputException | FileException e) {
        xml.ifPresent(report -> report.writeError(Verdict.NJ, String.valueOf(e.getMessage()), ""));
        throw e;
      }
    };
  }

  /** Refuses a missing path that is a problem's name, which the other commands take first. */
  private void refuseProblemAsPath(Path root) {
    if (namesOf(problems).contains(root.toString()) && !Files.exists(root)) {
      throw new UsageException(
          "there is no path " + root + "; to name the problem, pass --problem " + root);
    }
  }

  private int judge(Check check, Solution solution, Streams streams) throws InterruptedException {
    String again =
        "solve " + Words.command(spec.root().commandLine().getParseResult().originalArgs());
    try (Scratch scratch = new Scratch()) {
      return Status.of(
          check.of(solution.build(settings(check.problem(), DEFAULT_LIMITS, again), scratch)));
    } catch (CompileException e) {
      check.junit().ifPresent(report -> report.writeError(Verdict.CE, e.headline(), e.report()));
      streams.print(e.report());
      return Status.FAILED;
    }
  }
}
