package solve.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import solve.console.Streams;
import solve.judge.Problem;
import solve.judge.TestCase;
import solve.judge.cases.CaseFinder;
import solve.judge.cases.GeneratedCase;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;
import solve.judge.language.Terms;
import solve.judge.score.Marking;
import solve.view.Words;

/** The arguments of {@code solve judge}. */
public final class JudgeCommand extends ProgramCommand {
  private final List<CliProblem<?>> problems;
  private final Argument<CliProblem<?>> problem;
  private final Argument<List<Path>> named;
  private final Argument<Path> handedIn =
      option(
          "--class",
          "PATH",
          Path.class,
          "A folder or a zip with an entry for each student, as from Moodle or Canvas.");
  private final Argument<Path> feedback =
      option(
          "--feedback", "DIR", Path.class, "With --class, also write each student's report here.");
  private final Argument<Path> cases =
      option("--cases", "PATH", Path.class, "Judge on these cases, not on the built-in suite.");
  private final Argument<Path> csv =
      option("--csv", "FILE", Path.class, "Also write a row for each solution.");

  public JudgeCommand(List<CliProblem<?>> problems) {
    super(
        "judge",
        "Give your solution, or a whole class's, the contest's score.",
        "SOURCE is a file in C, C++, Java, Kotlin, Python or JavaScript, or a folder of them. For cops it holds just start and nextMove. It runs with your rights: this is no sandbox.");
    spec.usageMessage()
        .customSynopsis(
            "solve judge PROBLEM SOURCE... [OPTIONS]",
            "       solve judge PROBLEM --class PATH [OPTIONS]",
            "       solve judge PROBLEM [OPTIONS] -- CMD...");
    examples(
        "  solve judge cops coprobber.cpp",
        "  solve judge surveil --class moodle.zip --csv marks.csv --feedback feedback");
    this.problems = problems;
    problem = problem(problems);
    named =
        add(
            parameter("1..*", "0..*", "SOURCE", "Source files, or folders of them.")
                .type(List.class)
                .auxiliaryTypes(Path.class));
  }

  @Override
  public Job job() {
    int atOnce = jobs(Runtime.getRuntime().availableProcessors());
    List<Path> sources = named.or(List.of());
    Path reports = feedback.orNull();
    if (handedIn.value().isPresent()) {
      require(
          sources.isEmpty() && command == null, "--class takes the place of a source or a program");
      return streams ->
          judge(reports != null, atOnce, streams).ofClass(handedIn.value().get(), reports);
    }
    require(reports == null, "--feedback needs --class");
    Optional<Solution> given = commandUnless(!sources.isEmpty());
    return sources.stream().distinct().count() > 1 || sources.stream().anyMatch(Files::isDirectory)
        ? streams -> judge(false, atOnce, streams).ofSources(sources)
        : streams ->
            judge(true, atOnce, streams)
                .ofOne(
                    given.orElseGet(
                        () -> Solution.source(sources.get(0), SourceFile.Scope.BESIDE)));
  }

  private JudgeJob judge(boolean diagnoses, int atOnce, Streams streams) {
    Problem<?> chosen = problem.value().orElseThrow();
    List<? extends TestCase<?>> all =
        cases.value().isEmpty()
            ? GeneratedCase.suite(chosen)
            : new CaseFinder(problems, chosen).find(List.of(cases.value().get()), false);
    Marking marking = new Marking(chosen, all, solution -> termsOf(chosen, solution), diagnoses);
    return new JudgeJob(marking, atOnce, csv.orNull(), streams);
  }

  /** A student in a class does not have the coach's cases, so her command names none. */
  private Terms termsOf(Problem<?> chosen, Solution solution) {
    List<String> again = new ArrayList<>(List.of("solve", "judge", chosen.name()));
    if (handedIn.value().isEmpty()) {
      cases.value().ifPresent(path -> again.addAll(List.of("--cases", path.toString())));
    }
    again.addAll(solution.arguments());
    return new Terms(
        Optional.of(chosen),
        unlessGiven(solution.allowance(chosen.limits())),
        Words.command(again));
  }
}
