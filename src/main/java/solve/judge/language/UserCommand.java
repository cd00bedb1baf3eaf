package solve.judge.language;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import solve.input.UsageException;
import solve.judge.Program;
import solve.judge.process.Execution;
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
    String name = words.get(0);
    return new Program(
        (feed, limits) ->
            Execution.ofCommand(scratch, words, feed, limits)
                .orElseThrow(
                    () -> new UsageException("cannot start " + name + ": " + whyNot(name))),
        settings.limits());
  }

  /** The system's own wording varies, so the file is looked at. */
  private static String whyNot(String name) {
    File file = new File(name);
    if (Language.of(name).isPresent()) {
      return "it is a source file, so drop the -- before it";
    }
    if (file.isFile() && !name.contains("/")) {
      return "it is not on the PATH; did you mean ./" + name + "?";
    }
    if (file.exists()) {
      return file.isDirectory()
          ? "it is a folder"
          : file.canExecute()
              ? "it is no program for this machine, or its #! line names none"
              : "permission denied";
    }
    return "no such program"
        + (name.contains(" ") ? "; no shell splits it, so give each word apart" : "");
  }
}
