package solve.judge.process;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import solve.view.Words;

/**
 * A program on Windows. A job object holds its processes, and an open handle keeps each one's
 * figures.
 */
final class WindowsChild implements Child {
  /** The calls of kernel32.dll that solve needs. */
  @SuppressWarnings("checkstyle:MethodName")
  private interface Kernel32 extends Library {
    Pointer CreateJobObjectW(@Nullable Pointer attributes, @Nullable Pointer name);

    boolean SetInformationJobObject(Pointer job, int kind, int[] information, int bytes);

    boolean AssignProcessToJobObject(Pointer job, Pointer process);

    boolean TerminateJobObject(Pointer job, int status);

    @Nullable Pointer OpenProcess(int access, boolean isInherited, int id);

    boolean QueryInformationJobObject(
        Pointer job, int kind, long[] information, int bytes, int[] written);

    Pointer CreateToolhelp32Snapshot(int flags, int id);

    boolean Thread32First(Pointer snapshot, int[] entry);

    boolean Thread32Next(Pointer snapshot, int[] entry);

    @Nullable Pointer OpenThread(int access, boolean isInherited, int id);

    boolean GetThreadTimes(Pointer thread, long[] start, long[] end, long[] kernel, long[] user);

    boolean K32GetProcessMemoryInfo(Pointer process, long[] counters, int bytes);

    boolean CloseHandle(Pointer handle);
  }

  private static final Kernel32 KERNEL = Native.load("kernel32", Kernel32.class);

  /** The access rights PROCESS_TERMINATE, _VM_READ, _SET_QUOTA and _QUERY_INFORMATION. */
  private static final int ACCESS = 0x1 | 0x10 | 0x100 | 0x400;

  private static final int THREAD_QUERY_INFORMATION = 0x40;
  private static final int SNAP_THREADS = 0x4;
  private static final int ACCOUNTING = 1;
  private static final int EXTENDED_LIMITS = 9;

  /** The job flags by which the processes die with solve, and a crash opens no dialog. */
  private static final int KILL_ON_CLOSE_AND_DIE_ON_EXCEPTION = 0x2000 | 0x400;

  /** The signal name for a program ended by Ctrl-C, which reaches every process of a console. */
  static final String CONTROL_C = "Ctrl-C";

  /** The names of crashes by exception code, which is the exit status: Windows has no signals. */
  private static final Map<Integer, String> EXCEPTIONS =
      Map.of(
          0xC0000005, "an access violation",
          0xC000001D, "an illegal instruction",
          0xC0000094, "a division by zero",
          0xC00000FD, "a stack overflow",
          0xC000013A, CONTROL_C,
          0xC0000409, "an abort");

  private final Process process;

  private final Pointer job;
  private final Map<Long, Pointer> handles = new HashMap<>();
  private final Map<Integer, Pointer> threads = new HashMap<>();

  WindowsChild(Launch launch) throws IOException {
    String program = Host.THIS.find(launch.command().get(0)).orElse(launch.command().get(0));
    List<String> command = new ArrayList<>(List.of(program));
    launch.command().stream().skip(1).forEach(word -> command.add(Words.forWindows(program, word)));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(launch.folder().map(Path::toFile).orElse(null));
    builder.environment().clear();
    builder.environment().putAll(launch.environment());
    launch.input().ifPresent(file -> builder.redirectInput(file.toFile()));

    try {
      process = builder.start();
    } catch (IOException cannotStart) {
      throw new NotStartedException(
          String.valueOf(
              Objects.requireNonNullElse(cannotStart.getCause(), cannotStart).getMessage()));
    }
    job = KERNEL.CreateJobObjectW(null, null);
    // JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags follow two times.
    int[] limits = new int[36];
    limits[4] = KILL_ON_CLOSE_AND_DIE_ON_EXCEPTION;
    KERNEL.SetInformationJobObject(job, EXTENDED_LIMITS, limits, Integer.BYTES * limits.length);
    add(process.pid());
  }

  private void add(long id) {
    Pointer handle = handles.containsKey(id) ? null : KERNEL.OpenProcess(ACCESS, false, (int) id);
    if (handle != null) {
      handles.put(id, handle);
      KERNEL.AssignProcessToJobObject(job, handle);
    }
  }

  @Override
  public OutputStream input() {
    return process.getOutputStream();
  }

  @Override
  public InputStream output() {
    return process.getInputStream();
  }

  @Override
  public InputStream errors() {
    return process.getErrorStream();
  }

  @Override
  public boolean waitFor(int millis) throws InterruptedException {
    return process.waitFor(millis, TimeUnit.MILLISECONDS);
  }

  @Override
  public synchronized Usage sample() {
    // Windows reuses ids, so an older process may seem to be a child.
    Instant start = process.info().startInstant().orElse(Instant.MAX);
    List<ProcessHandle> descendants =
        process
            .descendants()
            .filter(other -> !other.info().startInstant().orElse(Instant.MIN).isBefore(start))
            .toList();
    descendants.forEach(other -> add(other.pid()));
    if (jobTime() == 0) {
      findThreads();
    }
    return measure(1 + descendants.size());
  }

  /** Returns the CPU time of all the job's processes, ended ones too, in units of 100 ns. */
  private long jobTime() {
    // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION begins with the two times.
    long[] accounts = new long[6];
    KERNEL.QueryInformationJobObject(
        job, ACCOUNTING, accounts, Long.BYTES * accounts.length, new int[1]);
    return accounts[0] + accounts[1];
  }

  /**
   * Opens a handle to each of the program's threads, for its CPU time. Wine keeps no accounts for a
   * job, and gives the caller's time for any process, but its threads' times are true.
   */
  private void findThreads() {
    Pointer snapshot = KERNEL.CreateToolhelp32Snapshot(SNAP_THREADS, 0);
    // THREADENTRY32: its size, a gap, the id and the owner.
    int[] entry = {7 * Integer.BYTES, 0, 0, 0, 0, 0, 0};
    for (boolean more = KERNEL.Thread32First(snapshot, entry);
        more;
        more = KERNEL.Thread32Next(snapshot, entry)) {
      if (handles.containsKey((long) entry[3])) {
        threads.computeIfAbsent(
            entry[2], id -> KERNEL.OpenThread(THREAD_QUERY_INFORMATION, false, id));
      }
    }
    KERNEL.CloseHandle(snapshot);
  }

  private Usage measure(int processes) {
    long hundredNanos = 0;
    for (Pointer thread : threads.values()) {
      long[] kernel = new long[1];
      long[] user = new long[1];
      KERNEL.GetThreadTimes(thread, new long[1], new long[1], kernel, user);
      hundredNanos += kernel[0] + user[0];
    }
    long total = 0;
    long peak = 0;
    for (Pointer handle : handles.values()) {
      // PROCESS_MEMORY_COUNTERS: a header, the peak and the size now.
      long[] counters = new long[9];
      KERNEL.K32GetProcessMemoryInfo(handle, counters, Long.BYTES * counters.length);
      peak = Math.max(peak, counters[1]);
      total += counters[2];
    }
    return new Usage(
        100 * Math.max(jobTime(), hundredNanos), Math.max(total, peak), processes, false);
  }

  @Override
  public synchronized Ending end() {
    KERNEL.TerminateJobObject(job, 1);
    process.toHandle().destroyForcibly();
    int status = process.onExit().join().exitValue();
    Usage usage = measure(0);
    handles.values().forEach(KERNEL::CloseHandle);
    threads.values().forEach(KERNEL::CloseHandle);
    handles.clear();
    threads.clear();
    KERNEL.CloseHandle(job);
    return new Ending(
        status, EXCEPTIONS.getOrDefault(status, ""), usage.cpuNanos(), usage.bytes(), true);
  }
}
