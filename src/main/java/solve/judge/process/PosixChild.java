package solve.judge.process;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.StringArray;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What Linux and macOS share. Java reaps its own children and drops their figures, so the program
 * is started by posix_spawn and reaped by wait4. A shell sets its limits and its folder first.
 */
abstract class PosixChild implements Child {
  /** The shell's name, with which its own messages begin. */
  static final String SHELL = "solve-shell";

  /** A new process group, and every signal with its default action and unblocked. */
  private static final int SETPGROUP_SETSIGDEF_SETSIGMASK = 0x02 | 0x04 | 0x08;

  /** On macOS, this flag keeps solve's other files from the program. */
  private static final int CLOEXEC_DEFAULT = 0x4000;

  /** Each of the C library's structures fits in so many bytes. */
  static final int STRUCT_BYTES = 512;

  private static final Memory ATTRIBUTES = attributes();

  /**
   * Judges let the stack grow as far as the memory limit. The hard limit stays, so she can raise
   * it.
   */
  private static final String DEEP_STACK = "ulimit -Ss 1048576 || ulimit -Ss \"$(ulimit -Hs)\"";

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

  private final OutputStream input;
  private final InputStream output;
  private final InputStream errors;

  /**
   * Starts the shell.
   *
   * @param cpuSeconds ends a program that outlives solve
   * @param start the shell's last command, which runs "$@" with the input on descriptor 3
   */
  PosixChild(Launch launch, long cpuSeconds, String start) throws IOException {
    String script =
        "{ ulimit -c 0; ulimit -St "
            + cpuSeconds
            + "; "
            + (launch.folder().isPresent() ? DEEP_STACK : ":")
            + "; } 2>/dev/null\n"
            + (launch.input().isPresent() ? "exec 3<\"$1\"\n" : "exec 3<&0\n")
            + (launch.folder().isPresent() ? "cd \"$2\" || exit\n" : "")
            + "shift 2\n"
            + start;
    List<String> words = new ArrayList<>(List.of("sh", "-c", script, SHELL));
    Stream.of(launch.input(), launch.folder())
        .forEach(path -> words.add(path.map(Path::toString).orElse("")));
    words.addAll(launch.command());
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    Pipe err = Pipe.open();
    input = in.writer();
    output = out.reader();
    errors = err.reader();
    int[] standard = {in.readEnd(), out.writeEnd(), err.writeEnd()};
    try {
      group = spawn(words, launch.environment(), standard);
    } finally {
      IntStream.of(standard).forEach(Libc.C::close);
    }
  }

  private static Memory attributes() {
    Memory attributes = new Memory(STRUCT_BYTES);
    Memory all = new Memory(STRUCT_BYTES);
    Libc.C.sigfillset(all);
    Libc.C.posix_spawnattr_init(attributes);
    Libc.C.posix_spawnattr_setsigdefault(attributes, all);
    Libc.C.posix_spawnattr_setflags(
        attributes,
        (short) (SETPGROUP_SETSIGDEF_SETSIGMASK | (Platform.isMac() ? CLOEXEC_DEFAULT : 0)));
    return attributes;
  }

  private static int spawn(List<String> words, Map<String, String> environment, int[] standard)
      throws IOException {
    String[] variables =
        environment.entrySet().stream()
            .map(pair -> pair.getKey() + "=" + pair.getValue())
            .toArray(String[]::new);
    try (Memory actions = new Memory(STRUCT_BYTES);
        StringArray argv = new StringArray(words.toArray(String[]::new));
        StringArray envp = new StringArray(variables)) {
      Libc.C.posix_spawn_file_actions_init(actions);
      for (int file = 0; file < standard.length; file++) {
        Libc.C.posix_spawn_file_actions_adddup2(actions, standard[file], file);
      }
      ProcFiles.ownFiles()
          .filter(file -> file >= standard.length)
          .forEach(file -> Libc.C.posix_spawn_file_actions_addclose(actions, file));
      int[] id = new int[1];
      int fault = Libc.C.posix_spawn(id, "/bin/sh", actions, ATTRIBUTES, argv, envp);
      Libc.C.posix_spawn_file_actions_destroy(actions);
      if (fault != 0) {
        throw new IOException("posix_spawn failed with error " + fault);
      }
      return id[0];
    }
  }

  /**
   * Takes the figures of a child of solve's. It is empty if the process is no such child, or still
   * runs.
   */
  static Optional<Ending> reap(int id, int options) {
    int[] status = new int[1];
    try (Memory usage = new Memory(STRUCT_BYTES)) {
      if (Pipe.uninterrupted(() -> Libc.C.wait4(id, status, options, usage)) <= 0) {
        return Optional.empty();
      }
      // struct rusage begins with the user time, the system time and the peak; see getrusage(2).
      IntToLongFunction field =
          index -> usage.getNativeLong((long) index * Native.LONG_SIZE).longValue();
      long micros =
          1_000_000 * (field.applyAsLong(0) + field.applyAsLong(2))
              + (int) field.applyAsLong(1)
              + (int) field.applyAsLong(3);
      int signal = status[0] & 0x7F;
      return Optional.of(
          new Ending(
              status[0] >> 8 & 0xFF,
              signal == 0 ? "" : SIGNALS.getOrDefault(signal, "signal " + signal),
              1_000 * micros,
              field.applyAsLong(4) * (Platform.isMac() ? 1 : 1024)));
    }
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
