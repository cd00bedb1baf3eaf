package solve.judge.language;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solve.judge.process.Host;
import solve.judge.process.Run;

/** Finds the Python interpreter, once. */
final class Python {
  private static final List<String> NAMES = List.of("python3", "python", "py");
  private static final String VARIABLE = "PYTHON";

  /** A script that prints the interpreter's path, and that Python 2 cannot parse. */
  private static final String PRINT_PATH = "import sys; print(sys.executable, end='')";

  private static @Nullable Tool found;

  private Python() {}

  /** Returns the command that starts Python, for use in a message. */
  static synchronized List<String> asNamed() {
    return Objects.requireNonNullElse(found, new Tool(NAMES.get(0), VARIABLE)).words();
  }

  /**
   * Returns the interpreter in $PYTHON, or else the executable behind the first name that works. A
   * version manager's shim is bypassed, since it would add its own time to every run.
   */
  static synchronized Tool find(Build build) throws InterruptedException {
    Tool usual = new Tool(NAMES.get(0), VARIABLE);
    for (int index = 0; found == null && !usual.isNamedByUser() && index < NAMES.size(); index++) {
      Tool named = new Tool(NAMES.get(index), VARIABLE);
      Optional<Run> run = build.tryTool(named.command("-ISc", PRINT_PATH));
      if (run.filter(Run::succeeded).isPresent()) {
        found =
            new File(run.get().output()).canExecute()
                ? new Tool(run.get().output(), VARIABLE)
                : named;
      } else if (run.isPresent() && Host.THIS != Host.WINDOWS) {
        // The self-test will show what it says. Only Windows has such stubs beside a real Python.
        found = named;
      }
    }
    return Objects.requireNonNullElse(found, usual);
  }
}
