package solve.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import solve.input.FileException;
import solve.input.InputException;
import solve.judge.process.Feed;
import solve.judge.process.Run;

/** Gives a program its verdict on a case, for every command. It may be called from many threads. */
public final class Judge {
  /** The bytes of output kept beyond what the answer needs. The cap lets a small heap do. */
  private static final int SPARE_OUTPUT = 1 << 20;

  private static final String PRINTED =
      "it prints to standard output: here that counts as standard error, but a real judge may not be so kind";

  private static final String NO_EXPECTED_FILE =
      "no expected file (NAME.out, NAME.ans or outputK.txt)";

  private Judge() {}

  /** Runs the program on a case and returns the result. A broken case is JE, and is not run. */
  public static <I> CaseResult<I> run(Program program, TestCase<I> testCase)
      throws InterruptedException {

    try {
      testCase.validate();
      Objects.requireNonNull(program.hasDriver() ? testCase.game() : testCase.answer());
    } catch (InputException | FileException | UnfinishedException | OutOfMemoryError e) {
      return CaseResult.broken(testCase, Verdict.JE, e);
    }
    CaseResult<I> result = program.hasDriver() ? play(program, testCase) : feed(program, testCase);
    return result.withRemarks(testCase.remarks());
  }

  /**
   * Returns the failure with advice added. That can take a build or a run, so call it only for a
   * failure that is shown.
   */
  public static <I> CaseResult<I> advise(Program program, CaseResult<I> failure)
      throws InterruptedException {
    Program.Retrial retrial = other -> run(program.startedBy(other), failure.testCase()).passed();
    return failure.verdict() == Verdict.RE
            || failure.verdict() == Verdict.WA
            || failure.verdict() == Verdict.TLE
        ? failure.withRemarks(program.advisor().on(failure.run(), retrial, program.command()))
        : failure;
  }

  /** Returns the result of checking a case's expected answer against the built-in solver's. */
  public static <I> CaseResult<I> audit(TestCase<I> testCase, Duration timeLimit) {
    long began = System.nanoTime();
    try {
      String own = testCase.problem().answer(testCase.input(), timeLimit);
      Run run = Run.of(Duration.ofNanos(System.nanoTime() - began), own);
      return testCase
          .givenAnswer()
          .or(() -> testCase.problem().impliedAnswer(testCase.input()))
          .map(expected -> compare(testCase, expected, run))
          .orElseGet(() -> CaseResult.of(testCase, run, Verdict.WA, NO_EXPECTED_FILE))
          .withRemarks(testCase.remarks());
    } catch (UnfinishedException e) {
      return CaseResult.of(
          testCase, Run.of(timeLimit, ""), Verdict.TLE, String.valueOf(e.getMessage()));
    } catch (InputException | FileException | OutOfMemoryError e) {
      return CaseResult.broken(
          testCase, e instanceof OutOfMemoryError ? Verdict.MLE : Verdict.RE, e);
    }
  }

  private static <I> CaseResult<I> feed(Program program, TestCase<I> testCase)
      throws InterruptedException {
    String expected = testCase.answer();
    Feed input = new Feed.Bytes(testCase::open, SPARE_OUTPUT + 4 * expected.length());
    Run run = program.starter().run(input, program.limits());
    return run.succeeded()
        ? compare(testCase, expected, run)
        : CaseResult.of(testCase, run, verdictOn(run), run.ending(program.limits()));
  }

  /** Compares the output of a run that ended normally, and returns an AC or WA result. */
  private static <I> CaseResult<I> compare(TestCase<I> testCase, String expected, Run run) {
    String output = run.output();
    Optional<String> difference = testCase.comparison.firstDifference(expected, output);
    if (difference.isEmpty()) {
      return CaseResult.of(testCase, run, Verdict.AC, "");
    }
    return new CaseResult<>(
        testCase,
        run,
        Verdict.WA,
        difference.get()
            + testCase.comparison.reason(output).map(why -> "; reason: " + why).orElse(""),
        testCase.namedProblem().filter(problem -> problem.isPartial(output)).isPresent(),
        Comparison.nearMiss(expected, output),
        Optional.empty(),
        List.of());
  }

  private static <I> CaseResult<I> play(Program program, TestCase<I> testCase)
      throws InterruptedException {
    Referee.Game game = testCase.game();
    AtomicReference<Referee.Decision> decided = new AtomicReference<>();
    Feed questions = new Feed.Questions(dialogue -> decided.set(game.play(dialogue::ask)));
    Run run = program.starter().run(questions, program.limits());
    // There is no decision if an escaped child process still holds the dialogue open.
    Optional<Referee.Decision> decision = Optional.ofNullable(decided.get());
    Verdict verdict = decision.map(Referee.Decision::verdict).orElse(Verdict.RE);
    String cause = decision.map(Referee.Decision::cause).orElse("");
    if (!run.succeeded() || verdict == Verdict.RE) {
      boolean brokeOff = verdict == Verdict.RE && run.exceeded() == null;
      cause = run.ending(program.limits()) + (brokeOff ? "; it ended before the game did" : "");
      verdict = verdictOn(run);
    }
    List<String> remarks = new ArrayList<>(run.output().isEmpty() ? List.of() : List.of(PRINTED));
    decision.ifPresent(made -> remarks.addAll(made.remarks()));
    return new CaseResult<>(
        testCase,
        run,
        verdict,
        cause,
        verdict == Verdict.WA && decision.orElseThrow().isPartial(),
        Optional.empty(),
        decision.map(Referee.Decision::replay),
        remarks);
  }

  /** Returns the verdict for a run that crashed, ended too early or exceeded a limit. */
  private static Verdict verdictOn(Run run) {
    if (run.exceeded() == null) {
      return StandardError.saysOutOfMemory(run.errors()) ? Verdict.MLE : Verdict.RE;
    }
    return switch (run.exceeded()) {
      case TIME, IDLE -> Verdict.TLE;
      case MEMORY -> Verdict.MLE;
      case OUTPUT -> Verdict.OLE;
      case PROCESSES -> Verdict.RE;
    };
  }
}
