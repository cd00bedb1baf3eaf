package solve.judge.process;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import solve.view.Words;

/**
 * A program on Linux. A child of the JVM would inherit the JVM's memory as its peak, so the program
 * is a child of the shell. The shell stays stopped, and cannot reap it. solve is the subreaper:
 * once the shell is killed, the program is solve's to reap, and so is every orphan.
 */
final class LinuxChild extends PosixChild {
  /**
   * The shell's script. Its subshell prints its own id, stops the shell, and waits for the script
   * that execs the program. If none comes, the subshell lets the shell end.
   */
  private static final String START =
      "(read -r solve_id _ </proc/self/stat; echo $solve_id; kill -STOP $$; . "
          + SHELL
          + "; kill -CONT $$); exit";

  private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_]\\w*");

  private static final int WUNTRACED = 2;

  private static final int PR_SET_CHILD_SUBREAPER = 36;
  private static final int SYS_PIDFD_OPEN = 434;
  private static final int POLLIN = 1;
  private static final long SMALL_BYTES = 4 << 20;

  /** The most rounds of killing, a millisecond apart, while processes are left. */
  private static final int MOST_SWEEPS = 2_000;

  private static final int SOLVE = (int) ProcessHandle.current().pid();

  /** The CPU time limits in use. Each run's is unique, and so shows which run owns an orphan. */
  private static final Set<Long> CPU_LIMITS = ConcurrentHashMap.newKeySet();

  static {
    Native.register(Platform.C_LIBRARY_NAME);
    prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
  }

  /** Shells started in advance, since a shell takes as long to start as a small program to run. */
  private static final Queue<LinuxChild> READY = new ConcurrentLinkedQueue<>();

  private long cpuLimit;
  private final int program;

  /**
   * A pidfd that becomes readable when the program ends. Before Linux 5.3 it is -1, and a wait
   * takes its full time.
   */
  private final int exitFile;

  /**
   * The ids of the run's processes, parents first, so that a child that is reaped during a sample
   * is not counted twice.
   */
  private final Set<Integer> members = new LinkedHashSet<>();

  private LinuxChild() throws IOException {
    super(START, Map.of());
    int id = 0;
    for (int digit = output().read(); digit >= '0'; digit = output().read()) {
      id = 10 * id + digit - '0';
    }
    program = id;
    if (program == 0) {
      Libc.kill(-group, Libc.SIGKILL);
      reap(group, 0);
      throw new IOException("the shell that starts it has failed");
    }
    members.add(program);
    exitFile = (int) syscall(SYS_PIDFD_OPEN, program, 0);
    reap(group, WUNTRACED); // This only waits until the shell has stopped.
  }

  private static native int prctl(int option, long first, long second, long third, long fourth);

  private static native long syscall(long number, long first, long second);

  private static native int poll(int[] files, long count, int millis);

  @SuppressWarnings("FutureReturnValueIgnored")
  static LinuxChild start(Launch launch) throws IOException {
    // If this spare shell cannot be started, a later run starts its own.
    Execution.inThread(() -> READY.size() < 2 && READY.add(new LinuxChild()));
    LinuxChild ready = READY.poll();
    LinuxChild child = ready == null ? new LinuxChild() : ready;
    child.become(launch);
    return child;
  }

  private synchronized void become(Launch launch) throws IOException {
    cpuLimit = launch.limits().lastResortSeconds();
    while (!CPU_LIMITS.add(cpuLimit)) {
      cpuLimit++;
    }
    StringBuilder exports = new StringBuilder("command export");
    launch
        .environment()
        .forEach(
            (name, value) ->
                exports.append(
                    VARIABLE.matcher(name).matches()
                        ? " " + Words.quoted(name + "=" + value)
                        : ""));
    try (toShell) {
      toShell.write(
          (exports + " >/dev/null 2>&1\n" + script(launch, cpuLimit))
              .getBytes(Native.getDefaultStringEncoding()));
    }
  }

  /** Returns whether the program has ended within this time, or has killed its parent shell. */
  @Override
  public boolean waitFor(int millis) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    if (poll(new int[] {exitFile, POLLIN}, 1, millis) > 0) {
      return true;
    }
    return ProcFiles.stat(program)
        .filter(stat -> stat.isRunning() && stat.parent() == group)
        .isEmpty();
  }

  @Override
  public synchronized Usage sample() {
    long cpu = 0;
    boolean isRunnable = false;
    List<Integer> running = new ArrayList<>();
    for (ProcFiles.Stat member : members()) {
      cpu += member.cpuNanos();
      isRunnable |= member.isRunnable();
      if (member.isRunning()) {
        running.add(member.id());
      }
    }
    LongSummaryStatistics peaks =
        running.stream().mapToLong(ProcFiles::peakBytes).summaryStatistics();
    long peak = Math.max(0, peaks.getMax());
    // Reading PSS walks the page tables, which is not worthwhile for a small parent, such as g++.
    long total =
        peaks.getSum() - peak > SMALL_BYTES
            ? running.stream().mapToLong(ProcFiles::proportionalBytes).sum()
            : 0;
    return new Usage(cpu, Math.max(total, peak), running.size(), isRunnable);
  }

  /** Updates the set of the run's processes, and returns the current state of each. */
  private List<ProcFiles.Stat> members() {
    for (int id : ProcFiles.idsAfter(program)) {
      if (!members.contains(id) && ProcFiles.stat(id).filter(this::isMember).isPresent()) {
        members.add(id);
      }
    }
    List<ProcFiles.Stat> stats =
        members.stream().flatMap(id -> ProcFiles.stat(id).stream()).toList();
    members.retainAll(stats.stream().map(ProcFiles.Stat::id).collect(Collectors.toSet()));
    return stats;
  }

  private boolean isMember(ProcFiles.Stat stat) {
    return stat.group() == group
        || members.contains(stat.parent())
        || (stat.parent() == SOLVE && ProcFiles.limit(stat.id(), "cpu time", 1) == cpuLimit);
  }

  @Override
  public synchronized Ending end() {
    boolean hasStarted =
        ProcFiles.stat(program).filter(stat -> stat.isFork() && !stat.isRunning()).isEmpty();
    Libc.kill(program, Libc.SIGKILL);
    // If the program has woken the shell, the shell reaps it and exits with its status and usage.
    Optional<Ending> shell = ProcFiles.isStopped(group) ? Optional.empty() : reap(group, WUNTRACED);
    Libc.kill(-group, Libc.SIGKILL);
    Optional<Ending> killed = reap(group, 0);
    Optional<Ending> direct = reap(program, 0);
    Ending own = direct.or(() -> killed).or(() -> shell).orElseThrow();
    members.remove(program);
    long cpu = own.cpuNanos();
    // The shell inherits the JVM's peak memory, so only a higher peak is the program's.
    long peak =
        direct.isPresent() || own.peakBytes() > ProcFiles.peakBytes(SOLVE) ? own.peakBytes() : 0;
    boolean mayHaveOthers = ProcFiles.mayHaveAfter(program, this::isMember) || !members.isEmpty();
    for (int sweep = 0; mayHaveOthers && sweep < MOST_SWEEPS && !members().isEmpty(); sweep++) {
      members.forEach(id -> Libc.kill(id, Libc.SIGKILL));
      LockSupport.parkNanos(1_000_000);
      for (int id : members) {
        Optional<Ending> orphan = reap(id, Libc.WNOHANG);
        cpu += orphan.map(Ending::cpuNanos).orElse(0L);
        peak = Math.max(peak, orphan.map(Ending::peakBytes).orElse(0L));
      }
    }
    Libc.close(exitFile);
    CPU_LIMITS.remove(cpuLimit);
    return new Ending(own.status(), own.signal(), cpu, peak, hasStarted);
  }
}
