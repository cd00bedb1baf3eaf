package solve.judge.language;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import solve.input.UsageException;
import solve.judge.Program;
import solve.judge.process.Execution;
import solve.judge.process.Host;
import solve.judge.process.NotStartedException;
import solve.judge.process.Scratch;

/** A program and its arguments, as the user gave them after {@code --}. */
public record UserCommand(List<String> words) implements Solution {
  @Override
  public String name() {
    return String.join(" ", words);
  }

  @Override
  public List<String> arguments() {
    return Stream.concat(Stream.of("--"), words.stream()).toList();
  }

  @Override
  public Program build(BuildSettings settings, Scratch scratch) {
    return new Program(
        (feed, limits) -> {
          try {
            return Execution.ofCommand(scratch, words, feed, limits);
          } catch (NotStartedException e) {
            throw new UsageException(
                "cannot start " + words.get(0) + ": " + whyNot(words.get(0), e));
          }
        },
        settings.limits());
  }

  /**
   * Returns the likely reason why a command did not start. The system's own error is given only if
   * the program exists and is executable.
   */
  private static String whyNot(String name, NotStartedException fault) {
    File file = new File(name);
    if (Language.of(name).isPresent()) {
      return "it is a source file, so drop the -- before it";
    }
    if (Host.THIS.find(name).isPresent()) {
      return "it may be no program for this machine, or its #! line may name none; the system says: "
          + fault.getMessage();
    }
    if (file.isFile() && !name.contains("/")) {
      return "it is not on the PATH; did you mean ./" + name + "?";
    }
    if (file.exists()) {
      return file.isDirectory() ? "it is a folder" : "permission denied";
    }
    return "no such program"
        + (name.contains(" ") ? "; no shell splits it, so give each word apart" : "");
  }
}
