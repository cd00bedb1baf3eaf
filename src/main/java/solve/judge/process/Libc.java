package solve.judge.process;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.function.IntSupplier;

/** The calls of the C library that Linux and macOS both have. */
@SuppressWarnings("checkstyle:MethodName")
final class Libc {
  static final int SIGKILL = 9;
  static final int WNOHANG = 1;
  private static final int EINTR = 4;

  static {
    Native.register(Platform.C_LIBRARY_NAME);
  }

  private Libc() {}

  /** Repeats a call for as long as a signal interrupts it, and returns its result. */
  static int uninterrupted(IntSupplier call) {
    int result = call.getAsInt();
    while (result < 0 && Native.getLastError() == EINTR) {
      result = call.getAsInt();
    }
    return result;
  }

  /** Opens a pipe, and returns the descriptors of its read end and its write end. */
  static int[] pipe() throws IOException {
    int[] ends = new int[2];
    if (pipe(ends) != 0) {
      throw new IOException("too many open files");
    }
    return ends;
  }

  private static native int pipe(int[] ends);

  static native int close(int file);

  static native int posix_spawn_file_actions_init(Pointer actions);

  static native int posix_spawn_file_actions_adddup2(Pointer actions, int from, int to);

  static native int posix_spawn_file_actions_addclose(Pointer actions, int file);

  static native int posix_spawn_file_actions_destroy(Pointer actions);

  static native int posix_spawnattr_init(Pointer attributes);

  static native int posix_spawnattr_setflags(Pointer attributes, short flags);

  static native int posix_spawnattr_setsigdefault(Pointer attributes, Pointer signals);

  static native int sigfillset(Pointer signals);

  static native int posix_spawn(
      int[] id,
      String program,
      Pointer actions,
      Pointer attributes,
      Pointer arguments,
      Pointer environment);

  static native int kill(int id, int signal);

  /**
   * Waits for a child, and fills {@code usage} with a struct rusage: the user time, the system
   * time, the peak resident memory, and 13 more numbers.
   */
  static native int wait4(int id, int[] status, int options, long[] usage);
}
