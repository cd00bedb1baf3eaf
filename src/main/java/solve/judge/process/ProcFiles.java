package solve.judge.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads what Linux tells of processes under /proc; see proc(5). Elsewhere it finds nothing. */
final class ProcFiles {

  private static final long TICK_NANOS = 10_000_000;
  private static final int FEW = 8;
  private static final int PF_FORKNOEXEC = 0x40;

  /**
   * A snapshot of one process's state.
   *
   * @param isRunning false once it has ended, even if nobody has waited for it
   * @param isRunnable whether some thread has a processor, or waits for one
   * @param isFork whether the process has been forked, and has not yet called exec
   * @param cpuNanos the CPU time, including that of the descendants that the process has waited for
   */
  record Stat(
      int id,
      int parent,
      int group,
      boolean isRunning,
      boolean isRunnable,
      boolean isFork,
      long cpuNanos) {}

  private ProcFiles() {}

  /** Returns the descriptors of solve's own open files. */
  static IntStream ownFiles() {
    return Stream.of(list("self/fd")).mapToInt(Integer::parseInt);
  }

  /** Returns the ids of the processes that were started after {@code first}, oldest first. */
  static List<Integer> idsAfter(int first) {
    return idsBetween(first, lastId(), list(""));
  }

  /**
   * Returns false only if no process that was started after {@code first} is of this kind. This
   * quick test spares a listing of all processes.
   */
  static boolean mayHaveAfter(int first, Predicate<Stat> kind) {
    int last = lastId();
    return Integer.compareUnsigned(last - first, FEW) > 0
        || IntStream.rangeClosed(first + 1, last).anyMatch(id -> stat(id).filter(kind).isPresent());
  }

  private static int lastId() {
    String load = read("loadavg").strip();
    return Integer.parseInt(load.substring(load.lastIndexOf(' ') + 1));
  }

  /**
   * Returns the process ids among {@code names} after {@code first} and up to {@code last}, oldest
   * first. Ids wrap round, so a higher one may be an old process's.
   */
  static List<Integer> idsBetween(int first, int last, String... names) {
    List<Integer> ids = new ArrayList<>();
    for (String name : names) {
      int id = Character.isDigit(name.charAt(0)) ? Integer.parseInt(name) : first;
      if (id != first && Integer.compareUnsigned(id - first, last - first) <= 0) {
        ids.add(id);
      }
    }
    ids.sort((a, b) -> Integer.compareUnsigned(a - first, b - first));
    return ids;
  }

  /** Returns the state of a process, or empty if the process is gone. */
  static Optional<Stat> stat(int id) {
    String[] fields = fields(id + "/stat");
    if (fields.length < 18) {
      return Optional.empty();
    }
    boolean hasThreads = Long.parseLong(fields[17]) > 1;
    boolean isRunnable = fields[0].equals("R");
    for (String thread : hasThreads && !isRunnable ? list(id + "/task") : new String[0]) {
      isRunnable = isRunnable || fields(id + "/task/" + thread + "/stat")[0].equals("R");
    }
    long ticks = Stream.of(fields).skip(11).limit(4).mapToLong(Long::parseLong).sum();
    boolean isRunning = hasThreads || !fields[0].equals("Z");
    return Optional.of(
        new Stat(
            id,
            Integer.parseInt(fields[1]),
            Integer.parseInt(fields[2]),
            isRunning,
            isRunnable,
            (Long.parseLong(fields[6]) & PF_FORKNOEXEC) != 0,
            TICK_NANOS * ticks));
  }

  static boolean isStopped(int id) {
    return fields(id + "/stat")[0].equals("T");
  }

  /** Returns the fields of a stat file after the program's name, which may hold any character. */
  private static String[] fields(String file) {
    String stat = read(file);
    return stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 19);
  }

  /** Returns a process's soft limit if {@code column} is 1, and its hard limit if it is 2. */
  static long limit(Object id, String what, int column) {
    Matcher line =
        Pattern.compile("Max " + what + " +(\\S+) +(\\S+)").matcher(read(id + "/limits"));
    return line.find() && line.group(column).matches("\\d{1,18}")
        ? Long.parseLong(line.group(column))
        : Long.MAX_VALUE;
  }

  /** Returns a process's resident memory, with each shared page divided among its sharers (PSS). */
  static long proportionalBytes(long id) {
    return bytes(id, "smaps_rollup", "Pss:");
  }

  /** Returns the most resident memory that the process has had. */
  static long peakBytes(long id) {
    return bytes(id, "status", "VmHWM:");
  }

  /**
   * Returns a memory field of a process's file, in bytes. Once the main thread has ended, only the
   * other threads' files have the field. The fallback is VmRSS, which is all that gVisor has.
   */
  private static long bytes(long id, String file, String field) {
    long bytes = bytes(read(id + "/" + file), field);
    for (String thread : bytes > 0 ? new String[0] : list(id + "/task")) {
      bytes = bytes > 0 ? bytes : bytes(read(id + "/task/" + thread + "/" + file), field);
    }
    return bytes > 0 ? bytes : bytes(read(id + "/status"), "VmRSS:");
  }

  private static long bytes(String text, String field) {
    int at = text.indexOf("\n" + field);
    return at < 0
        ? 0
        : 1024
            * Long.parseLong(
                text.substring(at + 1 + field.length(), text.indexOf("kB", at)).strip());
  }

  private static String[] list(String folder) {
    return Objects.requireNonNullElse(new File("/proc/" + folder).list(), new String[0]);
  }

  private static String read(String file) {
    try (InputStream in = new FileInputStream("/proc/" + file)) {
      return new String(in.readNBytes(Integer.MAX_VALUE), ISO_8859_1);
    } catch (IOException gone) {
      return "";
    }
  }
}
