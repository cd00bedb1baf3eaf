package solve.judge.process;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A program and every process that it starts, as one operating system runs and measures them. */
interface Child {
  /**
   * What to start.
   *
   * @param folder where a source's program works; a command stays in solve's, with solve's own
   *     stack
   * @param input the file on its standard input, or empty for a pipe
   */
  record Launch(
      List<String> command,
      Optional<Path> folder,
      Map<String, String> environment,
      Optional<Path> input,
      Limits limits) {}

  /**
   * What the processes use now.
   *
   * @param cpuNanos since the start, with those that have ended
   * @param bytes their resident total, or the peak of one if that is more
   * @param isRunnable whether some thread is known to have a processor, or to wait for one
   */
  record Usage(long cpuNanos, long bytes, int processes, boolean isRunnable) {}

  /**
   * The kernel's figures for a program that has ended.
   *
   * @param signal the name of the signal or the exception that ended it; empty if it has a status
   * @param hasStarted false if its shell is known to have failed to become the program
   */
  record Ending(int status, String signal, long cpuNanos, long peakBytes, boolean hasStarted) {}

  /** The pipe to its standard input, unless that is a file. The caller closes all three streams. */
  OutputStream input();

  InputStream output();

  InputStream errors();

  /** Returns whether the program itself has ended within this time. */
  boolean waitFor(int millis) throws InterruptedException;

  Usage sample();

  /** Kills whatever is left. It is called once. */
  Ending end();
}
