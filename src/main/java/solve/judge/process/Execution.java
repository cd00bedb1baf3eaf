package solve.judge.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import solve.input.FileException;

/** Runs a program within its limits, and measures it together with every process that it starts. */
public final class Execution {
  /** The input file's path in the working folder. Many solutions for Baekjoon open ./dev/stdin. */
  public static final String INPUT = "dev/stdin";

  private static final int ERRORS_KEPT = 1 << 18;
  private static final int PIPE_BYTES = 1 << 16;
  private static final int SAMPLE_MILLIS = 20;

  /** How long to wait for a stream to end after the kill, since an escaped writer holds it open. */
  private static final long STREAM_WAIT_SECONDS = 2;

  /** Daemon threads that wait on programs, and so never keep solve from exiting. */
  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            return thread;
          });

  private final Child child;
  private final Runnable kill;
  private final Limits limits;
  private final Stopwatch stopwatch;
  private final OutputBuffer output;
  private final OutputBuffer errors = OutputBuffer.ends(ERRORS_KEPT);
  private long peak;
  private int processes;
  private long drained;

  private Execution(Child child, Feed feed, Limits limits) {
    this.child = child;
    this.limits = limits;
    kill = child::end;
    stopwatch = new Stopwatch(limits);
    output = OutputBuffer.head(feed instanceof Feed.Bytes input ? input.outputKept() : 1);
  }

  /** Runs the user's command in solve's working folder, with its input file in {@code scratch}. */
  public static Run ofCommand(Scratch scratch, List<String> command, Feed feed, Limits limits)
      throws InterruptedException, NotStartedException {
    Optional<Path> input = save(feed, scratch, "stdin-" + Thread.currentThread().getName());
    try {
      return run(
          new Child.Launch(command, Optional.empty(), Host.usersEnvironment(), input, limits),
          feed);
    } finally {
      input.ifPresent(file -> file.toFile().delete());
    }
  }

  /**
   * Runs a compiler or a source's program in a folder below {@code scratch}. This is no sandbox.
   */
  public static Run in(
      Scratch scratch, String folder, List<String> command, Feed feed, Limits limits)
      throws InterruptedException, NotStartedException {
    Optional<Path> own = Optional.of(scratch.makeFolder(folder));
    Optional<Path> input = save(feed, scratch, Path.of(folder, INPUT).toString());
    return run(
        new Child.Launch(command, own, Host.THIS.cleanEnvironment(scratch.folder), input, limits),
        feed);
  }

  private static Optional<Path> save(Feed feed, Scratch scratch, String name) {
    return feed instanceof Feed.Bytes input
        ? Optional.of(scratch.write(name, input.bytes()))
        : Optional.empty();
  }

  /** Runs a program, and retries a failed start once: under Wine a start can fail by chance. */
  private static Run run(Child.Launch launch, Feed feed)
      throws InterruptedException, NotStartedException {
    try {
      return runOnce(launch, feed);
    } catch (NotStartedException first) {
      return runOnce(launch, feed);
    }
  }

  private static Run runOnce(Child.Launch launch, Feed feed)
      throws InterruptedException, NotStartedException {
    Optional<ReadWatch> input = launch.input().flatMap(ReadWatch::on);
    try {
      Execution execution =
          Shutdown.unlessBegun(
              undo -> {
                Execution started = new Execution(Host.THIS.start(launch), feed, launch.limits());
                undo.push(started.kill);
                return started;
              });
      if (launch.input().isPresent()) {
        execution.child.input().close();
      }
      return execution.watch(feed, input);
    } catch (NotStartedException e) {
      throw e;
    } catch (IOException e) {
      Shutdown.waitIfBegun();
      throw new FileException("start a process", e);
    }
  }

  /** Watches until the program ends or passes a limit, and then kills all that is left. */
  private Run watch(Feed feed, Optional<ReadWatch> input)
      throws InterruptedException, NotStartedException {
    long began = System.nanoTime();
    Dialogue dialogue = new Dialogue(child.input(), child.output(), output, errors);
    List<Future<?>> readers = new ArrayList<>();
    Child.Ending end;
    try {
      readers.add(drain(child.errors(), errors));
      readers.add(
          feed instanceof Feed.Questions questions
              ? inThread(Executors.callable(() -> dialogue.hold(questions.asker())))
              : drain(child.output(), output));
      while (exceeded() == null && !child.waitFor(SAMPLE_MILLIS)) {
        Child.Usage usage = child.sample();
        stopwatch.read(
            System.nanoTime() - began,
            usage.cpuNanos(),
            waitsForUs() || usage.isRunnable(),
            dialogue.waitedNanos());
        peak = Math.max(peak, usage.bytes());
        processes = usage.processes();
      }
    } finally {
      end =
          Shutdown.unlessBegun(
              undo -> {
                undo.remove(kill);
                return child.end();
              });
    }
    Run.Limit stoppedFor = exceeded();
    for (Future<?> reader : readers) {
      await(reader);
    }
    if (end.signal().equals(WindowsChild.CONTROL_C)) {
      Shutdown.waitIfBegun();
    }
    stopwatch.read(System.nanoTime() - began, end.cpuNanos(), true, dialogue.waitedNanos());
    peak = Math.max(peak, end.peakBytes());
    if (!end.hasStarted()) {
      // The shell's message ends in the system's error.
      throw new NotStartedException(errors.text().strip().replaceFirst("(?s).*: ", ""));
    }
    return new Run(
        stoppedFor == null ? exceeded() : stoppedFor,
        end.status(),
        end.signal(),
        stopwatch.time(),
        peak,
        output.text(),
        errors.text(),
        input.filter(ReadWatch::isUnread).isPresent());
  }

  /**
   * Whether the program has written a pipeful since the last call, and so may be blocked only
   * because solve is slow to read.
   */
  private boolean waitsForUs() {
    long before = drained;
    drained = output.written() + errors.written();
    return drained - before >= PIPE_BYTES && drained <= Limits.OUTPUT;
  }

  private static Future<?> drain(InputStream stream, OutputBuffer into) {
    return inThread(
        () -> {
          try (stream) {
            return stream.transferTo(into);
          }
        });
  }

  static Future<?> inThread(Callable<?> work) {
    try {
      return THREADS.submit(work);
    } catch (OutOfMemoryError noThread) {
      throw new FileException("start a thread", new IOException("the machine has none to spare"));
    }
  }

  /**
   * Waits briefly for a reader thread, and rethrows its unchecked exceptions, which are solve's own
   * faults. An I/O error is ignored, since it only means that the kill closed the stream.
   */
  private static void await(Future<?> reader) throws InterruptedException {
    try {
      reader.get(STREAM_WAIT_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      if (e.getCause() instanceof Error ours) {
        throw ours;
      }
      if (e.getCause() instanceof RuntimeException ours) {
        throw ours;
      }
    }
  }

  private Run.@Nullable Limit exceeded() {
    if (output.written() > Limits.OUTPUT) {
      return Run.Limit.OUTPUT;
    }
    if (peak > limits.memory()) {
      return Run.Limit.MEMORY;
    }
    return processes > Limits.PROCESSES ? Run.Limit.PROCESSES : stopwatch.exceeded();
  }
}
