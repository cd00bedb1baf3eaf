package solve.judge.cases;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import solve.console.ProgressLine;
import solve.input.UsageException;
import solve.judge.OutputFile;
import solve.judge.TestCase;

/** Saves inputs with their answers, as pairs that check finds. It never overwrites a file. */
public record CaseWriter(Path folder) {
  /** Writes each case's .in and .out. If any name is taken, throws before it writes anything. */
  public void writeAll(List<? extends TestCase<?>> cases, ProgressLine progress) {
    for (TestCase<?> next : cases) {
      if (isTaken(next.name)) {
        throw new UsageException(
            folder.resolve(next.name) + ".in or .out exists: choose another --out");
      }
    }
    int written = 0;
    for (TestCase<?> next : cases) {
      progress.show("case " + ++written + " of " + cases.size());
      write(next.name, next);
      next.forget();
    }
  }

  /** Writes a case as {@code name}, or name-2 and so on if taken. Returns the input's path. */
  public Path writeAs(String name, TestCase<?> testCase) {
    String stem = name;
    for (int number = 2; isTaken(stem); number++) {
      stem = name + "-" + number;
    }
    return write(stem, testCase);
  }

  private boolean isTaken(String stem) {
    return Files.exists(folder.resolve(stem + ".in"), NOFOLLOW_LINKS)
        || Files.exists(folder.resolve(stem + ".out"), NOFOLLOW_LINKS);
  }

  private <I> Path write(String stem, TestCase<I> testCase) {
    String answer = testCase.answer();
    Path file = folder.resolve(stem + ".in");
    new OutputFile(file).create(out -> testCase.problem().write(testCase.input(), out));
    new OutputFile(folder.resolve(stem + ".out")).create(out -> out.accept(answer));
    return file;
  }
}
