package solve.judge.language;

import java.io.File;
import java.util.List;
import solve.input.UsageException;
import solve.judge.Program;
import solve.judge.process.Execution;
import solve.judge.process.Feed;
import solve.judge.process.Limits;
import solve.judge.process.Run;
import solve.judge.process.Scratch;

/** A program and its arguments, as the user gave them after {@code --}. */
record UserCommand(List<String> words, Scratch scratch) implements Program.Starter {
  @Override
  public Run run(Feed feed, Limits limits) throws InterruptedException {
    return Execution.ofCommand(scratch, words, feed, limits)
        .orElseThrow(
            () -> new UsageException("cannot start " + words.get(0) + ": " + whyNot(words.get(0))));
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
