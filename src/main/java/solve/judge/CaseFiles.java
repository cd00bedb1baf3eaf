package solve.judge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import solve.text.InputException;
import solve.text.InputReader;

/** Reads the files of a case. Every fault is an {@link InputException}. */
final class CaseFiles {
  private CaseFiles() {}

  static <I> I read(Problem<I> problem, Path input, boolean strict) {
    try (InputStream in = Files.newInputStream(input)) {
      return problem.read(new InputReader(in, strict));
    } catch (IOException e) {
      throw new InputException("read " + input, e);
    }
  }

  static <I> String builtInAnswer(Problem<I> problem, Path input, boolean strict, Duration limit) {
    return problem.answer(read(problem, input, strict), limit);
  }

  static String expectedAnswer(Path file) {
    try {
      return Comparison.decode(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new InputException("read " + file, e);
    }
  }
}
