package solve.judge.language;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import solve.judge.Program;

/** What one build has used of the student's other files, and so which other {@link Way}s exist. */
final class Usage {
  /** Finds more of the files that a program uses, by watching a run of the program. */
  interface Tracer {
    void trace(Program.Retrial retrial) throws InterruptedException;
  }

  /** The paths of the files that were used, in the order of their first use. */
  final Set<String> files = new LinkedHashSet<>();

  /** The paths of the used files for which another file, or a standard one, could stand in. */
  final Set<String> replaceable = new LinkedHashSet<>();

  Tracer tracer = retrial -> {};

  /** Finds the further ways that take compilations to find, only if the program falls short. */
  Turns.Step<List<Way>, RuntimeException> furtherWays = List::of;

  /** Whether the source might also build by itself, although it has used other files. */
  boolean mayDoWithout = true;

  /** Whether the search for further ways hit its step limit, and so may have missed some. */
  boolean isIncomplete;

  /** Whether another way gives the very same program, which then need not be run again. */
  boolean isRepeat;

  /** Finds the used files that the program only tries to load, and so may do without. */
  Supplier<List<String>> optional = List::of;

  void add(String path, boolean isReplaceable) {
    files.add(path);
    if (isReplaceable) {
      replaceable.add(path);
    }
  }

  /**
   * Adds the files in a tool's log that lie under one of the {@code roots}. Each line is a path,
   * after a + if the file is replaceable, and else after a -.
   */
  void addLog(String log, Path... roots) {
    for (String line : log.lines().toList()) {
      for (Path root : roots) {
        String prefix = root + File.separator;
        if (line.startsWith(prefix, 1)) {
          add(
              line.substring(1 + prefix.length()).replace(File.separatorChar, '/'),
              line.startsWith("+"));
        }
      }
    }
  }
}
