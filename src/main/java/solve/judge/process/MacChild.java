package solve.judge.process;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A program on macOS. This class is written from the manual pages and sys/proc_info.h, and has not
 * been run.
 */
@SuppressWarnings("checkstyle:MethodName")
final class MacChild extends PosixChild {
  private static final int PROC_PIDTASKINFO = 4;

  // The byte offsets of some fields of struct proc_taskinfo.
  private static final int RESIDENT_SIZE = 8;
  private static final int TOTAL_USER = 16;
  private static final int TOTAL_SYSTEM = 24;
  private static final int NUM_RUNNING = 88;

  static {
    Native.register(Platform.C_LIBRARY_NAME);
  }

  private Optional<Ending> ending = Optional.empty();

  MacChild(Launch launch) throws IOException {
    super(script(launch, launch.limits().lastResortSeconds()), launch.environment());
    toShell.close();
  }

  private static native int proc_pidinfo(
      int id, int flavor, long argument, Pointer buffer, int size);

  private static native int sysctlbyname(
      String name, long[] value, long[] size, long newValue, long newSize);

  @Override
  public synchronized boolean waitFor(int millis) throws InterruptedException {
    for (int waited = 0; waited < millis && ending.isEmpty(); waited++) {
      Thread.sleep(1);
      ending = reap(group, Libc.WNOHANG);
    }
    return ending.isPresent();
  }

  @Override
  public Usage sample() {
    // Under Rosetta, mach_timebase_info would give an Intel processor's rate.
    long[] hertz = {1_000_000_000};
    sysctlbyname("hw.tbfrequency", hertz, new long[] {Long.BYTES}, 0, 0);
    List<ProcessHandle> family = family();
    long ticks = 0;
    long bytes = 0;
    boolean isRunnable = false;
    try (Memory info = new Memory(STRUCT_BYTES)) {
      for (ProcessHandle member : family) {
        if (proc_pidinfo((int) member.pid(), PROC_PIDTASKINFO, 0, info, STRUCT_BYTES) > 0) {
          ticks += info.getLong(TOTAL_USER) + info.getLong(TOTAL_SYSTEM);
          bytes = Math.max(bytes, info.getLong(RESIDENT_SIZE));
          isRunnable |= info.getInt(NUM_RUNNING) > 0;
        }
      }
    }
    return new Usage((long) (1e9 * ticks / hertz[0]), bytes, family.size(), isRunnable);
  }

  private List<ProcessHandle> family() {
    return ProcessHandle.of(group).stream()
        .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
        .toList();
  }

  @Override
  public synchronized Ending end() {
    if (ending.isEmpty()) {
      family().forEach(ProcessHandle::destroyForcibly);
    }
    Libc.kill(-group, Libc.SIGKILL);
    return ending.or(() -> reap(group, 0)).orElseThrow();
  }
}
