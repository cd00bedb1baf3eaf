package solve.judge.process;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Holds a run to its time limit. It reads no clock itself: each sample brings the readings. */
final class Stopwatch {

  /** The longest gap between samples to count as sleep. More is solve's delay, as after Ctrl-Z. */
  private static final long LONGEST_GAP_NANOS = 100_000_000;

  private final Limits limits;
  private long wall;
  private long asleep;
  private long cpu;
  private long forReferee;

  Stopwatch(Limits limits) {
    this.limits = limits;
  }

  /**
   * Takes a sample, with times in nanoseconds since the start.
   *
   * @param isRunnable whether some thread is known to have a processor, or to wait for one
   * @param refereeNanos how long the program has waited for the referee
   */
  void read(long wallNanos, long cpuNanos, boolean isRunnable, long refereeNanos) {
    asleep += isRunnable ? 0 : Math.min(wallNanos - wall, LONGEST_GAP_NANOS);
    wall = wallNanos;
    cpu = Math.max(cpu, cpuNanos);
    forReferee = refereeNanos;
  }

  Duration time() {
    return Duration.ofNanos(cpu);
  }

  /**
   * Returns the time limit that the run has exceeded, TIME or IDLE, or null. The wait for a
   * processor counts toward neither, so a busy machine changes nothing.
   */
  Run.@Nullable Limit exceeded() {
    if (time().compareTo(limits.time()) > 0) {
      return Run.Limit.TIME;
    }
    Duration elapsed = Duration.ofNanos(Math.min(wall, asleep + cpu) - forReferee);
    return elapsed.compareTo(limits.wallTime()) > 0 ? Run.Limit.IDLE : null;
  }
}
