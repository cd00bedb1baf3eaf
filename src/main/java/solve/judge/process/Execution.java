package solve.judge.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import solve.input.FileException;

/** One process and its descendants, from their start until they end or pass a limit. */
public final class Execution {
  /** The input's copy in the working folder. Many solutions for Baekjoon open ./dev/stdin. */
  public static final String INPUT = "dev/stdin";

  private static final int ERRORS_KEPT = 1 << 18;

  private static final int PIPE_BYTES = 1 << 16;

  /** Between samples. The first comes in half the time, to see short runs. */
  private static final long PAUSE_MILLIS = 20;

  /** A stream ends once its writers are killed. One that got away must not hang the run. */
  private static final long STREAM_WAIT_SECONDS = 2;

  /** SIGHUP, SIGINT and SIGTERM, which may have been meant for solve. */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            return thread;
          });

  private final ProcessFamily family;
  private final Limits limits;
  private final Stopwatch stopwatch;
  private final OutputBuffer output;
  private final OutputBuffer errors = OutputBuffer.ends(ERRORS_KEPT);
  private long peak;
  private int processes;
  private long drained;

  private Execution(ProcessFamily family, Feed feed, Limits limits) {
    this.family = family;
    this.limits = limits;
    stopwatch = new Stopwatch(limits);
    output = OutputBuffer.head(feed instanceof Feed.Bytes input ? input.outputKept() : 1);
  }

  /** Runs the user's command where solve runs. It is empty if that cannot be started. */
  public static Optional<Run> ofCommand(List<String> command, Feed feed, Limits limits)
      throws InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(Waiter.around(command, limits, false));
    // The launcher changes the locale for Java's sake. A command gets the user's own back.
    String locale = System.getProperty("solve.callerLocale");
    if (locale != null) {
      builder.environment().compute("LC_ALL", (name, ours) -> locale.isEmpty() ? null : locale);
    }
    try (Scratch scratch = new Scratch()) {
      return run(builder, command.get(0), scratch, "", feed, limits);
    }
  }

  /** Runs a compiler or a source's program in a folder, as a judge would. This is no sandbox. */
  public static Optional<Run> in(
      Scratch scratch, String folder, List<String> command, Feed feed, Limits limits)
      throws InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(Waiter.around(command, limits, true));
    builder
        .directory(scratch.folder.resolve(folder).toFile())
        .environment()
        .put("TMPDIR", scratch.folder.toString());
    builder.directory().mkdirs();
    return run(builder, command.get(0), scratch, folder, feed, limits);
  }

  private static Optional<Run> run(
      ProcessBuilder builder,
      String program,
      Scratch scratch,
      String folder,
      Feed feed,
      Limits limits)
      throws InterruptedException {
    if (feed instanceof Feed.Bytes input) {
      builder.redirectInput(
          scratch.write(Path.of(folder, INPUT).toString(), input.bytes()).toFile());
    }
    try (ProcessFamily family = new ProcessFamily(builder)) {
      Run run = new Execution(family, feed, limits).watch(feed);
      return Waiter.couldNotStart(program, run) ? Optional.empty() : Optional.of(run);
    } catch (IOException e) {
      if (Waiter.EXISTS) {
        throw new FileException("start a process", e);
      }
      return Optional.empty();
    }
  }

  /** Watches until the process ends or passes a limit; then kills all that is left. */
  private Run watch(Feed feed) throws InterruptedException {
    long began = System.nanoTime();
    Process process = family.root;
    Dialogue dialogue =
        new Dialogue(process.getOutputStream(), process.getInputStream(), output, errors);
    Future<?> errorReader = drain(process.getErrorStream(), errors);
    Future<?> reader =
        feed instanceof Feed.Questions questions
            ? THREADS.submit(() -> dialogue.hold(questions.asker()))
            : drain(process.getInputStream(), output);
    for (long pause = PAUSE_MILLIS / 2;
        exceeded() == null && !process.waitFor(pause, TimeUnit.MILLISECONDS);
        pause = PAUSE_MILLIS) {
      ProcessFamily.Usage usage = family.sample();
      stopwatch.read(
          System.nanoTime() - began,
          usage.cpuNanos(),
          waitsForUs() || usage.isRunnable(),
          dialogue.waitedNanos());
      peak = Math.max(peak, usage.bytes());
      processes = usage.processes();
    }
    Run.Limit stoppedFor = exceeded();
    long wall = System.nanoTime() - began;
    family.close();
    await(errorReader);
    await(reader);
    Waiter.Report end = Waiter.report(process.waitFor(), errors.text());
    if (INTERRUPTED.contains(end.status())) {
      Shutdown.waitIfShuttingDown();
    }
    if (Waiter.EXISTS) {
      stopwatch.read(wall, family.cpuNanosWith(end.cpuNanos()), true, dialogue.waitedNanos());
    }
    peak = Math.max(peak, end.peakBytes());
    return new Run(
        stoppedFor == null ? exceeded() : stoppedFor,
        end.status(),
        stopwatch.time(),
        peak,
        output.text(),
        end.errors());
  }

  /** A program that writes in bulk may block only because solve is slow to read. */
  private boolean waitsForUs() {
    long before = drained;
    drained = output.written() + errors.written();
    return drained - before >= PIPE_BYTES && drained <= Limits.OUTPUT;
  }

  private static Future<?> drain(InputStream stream, OutputBuffer into) {
    return THREADS.submit(
        () -> {
          try (stream) {
            return stream.transferTo(into);
          }
        });
  }

  /** A read fails only when the kill closes its stream. Any other failure is ours. */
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
