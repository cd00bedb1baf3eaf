package solve.judge.process;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import solve.view.Words;

/**
 * The result of one run of a program: how it ended, what it used and what it printed.
 *
 * @param exceeded the limit that it went over, if any
 * @param status its exit status; of no meaning if it went over a limit
 * @param signal the name of the signal or the exception that ended it; empty if it has a status
 * @param time the CPU time of it and its descendants
 * @param peakBytes the most resident memory that it had
 * @param output the start of its standard output, less any answers of a dialogue
 * @param errors the start and the end of its standard error
 * @param ignoredInput whether it is known not to have read its input
 */
public record Run(
    @Nullable Limit exceeded,
    int status,
    String signal,
    Duration time,
    long peakBytes,
    String output,
    String errors,
    boolean ignoredInput) {

  /** A limit for which a process is stopped. */
  public enum Limit {
    TIME,
    IDLE,
    MEMORY,
    OUTPUT,
    PROCESSES
  }

  /** Returns a successful run of which only the CPU time and the output are known. */
  public static Run of(Duration time, String output) {
    return new Run(null, 0, "", time, 0, output, "", false);
  }

  public boolean succeeded() {
    return exceeded == null && status == 0 && signal.isEmpty();
  }

  /** Returns how the run ended, in words: its exit status, its signal or the limit it exceeded. */
  public String ending(Limits limits) {
    if (exceeded == null) {
      return signal.isEmpty() ? "exit status " + status : "ended by " + signal;
    }
    return switch (exceeded) {
      case TIME -> "over the limit of " + Words.seconds(limits.time()) + " s";
      case IDLE ->
          "stopped after "
              + Words.seconds(limits.wallTime())
              + " s: it sleeps, or waits for something";
      case MEMORY -> "over the limit of " + (limits.memory() >> 20) + " MiB";
      case OUTPUT -> "more than " + (Limits.OUTPUT >> 20) + " MiB of output";
      case PROCESSES -> "more than " + Limits.PROCESSES + " processes";
    };
  }

  public boolean wasSignalled() {
    return !signal.isEmpty();
  }

  /** Whether the program failed within its limits, and wrote nothing to standard error. */
  public boolean failedSilently() {
    return exceeded == null && !succeeded() && errors.isBlank();
  }

  /** Returns the peak resident memory in MiB, rounded up. */
  public long peakMebibytes() {
    return -Math.floorDiv(-peakBytes, 1 << 20);
  }

  public Run withErrors(String other) {
    return new Run(exceeded, status, signal, time, peakBytes, output, other, ignoredInput);
  }
}
