package solve.judge.check;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import solve.console.ProgressLine;
import solve.input.UsageException;
import solve.judge.CaseResult;
import solve.judge.InOrder;
import solve.judge.Judge;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.TestCase;
import solve.judge.Verdict;
import solve.judge.cases.CaseFinder;
import solve.judge.cases.FileCase;
import solve.judge.process.Run;
import solve.view.Words;

/**
 * Judges the cases that were found, some at a time, and reports them in their order.
 *
 * @param strict whether an answer file with no input fails, where it would be skipped
 */
public record Check(
    CaseFinder.Found found,
    boolean strict,
    int jobs,
    PrintWriter out,
    ProgressLine progress,
    Optional<JunitXml> junit) {
  private static final String NO_INPUT = "this answer file belongs to no input";

  /**
   * Returns the problem that the cases name, if any. Throws if they name several, since one program
   * solves one problem.
   */
  public Optional<? extends Problem<?>> problem() {
    List<? extends Problem<?>> problems =
        found.cases().stream().flatMap(one -> one.namedProblem().stream()).distinct().toList();
    if (problems.size() > 1) {
      throw new UsageException(
          "the cases are of several problems ("
              + problems.stream().map(Problem::name).collect(Collectors.joining(", "))
              + "): pass --problem");
    }
    return problems.stream().findFirst();
  }

  /** Checks and reports each case against the built-in solver. Returns whether all passed. */
  public boolean ofSolvers(Duration timeLimit) throws InterruptedException {
    return run(index -> Judge.audit(found.cases().get(index), timeLimit), Optional.empty());
  }

  /** Runs the program on each case and reports it. Returns whether all passed. */
  public boolean of(Program program) throws InterruptedException {
    return run(index -> judge(program, found.cases().get(index)), Optional.of(program));
  }

  private static CaseResult<?> judge(Program program, FileCase<?> testCase)
      throws InterruptedException {
    CaseResult<?> result = Judge.run(program, testCase);
    List<String> remarks = new ArrayList<>();
    if (result.verdict() != Verdict.JE && !program.hasDriver()) {
      if (testCase.givenAnswer().isEmpty()) {
        remarks.add("no expected file: the built-in answer stood in");
      } else if (result.verdict() == Verdict.WA && agreesWithSolver(result)) {
        remarks.add("solve's own answer is the same: is the case wrong?");
      }
    }
    result
        .outlastedLimit()
        .ifPresent(
            limit ->
                remarks.add("slower than the judge's limit of " + Words.seconds(limit) + " s"));
    return result.withRemarks(remarks);
  }

  private static boolean agreesWithSolver(CaseResult<?> result) {
    TestCase<?> testCase = result.testCase();
    return testCase
        .namedProblem()
        .map(problem -> Judge.audit(testCase, problem.contest().limits().time()))
        .filter(own -> own.verdict() == Verdict.WA)
        .filter(
            own ->
                testCase
                    .comparison
                    .firstDifference(own.run().output(), result.run().output())
                    .isEmpty())
        .isPresent();
  }

  private boolean run(InOrder.Task<CaseResult<?>> task, Optional<Program> program)
      throws InterruptedException {
    CheckText text = new CheckText(program);
    List<FileCase<?>> cases = found.cases();
    try (InOrder<CaseResult<?>> results = new InOrder<>(cases.size(), jobs, task).eagerly()) {
      for (int index = 0; index < cases.size(); index++) {
        progress.show("case " + (index + 1) + " of " + cases.size());
        CaseResult<?> result = results.next();
        if (program.isPresent() && text.isFirstOfItsKind(result)) {
          result = Judge.advise(program.get(), result);
        }
        progress.clear();
        report(result, cases.get(index), text);
      }
    }
    for (FileCase<?> orphan : found.orphans()) {
      if (strict) {
        Verdict broken = program.isPresent() ? Verdict.JE : Verdict.RE;
        report(CaseResult.of(orphan, Run.of(Duration.ZERO, ""), broken, NO_INPUT), orphan, text);
      } else {
        junit.ifPresent(xml -> xml.skip(orphan, NO_INPUT));
        out.print(text.skip(orphan.name, NO_INPUT));
      }
    }
    out.print(text.summary(found.leftOut()));
    out.flush();
    junit.ifPresent(JunitXml::write);
    return text.failed() == 0;
  }

  private void report(CaseResult<?> result, FileCase<?> testCase, CheckText text) {
    junit.ifPresent(xml -> xml.add(result));
    out.print(text.line(result, testCase.bytes()));
    out.flush();
    testCase.forget();
  }
}
