package solve;

import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import solve.console.Streams;

/**
 * Shows Java which classes belong in the launcher's class-data archive: all of ours, since opening
 * the jar for a single one costs a tenth of a run, and those that the usual commands need.
 */
public final class ClassPreloader {
  private static final String CLASS_FILE = ".class";

  private ClassPreloader() {}

  /**
   * Loads all our classes, then runs the usual commands on each input file in {@code args}. An
   * input's folder must have its problem's name, and the class path must be the jar alone.
   */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.startsWith("solve/") && name.endsWith(CLASS_FILE)) {
          // Some classes of these two folders can be initialised only on their own system.
          Class.forName(
              name.replace(CLASS_FILE, "").replace('/', '.'),
              !name.contains("/judge/") && !name.contains("/console/"),
              ClassPreloader.class.getClassLoader());
        }
      }
    }
    for (String input : args) {
      String problem = new File(input).getParentFile().getName();
      for (String flag : List.of("--json", "--explain", "--proof")) {
        Cli.run(new String[] {problem, flag, input}, Streams.ofProcess());
      }
      Cli.run(new String[] {"check", input}, Streams.ofProcess());
      Cli.run(new String[] {"check", input, "--", "true"}, Streams.ofProcess());
    }
  }
}
