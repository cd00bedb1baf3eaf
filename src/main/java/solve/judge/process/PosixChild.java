package solve.judge.process;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What Linux and macOS share. Java reaps its own children and drops their figures, so the program
 * is started by posix_spawn and reaped by wait4. A shell sets its limits and its folder first.
 */
abstract class PosixChild implements Child {
  /** The name under which the shell reads what solve sends it. */
  static final String SHELL = "/dev/fd/3";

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

  /** What is written here, the shell can read as {@link #SHELL}. */
  final OutputStream toShell;

  private final OutputStream input;
  private final InputStream output;
  private final InputStream errors;

  /** Starts a shell, in a process group of its own. */
  PosixChild(String script, Map<String, String> environment) throws IOException {
    // A pipe that is made during another shell's start would not be on the list of files to close.
    synchronized (ATTRIBUTES) {
      Pipe[] pipes = {Pipe.open(), Pipe.open(), Pipe.open(), Pipe.open()};
      input = pipes[0].writer();
      output = pipes[1].reader();
      errors = pipes[2].reader();
      toShell = pipes[3].writer();
      int[] standard = {
        pipes[0].readEnd(), pipes[1].writeEnd(), pipes[2].writeEnd(), pipes[3].readEnd()
      };
      try {
        group = spawn(List.of("sh", "-c", script), environment, standard);
      } finally {
        IntStream.of(standard).forEach(Libc::close);
      }
    }
  }

  /**
   * The script by which a shell becomes the program.
   *
   * @param cpuSeconds ends a program that outlives solve
   */
  static String script(Launch launch, long cpuSeconds) {
    StringBuilder script =
        new StringBuilder("{ ulimit -c 0; ulimit -St " + cpuSeconds + "; } 2>/dev/null\n");
    launch
        .folder()
        .ifPresent(
            folder ->
                script.append(
                    "{ "
                        + DEEP_STACK
                        + "; } 2>/dev/null; cd "
                        + quoted(folder.toString())
                        + " || exit\n"));
    script.append("exec");
    launch.command().forEach(word -> script.append(' ').append(quoted(word)));
    launch.input().ifPresent(file -> script.append(" <").append(quoted(file.toString())));
    return script + " 3<&-\n";
  }

  static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  static byte[] encoded(String text) {
    return text.getBytes(Charset.forName(Native.getDefaultStringEncoding()));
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
        Memory argv = vector(words);
        Memory envp = vector(variables)) {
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

  /** A list of C strings, in one block. JNA's own makes a block for each. */
  private static Memory vector(List<String> strings) {
    byte[] text = encoded(String.join("\0", strings) + "\0");
    long[] pointers = new long[strings.size() + 1];
    long start = (long) Long.BYTES * pointers.length;
    Memory block = new Memory(start + text.length);
    for (int at = 0, next = 0; next < strings.size(); at++) {
      if (at == 0 || text[at - 1] == 0) {
        pointers[next++] = Pointer.nativeValue(block) + start + at;
      }
    }
    block.write(0, pointers, 0, pointers.length);
    block.write(start, text, 0, text.length);
    return block;
  }

  /**
   * Takes the figures of a child of solve's. It is empty if the process is no such child, or still
   * runs.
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
