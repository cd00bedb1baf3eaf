package solve.judge.check;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solve.judge.CaseResult;
import solve.judge.Diagnosis;
import solve.judge.FailureText;
import solve.judge.Program;
import solve.judge.Verdict;
import solve.view.Printable;
import solve.view.Words;

/** The report of a check as people read it: a line for each case, and then a summary. */
final class CheckText {
  /** The program being checked, or empty for the built-in solvers. */
  private final Optional<Program> program;

  private final Map<Verdict, Integer> failures = new EnumMap<>(Verdict.class);
  private final Diagnosis diagnosis = new Diagnosis();
  private int passed;
  private int skipped;

  /** The failure on the smallest input that a referee saw, which is the easiest to follow. */
  private @Nullable CaseResult<?> simplest;

  private long simplestBytes = Long.MAX_VALUE;

  CheckText(Optional<Program> program) {
    this.program = program;
  }

  /** Returns whether the result is a failure with a verdict that no earlier case had. */
  boolean isFirstOfItsKind(CaseResult<?> result) {
    return !result.passed() && !failures.containsKey(result.verdict());
  }

  /** Counts a case, and returns its line. Any notes after the first get lines of their own. */
  String line(CaseResult<?> result, long inputBytes) {
    if (result.passed()) {
      passed++;
    } else {
      failures.merge(result.verdict(), 1, Integer::sum);
    }
    if (!result.passed() && result.replay().isPresent() && inputBytes < simplestBytes) {
      simplest = result;
      simplestBytes = inputBytes;
    }
    StringBuilder text = new StringBuilder(Words.padRight(result.verdict().name(), 3));
    text.append(Words.padLeft(result.run().time().toMillis() + " ms", 10));
    if (program.isPresent()) {
      diagnosis.add(result);
      text.append(Words.padLeft(result.run().peakMebibytes() + " MiB", 10));
    }
    List<String> notes = FailureText.notes(result, true);
    text.append("  ").append(Printable.name(result.testCase().name));
    return text + (notes.isEmpty() ? "" : "  " + String.join("\n      ", notes)) + "\n";
  }

  /** Counts a skipped file, and returns its line. */
  String skip(String name, String cause) {
    skipped++;
    return Words.padRight("skipped", program.isPresent() ? 25 : 15)
        + Printable.name(name)
        + "  "
        + cause
        + "\n";
  }

  int failed() {
    return failures.values().stream().mapToInt(count -> count).sum();
  }

  String summary(int leftOut) {
    StringBuilder text = new StringBuilder();
    if (simplest != null) {
      text.append("\nOn " + Printable.name(simplest.testCase().name) + ":\n");
      text.append(simplest.replay().orElseThrow().get()).append('\n');
    }
    program.ifPresent(built -> text.append(FailureText.remarks(built.remarks())));
    List<String> kinds = new ArrayList<>();
    failures.forEach((verdict, count) -> kinds.add(count + " " + verdict));
    text.append(diagnosis.finding());
    if (leftOut > 0) {
      text.append("--problem left out " + Words.count(leftOut, "case") + ".\n");
    }
    text.append(passed + " passed, " + failed() + " failed");
    text.append(kinds.isEmpty() ? "" : " (" + String.join(", ", kinds) + ")");
    return text + (skipped == 0 ? "" : ", " + skipped + " skipped") + "\n";
  }
}
