package solve.judge.process;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** The calls of the C library that solve needs. Each is looked up when it is first made. */
@SuppressWarnings("checkstyle:MethodName")
interface Libc extends Library {
  Libc C = Native.load("c", Libc.class);

  int SIGKILL = 9;
  int WNOHANG = 1;

  int pipe(int[] ends);

  int pipe2(int[] ends, int flags);

  NativeLong read(int file, byte[] bytes, NativeLong count);

  NativeLong write(int file, byte[] bytes, NativeLong count);

  int close(int file);

  int posix_spawn_file_actions_init(Pointer actions);

  int posix_spawn_file_actions_adddup2(Pointer actions, int from, int to);

  int posix_spawn_file_actions_addclose(Pointer actions, int file);

  int posix_spawn_file_actions_destroy(Pointer actions);

  int posix_spawnattr_init(Pointer attributes);

  int posix_spawnattr_setflags(Pointer attributes, short flags);

  int posix_spawnattr_setsigdefault(Pointer attributes, Pointer signals);

  int sigfillset(Pointer signals);

  int posix_spawn(
      int[] id,
      String program,
      Pointer actions,
      Pointer attributes,
      Pointer arguments,
      Pointer environment);

  int kill(int id, int signal);

  int wait4(int id, int[] status, int options, @Nullable Pointer usage);

  int poll(int[] files, NativeLong count, int millis);

  int prctl(int option, Object... arguments);

  NativeLong syscall(NativeLong number, Object... arguments);

  int proc_pidinfo(int id, int flavor, long argument, Pointer buffer, int size);

  int mach_timebase_info(int[] fraction);
}
