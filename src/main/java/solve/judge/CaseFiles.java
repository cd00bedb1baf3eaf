package solve.judge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import solve.text.InputException;
import solve.text.InputReader;

/** Reaches the files of cases and reports. A fault in reading is an {@link InputException}. */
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

  static void checkReadable(Path input) {
    try {
      Files.newInputStream(input).close();
    } catch (IOException e) {
      throw new InputException("read " + input, e);
    }
  }

  static void makeFolderFor(Path file) throws IOException {
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) { // Java 17 refuses a link to a folder.
      Files.createDirectories(folder);
    }
  }
}
