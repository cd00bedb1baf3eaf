package solve.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;
import solve.console.Streams;
import solve.input.UsageException;
import solve.judge.Problem;
import solve.judge.cases.CaseFinder;
import solve.judge.cases.FileCase;
import solve.judge.cases.FileTree;
import solve.judge.language.BuildSettings;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;
import solve.judge.marks.Columns;
import solve.judge.marks.MarksFile;
import solve.judge.marks.Reports;
import solve.judge.score.Scorer;
import solve.judge.score.TestSet;
import solve.judge.students.Layout;
import solve.judge.students.Roster;
import solve.judge.students.Starter;
import solve.view.Words;

/** The arguments of {@code solve judge}. */
public final class JudgeCommand extends ProgramCommand {
  private static final List<String> LAYOUTS =
      Stream.of(Layout.values()).map(Words::dashed).toList();

  private final List<CliProblem<?>> problems;
  private final Argument<List<CliProblem<?>>> chosen;
  private final Argument<List<Path>> named;
  private final Argument<Path> handedIn =
      option(
          "--class",
          "PATH",
          Path.class,
          "A folder or a zip with the students' work, such as a download from Moodle or Canvas.");
  private final Argument<Layout> layout =
      add(
          OptionSpec.builder("--layout")
              .paramLabel("NAME")
              .type(Layout.class)
              .converters(name -> Converters.oneOf(List.of(Layout.values()), Words::dashed, name))
              .completionCandidates(LAYOUTS)
              .description(
                  "How --class is laid out: "
                      + String.join(", ", LAYOUTS)
                      + " (default: as its names show)."));
  private final Argument<Path> feedback =
      option(
          "--feedback", "DIR", Path.class, "With --class, also write each student's report here.");
  private final Argument<List<Path>> handedOut =
      add(
          OptionSpec.builder("--starter")
              .paramLabel("PATH")
              .type(List.class)
              .auxiliaryTypes(Path.class)
              .description(
                  "With --class, a file or folder that you handed out. It may be repeated."));
  private final Argument<List<Path>> cases =
      add(
          OptionSpec.builder("--cases")
              .paramLabel("PATH")
              .type(List.class)
              .auxiliaryTypes(Path.class)
              .description("Judge on these cases, not on the built-in suite. It may be repeated."));
  private final Argument<Boolean> allCases =
      flag("--all-cases", "Run every case, even after a failure, and count those that pass.");
  private final Argument<Path> csv =
      option("--csv", "FILE", Path.class, "Also write a row for each solution or student.");
  private final Argument<Boolean> update =
      flag("--update", "Merge this run's rows into the CSV that is there.");

  public JudgeCommand(List<CliProblem<?>> problems) {
    super(
        "judge",
        "Give your solution, or a whole class's, the contest's score.",
        "SOURCE is a file in C, C++, Java, Kotlin, Python or JavaScript, or a folder of them. For cops it holds just start and nextMove. It runs with your rights: this is no sandbox.");
    spec.usageMessage()
        .customSynopsis(
            "solve judge PROBLEM SOURCE... [OPTIONS]",
            "       solve judge PROBLEM[,PROBLEM...] --class PATH [OPTIONS]",
            "       solve judge PROBLEM [OPTIONS] -- CMD...");
    examples(
        "  solve judge cops coprobber.cpp",
        "  solve judge surveil --class moodle.zip --csv marks.csv --feedback feedback",
        "  solve judge cops,surveil --class late --csv marks.csv --update");
    this.problems = problems;
    chosen =
        add(
            problemParameter(problems)
                .type(List.class)
                .auxiliaryTypes(CliProblem.class)
                .splitRegex(","));
    named =
        add(
            parameter("1..*", "0..*", "SOURCE", "Source files, or folders of them.")
                .type(List.class)
                .auxiliaryTypes(Path.class));
  }

  @Override
  public Job job() {
    Job job = chosenJob();
    return streams -> {
      try (headers) {
        return job.run(streams);
      }
    };
  }

  private Job chosenJob() {
    int atOnce = jobs(Runtime.getRuntime().availableProcessors());
    List<Path> sources = named.or(List.of());
    require(!chosen().isEmpty(), "name a problem");
    require(!update.or(false) || isGiven("--csv"), "--update needs --csv");
    if (handedIn.value().isPresent()) {
      require(
          sources.isEmpty() && command.isEmpty(),
          "--class takes the place of a source or a program");
      return streams -> ofClass(handedIn.value().get(), atOnce, streams);
    }
    require(!isGiven("--feedback"), "--feedback needs --class");
    require(!isGiven("--starter"), "--starter needs --class");
    require(!isGiven("--layout"), "--layout needs --class");
    require(chosen().size() == 1, "several problems need --class");
    Optional<Solution> given = commandUnless(!sources.isEmpty());
    return sources.stream().distinct().count() > 1 || sources.stream().anyMatch(Files::isDirectory)
        ? streams -> judge(false, atOnce, streams, noticesTo(streams)).ofSources(sources)
        : streams ->
            judge(true, atOnce, streams, noticesTo(streams))
                .ofOne(
                    given.orElseGet(
                        () -> SourceFile.named(sources.get(0), SourceFile.Scope.BESIDE)));
  }

  private List<CliProblem<?>> chosen() {
    return chosen.or(List.of()).stream().distinct().toList();
  }

  private int ofClass(Path path, int atOnce, Streams streams) throws InterruptedException {
    if (feedback.value().map(FileTree::located).equals(Optional.of(FileTree.located(path)))) {
      throw new UsageException(
          "--feedback needs a folder of its own: these reports would pass for students");
    }
    Consumer<String> notices = noticesTo(streams);
    JudgeJob job = judge(isGiven("--feedback"), atOnce, streams, notices);
    Starter starter = Starter.of(handedOut.or(List.of()), encoding.value());
    List<Path> noStudents = new ArrayList<>(handedOut.or(List.of()));
    Stream.concat(csv.value().stream(), feedback.value().stream()).forEach(noStudents::add);
    try (Roster roster = new Roster(path, noStudents, layout.value(), encoding.value(), notices)) {
      if (feedback.value().isEmpty()) {
        return job.ofClass(roster.students, problems, starter, Optional.empty());
      }
      try (Reports reports =
          new Reports(feedback.value().get(), roster.students, update.or(false), notices)) {
        return job.ofClass(roster.students, problems, starter, Optional.of(reports));
      }
    }
  }

  private JudgeJob judge(boolean diagnoses, int atOnce, Streams streams, Consumer<String> notices) {
    List<Scorer> scorers = new ArrayList<>();
    List<FileCase<?>> given = cases.value().map(paths -> find(paths, notices)).orElse(List.of());
    for (Problem<?> problem : chosen()) {
      TestSet own =
          given.isEmpty()
              ? TestSet.builtIn(problem)
              : TestSet.audited(problem, share(problem, given), notices);
      scorers.add(
          new Scorer(
              own, solution -> settingsOf(problem, solution), diagnoses, allCases.or(false)));
    }
    Columns columns =
        new Columns(chosen(), problems, isGiven("--class"), scorers.size() > 1, allCases.or(false));
    return new JudgeJob(
        scorers,
        columns,
        atOnce,
        owners ->
            csv.value()
                .map(file -> new MarksFile(file, columns, owners, update.or(false), notices)),
        streams);
  }

  private List<FileCase<?>> find(List<Path> paths, Consumer<String> notices) {
    Optional<CliProblem<?>> only =
        chosen().size() == 1 ? Optional.of(chosen().get(0)) : Optional.empty();
    CaseFinder.Found found = new CaseFinder(problems, only).find(paths, /* strict= */ false);
    if (!found.orphans().isEmpty()) {
      notices.accept(found.orphanNotice());
    }
    return found.cases();
  }

  /** Returns the given cases of one problem. Throws if there are none, or if a case names none. */
  private static List<FileCase<?>> share(Problem<?> problem, List<FileCase<?>> given) {
    List<FileCase<?>> share = new ArrayList<>();
    for (FileCase<?> next : given) {
      Problem<?> owner =
          next.namedProblem()
              .orElseThrow(
                  () ->
                      new UsageException(
                          "the case "
                              + next.name
                              + " names no problem: put it in a folder that is named after its problem"));
      if (owner.equals(problem)) {
        share.add(next);
      }
    }
    if (share.isEmpty()) {
      throw new UsageException(
          "--cases has no case for "
              + problem.name()
              + ": add some, such as those of solve gen "
              + problem.name()
              + " --suite --out DIR");
    }
    return share;
  }

  /**
   * Returns the build settings for a solution, with the command that judges it again. With --class
   * that command omits --cases, because the student does not have the coach's cases.
   */
  private BuildSettings settingsOf(Problem<?> problem, Solution solution) {
    List<String> again = new ArrayList<>(List.of("solve", "judge", problem.name()));
    if (handedIn.value().isEmpty()) {
      cases.or(List.of()).forEach(path -> again.addAll(List.of("--cases", path.toString())));
    }
    again.addAll(solution.arguments(encoding.value()));
    return settings(
        Optional.of(problem), solution.allowance(problem.contest().limits()), Words.command(again));
  }
}
