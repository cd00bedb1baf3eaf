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
   * The command to start, with its working folder, environment, input and limits.
   *
   * @param folder the working folder; empty for a user's command, which keeps solve's folder and
   *     stack limit
   * @param input the file on the program's standard input, or empty for a pipe
   */
  record Launch(
      List<String> command,
      Optional<Path> folder,
      Map<String, String> environment,
      Optional<Path> input,
      Limits limits) {}

  /**
   * A sample of the resources that the program's processes use.
   *
   * @param cpuNanos the CPU time since the start, including processes that have ended
   * @param bytes the processes' total resident memory, or the peak of one if that is more
   * @param isRunnable whether some thread is known to have a processor, or to wait for one
   */
  record Usage(long cpuNanos, long bytes, int processes, boolean isRunnable) {}

  /**
   * The kernel's figures for a program that has ended.
   *
   * @param signal the name of the signal or the exception that ended the program; empty if it
   *     exited
   * @param hasStarted false if the shell is known to have failed to exec the program
   */
  record Ending(int status, String signal, long cpuNanos, long peakBytes, boolean hasStarted) {}

  /** Returns the pipe to standard input, unless that is a file. The caller closes all streams. */
  OutputStream input();

  InputStream output();

  InputStream errors();

  /** Returns whether the program itself has ended within this time. */
  boolean waitFor(int millis) throws InterruptedException;

  Usage sample();

  /** Kills the processes that are left, and returns how the program ended. Call it only once. */
  Ending end();
}
