package solve.judge;

import static solve.text.Characters.printable;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import solve.text.Words;

/** The results of a check, and their text. */
public final class Report {
  record Entry(Case testCase, Result result) {}

  private final List<Entry> entries = new ArrayList<>();
  private final Map<Verdict, Integer> failures = new EnumMap<>(Verdict.class);

  private final boolean showsMemory;

  Report(boolean showsMemory) {
    this.showsMemory = showsMemory;
  }

  /** Records a case and returns its line; any notes after the first get lines of their own. */
  String add(Case testCase, Result result) {
    entries.add(new Entry(testCase, result));
    if (!result.passed()) {
      failures.merge(result.verdict(), 1, Integer::sum);
    }
    StringBuilder text = new StringBuilder(Words.padRight(result.verdict().name(), 3));
    text.append(Words.padLeft(result.time().toMillis() + " ms", 10));
    if (showsMemory) {
      double mebibytes = result.peakBytes() / (double) (1 << 20);
      text.append(
          Words.padLeft(
              (mebibytes > 0 ? Long.toString((long) Math.ceil(mebibytes)) : "-") + " MiB", 10));
    }
    text.append("  ").append(printable(testCase.input().toString()));
    String separator = "  ";
    for (String note : result.notes()) {
      text.append(separator).append(printable(note));
      separator = "\n      ";
    }
    return text.append('\n').toString();
  }

  String summary() {
    List<String> kinds = new ArrayList<>();
    failures.forEach((verdict, count) -> kinds.add(count + " " + verdict));
    return (entries.size() - failed())
        + " passed, "
        + failed()
        + " failed"
        + (kinds.isEmpty() ? "" : " (" + String.join(", ", kinds) + ")")
        + "\n";
  }

  /** The number of cases that did not pass. */
  public int failed() {
    return failures.values().stream().mapToInt(Integer::intValue).sum();
  }

  List<Entry> entries() {
    return entries;
  }
}
