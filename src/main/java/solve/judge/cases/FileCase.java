package solve.judge.cases;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.InputReader;
import solve.input.Text;
import solve.judge.Comparison;
import solve.judge.Problem;
import solve.judge.TestCase;
import solve.judge.process.Limits;

/** A user's input file, and the file with its answer if there is one. */
public final class FileCase<I> extends TestCase<I> {
  private final Path file;

  /** The answer files found for this input, the preferred one first. */
  private final List<CaseNames.Answer> answers;

  private final boolean strict;

  FileCase(
      Path file,
      List<CaseNames.Answer> answers,
      @Nullable Problem<I> problem,
      Comparison comparison,
      boolean strict) {
    super(file.toString(), problem, comparison);
    this.file = file;
    this.answers = answers;
    this.strict = strict;
  }

  public long bytes() {
    return file.toFile().length();
  }

  @Override
  public InputStream open() throws IOException {
    return Files.newInputStream(file);
  }

  @Override
  protected I load() {
    try (InputStream in = open()) {
      return problem().read(new InputReader(in, strict));
    } catch (IOException e) {
      throw new FileException("read " + file, e);
    }
  }

  /**
   * Throws if the input or answer is broken. Unless strict, an input that names no problem need
   * only be readable.
   */
  @Override
  protected void validate() {
    super.validate();
    if (strict
        || namedProblem().isPresent()
        || !Files.isRegularFile(file)
        || !Files.isReadable(file)) {
      input();
    }
    answers.stream().limit(1).forEach(FileCase::read);
  }

  @Override
  public Optional<String> givenAnswer() {
    return answers.stream().findFirst().map(FileCase::read);
  }

  /** Returns this case's answer file, if there is one. */
  public Optional<Path> answerFile() {
    return answers.stream().findFirst().map(CaseNames.Answer::file);
  }

  /** Returns a remark that names the answer file, if an ans file won over a differing out file. */
  @Override
  public List<String> remarks() {
    return answers.stream()
        .filter(other -> answers.get(0).isAns() && !other.isAns())
        .limit(1)
        .filter(this::differs)
        .map(
            other ->
                "the answer is %s, not %s, which differs"
                    .formatted(fromHere(answers.get(0)), fromHere(other)))
        .toList();
  }

  private boolean differs(CaseNames.Answer other) {
    try {
      return comparison.firstDifference(answer(), read(other)).isPresent();
    } catch (InputException | FileException unreadable) {
      return true;
    }
  }

  private Path fromHere(CaseNames.Answer answer) {
    return FileTree.located(file).resolveSibling("").relativize(FileTree.located(answer.file()));
  }

  private static String read(CaseNames.Answer answer) {
    Path file = answer.file();
    try {
      if (Files.size(file) > Limits.OUTPUT) {
        throw new InputException(
            file + " is larger than any output may be: " + (Limits.OUTPUT >> 20) + " MiB");
      }
      return Text.decode(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new FileException("read " + file, e);
    }
  }
}
