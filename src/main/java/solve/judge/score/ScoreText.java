package solve.judge.score;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.judge.CaseResult;
import solve.judge.FailureText;
import solve.judge.Subtask;
import solve.judge.TestCase;
import solve.judge.Verdict;
import solve.judge.cases.GeneratedCase;
import solve.view.Printable;
import solve.view.Words;

/** Writes the text of the report on one solution, or on a student's mark for one problem. */
public final class ScoreText {
  /** The most characters of a failing input that are shown. Stress can find a shorter input. */
  private static final int LONGEST_INPUT_SHOWN = 400;

  private static final int MOST_OTHERS = 50;
  private static final int LINE_LENGTH = 200;

  private ScoreText() {}

  /**
   * Returns a mark's report: a line for each of the student's other programs, then the explained
   * programs in full, then the score or why there is none.
   */
  public static String report(Mark mark) {
    List<String> lines =
        new ArrayList<>(mark.attempts().isEmpty() ? List.of() : List.of("Your " + mark.attempts()));
    for (Result other : mark.others()) {
      String whose =
          mark.result() instanceof Result.Scored ? "Your other program " : "Your program ";
      lines.add(whose + other.name() + ": " + outcome(other));
    }
    StringBuilder text =
        new StringBuilder(
            Printable.lines(
                String.join("\n", lines.stream().map(Printable::name).toList()),
                MOST_OTHERS,
                LINE_LENGTH));
    for (Result.Scored explained : mark.explained()) {
      text.append(text.isEmpty() ? "" : "\n")
          .append(Printable.name(explained.name()))
          .append(":\n")
          .append(explanation(explained));
    }
    if (!(mark.result() instanceof Result.Scored)) {
      String name = mark.result().name();
      text.append(text.isEmpty() ? "" : "\n")
          .append(name.isEmpty() ? "" : Printable.name(name) + ":\n");
    }
    return text + lastLine(mark.result());
  }

  /** Returns the line of a mark's report that has the measured time and memory, if it has one. */
  public static Optional<String> measuredLine(Mark mark) {
    return mark.result() instanceof Scorecard card && card.firstFailure.isEmpty()
        ? Optional.of(card.margin.line(card.program.limits()))
        : Optional.empty();
  }

  private static String outcome(Result result) {
    if (result instanceof Scorecard card && card.isSilent()) {
      return "it prints nothing when it is run by itself";
    }
    return (result instanceof Result.Scored scored ? scored.score() + " points, " : "")
        + result.verdict()
        + " "
        + result.note();
  }

  /** Returns the report on one result. Its last line is the score, or why there is none. */
  public static String report(Result result) {
    return (result instanceof Result.Scored scored ? explanation(scored) : "") + lastLine(result);
  }

  private static String explanation(Result.Scored scored) {
    return scored instanceof Result.NotCompiled refused
        ? refused.fault().report()
        : details((Scorecard) scored);
  }

  private static String lastLine(Result result) {
    return label(result.kind())
        + (result instanceof Result.Scored
            ? result.score() + " of " + Subtask.FULL_SCORE
            : Printable.name(result.note()))
        + "\n";
  }

  /** Returns the start of a report's last line. Keep it fixed: old reports are parsed by it. */
  public static String label(Result.Kind kind) {
    return switch (kind) {
      case SCORED -> "Score: ";
      case NOT_JUDGED -> "Not judged: ";
      case NO_WORK -> "No program: ";
    };
  }

  /** Returns a line for each subtask, then the first failure in full or else the {@code Margin}. */
  private static String details(Scorecard card) {
    StringBuilder text = new StringBuilder();
    IntStream.range(0, card.parts.size()).forEach(number -> text.append(line(card, number)));
    Set<String> remarks = new LinkedHashSet<>(card.remarks);
    card.firstFailure.ifPresent(failure -> failure.remarks().forEach(remarks::remove));
    return text
        + brokenCases(card.broken)
        + FailureText.remarks(remarks)
        + card.firstFailure
            .map(failure -> failure(card, failure))
            .orElseGet(() -> card.margin.line(card.program.limits()));
  }

  private static String line(Scorecard card, int number) {
    Scorecard.Part part = card.parts.get(number);
    String title =
        card.parts.size() == 1
            ? "All cases"
            : Words.padRight("Subtask " + (number + 1) + " (" + part.subtask.title() + ")", 22);
    String outcome =
        part.failures.stream()
            .map(failure -> failure.verdict() + " on " + Printable.name(failure.testCase().name))
            .collect(Collectors.joining("; then "));
    if (outcome.isEmpty()) {
      outcome =
          part.cases == 0
              ? "no case fits it, so it earns nothing"
              : "AC on " + Words.count(part.cases, "case");
    }
    String points = Words.padLeft(Integer.toString(part.points), 4);
    return title + points + " of " + part.subtask.points() + "  " + outcome + "\n";
  }

  private static String failure(Scorecard card, CaseResult<?> failure) {

    return "\nThe first failure, %s:\n%s\n%s%s%s"
        .formatted(
            Printable.name(failure.testCase().name),
            FailureText.inFull(failure, LONGEST_INPUT_SHOWN),
            card.diagnosis.finding(),
            whereToFind(failure.testCase()),
            card.arguments
                .map(own -> "To find a small case: " + stressCommand(card, failure, own) + "\n")
                .orElse(""));
  }

  /** Returns a line on how to get the input's file, or "" if the input is shown whole. */
  private static <I> String whereToFind(TestCase<I> testCase) {
    if (testCase.problem().write(testCase.input()).length() <= LONGEST_INPUT_SHOWN) {
      return "";
    }
    String name = Printable.name(testCase.name);
    return testCase instanceof GeneratedCase
        ? "To get its file, suite/%s.in: solve gen %s --suite --out suite\n"
            .formatted(name, testCase.problem().name())
        : "Its file is " + name + ", one of the cases that this run was given.\n";
  }

  private static String stressCommand(
      Scorecard card, CaseResult<?> failure, List<String> arguments) {
    TestCase<?> testCase = failure.testCase();
    List<String> words = new ArrayList<>(List.of("solve", "stress", testCase.problem().name()));
    if (card.parts.size() > 1) {
      words.addAll(List.of("--subtask", Integer.toString(testCase.subtasks().get(0) + 1)));
    }
    if (failure.verdict() == Verdict.TLE) {
      words.addAll(List.of("--time-limit", Words.seconds(card.program.limits().time())));
    } else if (failure.verdict() == Verdict.MLE) {
      words.addAll(List.of("--memory-limit", Long.toString(card.program.limits().memory() >> 20)));
    }
    words.addAll(arguments);
    return Words.command(words);
  }

  public static String brokenCases(Collection<String> faults) {
    return faults.stream()
        .map(fault -> Verdict.JE + ", so it does not count: " + Printable.name(fault) + "\n")
        .collect(Collectors.joining());
  }
}
