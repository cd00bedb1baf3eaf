package solve.judge.language;

import java.util.List;
import java.util.stream.Stream;
import solve.judge.Verdict;
import solve.view.Printable;

/** A source cannot be made into a program. The message is the compiler's own, or plain words. */
public final class CompileException extends Exception {
  private static final int MOST_LINES = 30;
  private static final int LINE_LENGTH = 200;

  /** False if the source compiles but has nothing to start, as a helper for another source does. */
  public final boolean isProgram;

  CompileException(String messages, boolean isProgram) {
    super(messages);
    this.isProgram = isProgram;
  }

  CompileException(String messages) {
    this(messages, true);
  }

  /** The verdict and the first of the messages, safe to print. */
  public String report() {
    return Verdict.CE
        + ": the source does not compile\n"
        + Printable.lines(String.valueOf(getMessage()), MOST_LINES, LINE_LENGTH);
  }

  /** Returns the fault on one line: the first error, or else the first message. */
  public String headline() {
    return Stream.concat(errors().stream(), String.valueOf(getMessage()).lines())
        .findFirst()
        .orElse("");
  }

  /** Returns the lines on which a compiler or an interpreter reports an error. */
  List<String> errors() {
    return String.valueOf(getMessage())
        .lines()
        .filter(line -> line.matches(".*(error|Error): .*"))
        .toList();
  }
}
