package solve.judge.process;

import com.sun.jna.NativeLong;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/**
 * A program on Linux. A child of the JVM would inherit the JVM's memory as its peak, so the program
 * is a child of the shell. The shell stays stopped, and cannot reap it. solve is the subreaper:
 * once the shell is killed, the program is solve's to reap, and so is every orphan.
 */
final class LinuxChild extends PosixChild {
  /**
   * The subshell prints its id, stops the shell, and waits for a line before it becomes the
   * program.
   */
  private static final String START =
      "(read -r id _ </proc/self/stat; echo $id; kill -STOP $$; read -r _ && exec \"$@\" <&3 3<&-); exit";

  private static final int WUNTRACED = 2;

  private static final int PR_SET_CHILD_SUBREAPER = 36;
  private static final int SYS_PIDFD_OPEN = 434;
  private static final int POLLIN = 1;

  /** Killing is repeated, a millisecond apart, while processes are left. */
  private static final int MOST_SWEEPS = 2_000;

  private static final int SOLVE = (int) ProcessHandle.current().pid();

  /** No two runs have the same limit on CPU time, so it shows whose an orphan is. */
  private static final Set<Long> CPU_LIMITS = ConcurrentHashMap.newKeySet();

  static {
    Libc.C.prctl(
        PR_SET_CHILD_SUBREAPER,
        new NativeLong(1),
        new NativeLong(0),
        new NativeLong(0),
        new NativeLong(0));
  }

  private final long cpuLimit;
  private final int program;

  /**
   * It becomes readable when the program ends. Before Linux 5.3 it is -1, and a wait takes its full
   * time.
   */
  private final int exitFile;

  /** Parents come first, so a child that is reaped during a sample is not counted twice. */
  private final Set<Integer> members = new LinkedHashSet<>();

  private LinuxChild(Launch launch, long cpuLimit) throws IOException {
    super(launch, cpuLimit, START);
    this.cpuLimit = cpuLimit;
    int id = 0;
    for (int digit = output().read(); digit >= '0'; digit = output().read()) {
      id = 10 * id + digit - '0';
    }
    program = id;
    if (program == 0) {
      Libc.C.kill(-group, Libc.SIGKILL);
      reap(group, 0);
      throw new IOException("the shell that starts it has failed");
    }
    members.add(program);
    exitFile =
        Libc.C.syscall(new NativeLong(SYS_PIDFD_OPEN), new NativeLong(program), new NativeLong(0))
            .intValue();
    Pipe.uninterrupted(() -> Libc.C.wait4(group, new int[1], WUNTRACED, null));
    input().write('\n');
  }

  static LinuxChild start(Launch launch) throws IOException {
    long cpuLimit = launch.limits().lastResortSeconds();
    while (!CPU_LIMITS.add(cpuLimit)) {
      cpuLimit++;
    }
    return new LinuxChild(launch, cpuLimit);
  }

  /** A program that has killed its parent is ended too. */
  @Override
  public boolean waitFor(int millis) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    if (Libc.C.poll(new int[] {exitFile, POLLIN}, new NativeLong(1), millis) > 0) {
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
    long total = 0;
    long peak = 0;
    for (int id : running) {
      // Shares cost a walk through the page tables, and a lone process's peak covers them.
      total += running.size() > 1 ? ProcFiles.proportionalBytes(id) : 0;
      peak = Math.max(peak, ProcFiles.peakBytes(id));
    }
    return new Usage(cpu, Math.max(total, peak), running.size(), isRunnable);
  }

  /** Finds the new members, and forgets those that are gone. */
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
        || (stat.parent() == SOLVE && ProcFiles.hasCpuLimit(stat.id(), cpuLimit));
  }

  @Override
  public synchronized Ending end() {
    Libc.C.kill(-group, Libc.SIGKILL);
    Libc.C.kill(program, Libc.SIGKILL);
    reap(group, 0);
    Ending own = reap(program, 0).orElseThrow();
    members.remove(program);
    long cpu = own.cpuNanos();
    long peak = own.peakBytes();
    for (int sweep = 0; sweep < MOST_SWEEPS && !members().isEmpty(); sweep++) {
      members.forEach(id -> Libc.C.kill(id, Libc.SIGKILL));
      LockSupport.parkNanos(1_000_000);
      for (int id : members) {
        Optional<Ending> orphan = reap(id, Libc.WNOHANG);
        cpu += orphan.map(Ending::cpuNanos).orElse(0L);
        peak = Math.max(peak, orphan.map(Ending::peakBytes).orElse(0L));
      }
    }
    Libc.C.close(exitFile);
    CPU_LIMITS.remove(cpuLimit);
    return new Ending(own.status(), own.signal(), cpu, peak);
  }
}
