package solve.judge.score;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.judge.CaseResult;
import solve.judge.FailureText;
import solve.judge.Subtask;
import solve.judge.TestCase;
import solve.judge.Verdict;
import solve.view.Printable;
import solve.view.Words;

/** One solution's report. */
public final class ScoreText {
  /** A longer input is left to stress, which finds a short one. */
  private static final int LONGEST_INPUT_SHOWN = 400;

  private static final int MOST_OTHERS = 50;
  private static final int LINE_LENGTH = 200;

  private ScoreText() {}

  /** A student's report. With several problems, it has a part for each, and then the total. */
  static String report(Row row) {
    if (row.standings().size() == 1) {
      return report(row.standings().get(0));
    }
    StringBuilder text = new StringBuilder();
    row.standings()
        .forEach(one -> text.append("== " + one.problem().name() + " ==\n" + report(one) + "\n"));
    return text
        + (row.total().isPresent()
            ? "Total: "
                + row.total().getAsInt()
                + " of "
                + Subtask.FULL_SCORE * row.standings().size()
                + "\n"
            : "Not judged: there is no total, since a program could not be judged\n");
  }

  /** A line for each of her other programs, and then the report of the one that counts. */
  private static String report(Standing standing) {
    List<String> lines =
        new ArrayList<>(
            standing.attempts().isEmpty() ? List.of() : List.of("Your " + standing.attempts()));
    for (Mark other : standing.others()) {
      lines.add("Your other program " + other.solution().name() + ": " + outcome(other));
    }
    standing
        .untried()
        .forEach(
            other ->
                lines.add(
                    "Your other source " + other.name() + ": not tried, since one has full marks"));
    String name = standing.mark().solution().name();
    return Printable.lines(
            String.join("\n", lines.stream().map(Printable::printable).toList()),
            MOST_OTHERS,
            LINE_LENGTH)
        + (lines.isEmpty() ? "" : "\n")
        + (name.isEmpty() ? "" : Printable.printable(name) + ":\n")
        + report(standing.mark());
  }

  private static String outcome(Mark mark) {
    if (mark instanceof Scorecard card && card.isSilent()) {
      return "it prints nothing when it is run by itself";
    }
    return (mark instanceof Mark.NotJudged ? "" : mark.score() + " points, ")
        + mark.verdict()
        + " "
        + mark.note();
  }

  /** The last line is the score, or why there is none. */
  public static String report(Mark mark) {
    String score = "Score: " + mark.score() + " of " + Subtask.FULL_SCORE + "\n";
    if (mark instanceof Scorecard card) {
      return details(card) + score;
    }
    return mark instanceof Mark.NotCompiled refused
        ? refused.fault().report() + score
        : "Not judged: " + Printable.printable(mark.note()) + "\n";
  }

  /** Each subtask, and then the first failure in full, or else the margin. */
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
            .orElseGet(() -> card.margin.line(card.limits));
  }

  private static String line(Scorecard card, int number) {
    Scorecard.Part part = card.parts.get(number);
    String title =
        card.parts.size() == 1
            ? "All cases"
            : Words.padRight("Subtask " + (number + 1) + " (" + part.subtask.title() + ")", 22);
    String outcome =
        part.failures.stream()
            .map(
                failure ->
                    failure.verdict() + " on " + Printable.printable(failure.testCase().name))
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

    return "\nThe first failure, %s:\n%s\n%sTo find a small case: %s\n"
        .formatted(
            Printable.printable(failure.testCase().name),
            FailureText.inFull(failure, LONGEST_INPUT_SHOWN),
            card.diagnosis.finding(),
            stressCommand(card, failure));
  }

  private static String stressCommand(Scorecard card, CaseResult<?> failure) {
    TestCase<?> testCase = failure.testCase();
    List<String> words = new ArrayList<>(List.of("solve", "stress", testCase.problem().name()));
    if (card.parts.size() > 1) {
      words.addAll(List.of("--subtask", Integer.toString(testCase.subtasks().get(0) + 1)));
    }
    if (failure.verdict() == Verdict.TLE) {
      words.addAll(List.of("--time-limit", Words.seconds(card.limits.time())));
    } else if (failure.verdict() == Verdict.MLE) {
      words.addAll(List.of("--memory-limit", Long.toString(card.limits.memory() >> 20)));
    }
    words.addAll(card.solution().arguments());
    return Words.command(words);
  }

  static String brokenCases(Collection<String> faults) {
    return faults.stream()
        .map(fault -> Verdict.JE + ", so it does not count: " + Printable.printable(fault) + "\n")
        .collect(Collectors.joining());
  }
}
