package solve.judge.language;

import java.util.List;
import java.util.stream.Stream;
import solve.judge.Verdict;
import solve.view.Printable;
import solve.view.Words;

/** Thrown when a source cannot be built into a program. */
public final class CompileException extends Exception {
  private static final int MOST_LINES = 30;
  private static final int LINE_LENGTH = 200;

  /** False if the source compiles but has nothing to start, as a helper for another source does. */
  public final boolean isProgram;

  /** The cause in solve's words, on one line; empty if the compiler's messages state the cause. */
  private final String cause;

  /** Joins solve's one-line cause and a tool's or solve's further messages. Either may be empty. */
  CompileException(String cause, String messages, boolean isProgram) {
    super(Words.nonEmpty("\n", cause, messages));
    this.cause = cause;
    this.isProgram = isProgram;
  }

  CompileException(String cause, String messages) {
    this(cause, messages, true);
  }

  /** Returns the verdict and the first lines of the messages, safe to print. */
  public String report() {
    return Verdict.CE
        + ": the source does not compile\n"
        + Printable.lines(String.valueOf(getMessage()), MOST_LINES, LINE_LENGTH);
  }

  /** Returns the fault on one line: solve's own cause, or else the compiler's first error. */
  public String headline() {
    return cause.isEmpty()
        ? Stream.concat(errors().stream(), String.valueOf(getMessage()).lines())
            .findFirst()
            .orElse("")
        : cause;
  }

  /** Returns the lines on which a compiler or an interpreter reports an error. */
  List<String> errors() {
    return String.valueOf(getMessage())
        .substring(cause.length())
        .lines()
        .filter(line -> line.matches(".*(error|Error): .*"))
        .toList();
  }
}
