package solve.judge.stress;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import solve.console.ProgressLine;
import solve.judge.CaseResult;
import solve.judge.Diagnosis;
import solve.judge.FailureText;
import solve.judge.InOrder;
import solve.judge.Judge;
import solve.judge.Margin;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.Subtask;
import solve.judge.cases.CaseWriter;
import solve.judge.cases.Generator;
import solve.view.Printable;
import solve.view.Words;

/** Hunts for an input on which a program goes wrong, and hands back the simplest that it finds. */
public record Stress<I>(
    Generator<I> generator, long seed, int runs, PrintWriter out, ProgressLine progress) {
  /** The most extra inputs that are run after a failure, to diagnose its cause. */
  private static final int PROBES = 8;

  private static final int LONGEST_INPUT_SHOWN = 25_000;

  /**
   * Runs the program on generated inputs, and returns whether all passed. Otherwise a
   * counterexample is printed and saved in {@code folder}.
   */
  public boolean run(Program program, int jobs, Path folder, String commandToRepeat)
      throws InterruptedException {
    say(
        "Trying "
            + Words.count(runs, generator.problem().name() + " input")
            + " with seed "
            + seed
            + ".\n");
    say(FailureText.remarks(program.remarks()));
    Diagnosis diagnosis = new Diagnosis();
    Margin margin = new Margin();
    List<String> slow = new ArrayList<>();
    CaseResult<I> last = null;
    int done = 0;
    // Results come in order, so the first failure is the same whatever the number of jobs.
    try (InOrder<CaseResult<I>> results =
        new InOrder<>(
            runs, jobs, index -> Judge.run(program, generator.inSeries(seed, index, runs)))) {
      while (last == null || (done < runs && last.passed())) {
        progress.show("run " + ++done + " of " + runs);
        last = results.next();
        diagnosis.add(last);
        margin.add(last.run());
        if (last.outlastedLimit().isPresent()) {
          slow.add(last.testCase().name);
        }
      }
    }
    if (last.passed()) {
      say(slowRuns(slow) + margin.line(program.limits()) + "All passed.\n");
    } else {
      say("Run " + done + " failed: " + last.testCase().name + ".\n" + slowRuns(slow));
      followUp(program, last, done, diagnosis, folder, commandToRepeat);
    }
    return last.passed();
  }

  private void followUp(
      Program program,
      CaseResult<I> first,
      int done,
      Diagnosis diagnosis,
      Path folder,
      String commandToRepeat)
      throws InterruptedException {
    Problem<I> problem = generator.problem();
    // The probes are of any shape and size, whatever --shape and --subtask say.
    Generator<I> any =
        new Generator<>(problem, Subtask.whole(problem), Optional.empty(), Optional.empty());

    diagnosis.followUp(
        first, program, IntStream.range(0, 4 * PROBES).mapToObj(any::single).iterator(), PROBES);

    CaseResult<I> simplest =
        new Shrinker<>(problem, program, generator.subtask().fits(), diagnosis, progress)
            .simplest(
                first, index -> generator.inSeries(seed, done + index, runs).input(), runs - done);
    CaseResult<I> again = Judge.run(program, simplest.testCase());
    diagnosis.add(again);
    say("\nThe simplest failing input found:\n");
    say(
        FailureText.inFull(
                again.passed() ? simplest : Judge.advise(program, again), LONGEST_INPUT_SHOWN)
            + "\n");
    if (again.passed()) {
      say(
          "The failure did not repeat when this input was run again: look for chance, uninitialised memory, or a time near the limit.\n\n");
    }
    say(diagnosis.finding() + "To repeat this run: " + Printable.printable(commandToRepeat) + "\n");
    Path saved = new CaseWriter(folder).writeAs(problem.name() + "-" + seed, simplest.testCase());
    say("Saved as " + Printable.printable(saved.toString()) + ", with its .out.\n");
  }

  private String slowRuns(List<String> names) {
    return names.isEmpty()
        ? ""
        : "Remark: %s passed, but slower than the judge's limit of %s s; the first had %s.\n"
            .formatted(
                Words.count(names.size(), "run"),
                Words.seconds(generator.problem().contest().limits().time()),
                names.get(0));
  }

  private void say(String text) {
    progress.clear();
    out.print(text);
    out.flush();
  }
}
