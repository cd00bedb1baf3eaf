package solve.judge.process;

import com.sun.jna.Memory;
import com.sun.jna.Platform;
import com.sun.jna.StringArray;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.view.Words;

/**
 * A program on Linux or macOS, started by posix_spawn and reaped by wait4, because Java reaps its
 * own children and drops their resource usage. A shell first sets the program's limits and folder.
 */
abstract class PosixChild implements Child {
  /** The path from which the shell reads what solve sends it. */
  static final String SHELL = "/dev/fd/3";

  /** The posix_spawn flags for a new process group, with every signal unblocked and at default. */
  private static final int SETPGROUP_SETSIGDEF_SETSIGMASK = 0x02 | 0x04 | 0x08;

  /** The posix_spawn flag of macOS that keeps the program from inheriting solve's other files. */
  private static final int CLOEXEC_DEFAULT = 0x4000;

  /** A size in bytes that is enough for each of the C library's structures that solve uses. */
  static final int STRUCT_BYTES = 512;

  private static final Memory ATTRIBUTES = attributes();

  private static final Map<Integer, String> SIGNALS =
      Map.ofEntries(
          Map.entry(1, "SIGHUP"),
          Map.entry(2, "SIGINT"),
          Map.entry(4, "SIGILL"),
          Map.entry(5, "SIGTRAP"),
          Map.entry(6, "SIGABRT"),
          Map.entry(Platform.isLinux() ? 7 : 10, "SIGBUS"),
          Map.entry(8, "SIGFPE"),
          Map.entry(9, "SIGKILL"),
          Map.entry(11, "SIGSEGV"),
          Map.entry(13, "SIGPIPE"),
          Map.entry(15, "SIGTERM"));

  /** The shell's process id, which is also the group's. */
  final int group;

  /** The pipe to the shell, which reads it as {@link #SHELL}. */
  final OutputStream toShell;

  private final OutputStream input;
  private final InputStream output;
  private final InputStream errors;

  /** Starts a shell, in a process group of its own. */
  PosixChild(String script, Map<String, String> environment) throws IOException {
    // A pipe that is made during another shell's start would not be on the list of files to close.
    synchronized (ATTRIBUTES) {
      int[][] pipes = {Libc.pipe(), Libc.pipe(), Libc.pipe(), Libc.pipe()};
      try {
        int[] standard = {pipes[0][0], pipes[1][1], pipes[2][1], pipes[3][0]};
        group = spawn(List.of("sh", "-c", script), environment, standard);
        // Java has no stream for a descriptor, but can open it again by its name.
        input = new FileOutputStream("/dev/fd/" + pipes[0][1]);
        output = new FileInputStream("/dev/fd/" + pipes[1][0]);
        errors = new FileInputStream("/dev/fd/" + pipes[2][0]);
        toShell = new FileOutputStream("/dev/fd/" + pipes[3][1]);
      } finally {
        Stream.of(pipes).flatMapToInt(IntStream::of).forEach(Libc::close);
      }
    }
  }

  /**
   * Returns the shell script that sets the limits and execs the program. The hard limits on stack
   * and CPU time stay, so the program can raise its soft ones.
   *
   * @param cpuSeconds the CPU time limit, which ends a program that outlives solve
   */
  static String script(Launch launch, long cpuSeconds) {
    String inFolder = "ulimit -Ss %s 2>/dev/null; cd %s || exit\n";
    long stack = Math.min(launch.limits().stack(), Host.mostStack()) >> 10;
    return "{ ulimit -c 0; ulimit -St "
        + cpuSeconds
        + "; } 2>/dev/null\n"
        + launch
            .folder()
            .map(folder -> inFolder.formatted(stack, Words.quoted(folder.toString())))
            .orElse("")
        + launch.command().stream().map(Words::quoted).collect(Collectors.joining(" ", "exec ", ""))
        + launch.input().map(file -> " <" + Words.quoted(file.toString())).orElse("")
        + " 3<&-\n";
  }

  private static Memory attributes() {
    Memory attributes = new Memory(STRUCT_BYTES);
    Memory all = new Memory(STRUCT_BYTES);
    Libc.sigfillset(all);
    Libc.posix_spawnattr_init(attributes);
    Libc.posix_spawnattr_setsigdefault(attributes, all);
    Libc.posix_spawnattr_setflags(
        attributes,
        (short) (SETPGROUP_SETSIGDEF_SETSIGMASK | (Platform.isMac() ? CLOEXEC_DEFAULT : 0)));
    return attributes;
  }

  private static int spawn(List<String> words, Map<String, String> environment, int[] standard)
      throws IOException {
    List<String> variables = new ArrayList<>();
    environment.forEach((name, value) -> variables.add(name + "=" + value));
    try (Memory actions = new Memory(STRUCT_BYTES);
        Memory argv = new StringArray(words.toArray(String[]::new));
        Memory envp = new StringArray(variables.toArray(String[]::new))) {
      Libc.posix_spawn_file_actions_init(actions);
      for (int file = 0; file < standard.length; file++) {
        Libc.posix_spawn_file_actions_adddup2(actions, standard[file], file);
      }
      ProcFiles.ownFiles()
          .filter(file -> file >= standard.length)
          .forEach(file -> Libc.posix_spawn_file_actions_addclose(actions, file));
      int[] id = new int[1];
      int fault = Libc.posix_spawn(id, "/bin/sh", actions, ATTRIBUTES, argv, envp);
      Libc.posix_spawn_file_actions_destroy(actions);
      if (fault != 0) {
        throw new IOException("posix_spawn failed with error " + fault);
      }
      return id[0];
    }
  }

  /**
   * Reaps a child of solve's, and returns its exit status and resource usage. Returns empty if the
   * process is no such child, or still runs.
   */
  static Optional<Ending> reap(int id, int options) {
    int[] status = new int[1];
    long[] usage = new long[18];
    if (Libc.uninterrupted(() -> Libc.wait4(id, status, options, usage)) <= 0) {
      return Optional.empty();
    }
    long micros = 1_000_000 * (usage[0] + usage[2]) + (int) usage[1] + (int) usage[3];
    int signal = status[0] & 0x7F;
    return Optional.of(
        new Ending(
            status[0] >> 8 & 0xFF,
            signal == 0 ? "" : SIGNALS.getOrDefault(signal, "signal " + signal),
            1_000 * micros,
            usage[4] * (Platform.isMac() ? 1 : 1024),
            true));
  }

  @Override
  public final OutputStream input() {
    return input;
  }

  @Override
  public final InputStream output() {
    return output;
  }

  @Override
  public final InputStream errors() {
    return errors;
  }
}
