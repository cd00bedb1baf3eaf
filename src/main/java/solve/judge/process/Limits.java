package solve.judge.process;

import java.time.Duration;

/**
 * The limits on one run of a program.
 *
 * @param time CPU time
 * @param memory in bytes
 * @param stack in bytes, for a compiler or a source's program, as far as the system allows
 */
public record Limits(Duration time, long memory, long stack) {
  public static final long NO_MEMORY_LIMIT = Long.MAX_VALUE;

  /** The bytes that any run may print. */
  public static final int OUTPUT = 64 << 20;

  public static final int PROCESSES = 256;

  /** Creates limits with a 1 GiB stack, as judges let a stack grow as far as the memory limit. */
  public Limits(Duration time, long memory) {
    this(time, memory, 1 << 30);
  }

  public Limits withStack(long other) {
    return new Limits(time, memory, other);
  }

  /** Returns the CPU time after which the kernel ends a program that has outlived solve. */
  long lastResortSeconds() {
    return 2 * time.toSeconds() + 10;
  }

  /** Returns the wall time after which a program that sleeps or blocks is stopped. */
  Duration wallTime() {
    return time.multipliedBy(2).plusSeconds(1);
  }
}
