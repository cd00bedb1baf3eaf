package solve.judge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import solve.input.UsageException;
import solve.judge.process.Run;

/**
 * Compiles the C or C++ driver once per run of solve, and caches the object file, because the
 * driver takes longer to compile than a typical solution.
 */
final class DriverObject {
  private static final String FILE = "driver.o";

  /** The bytes of the driver's object file, one per character, by compiler command. */
  private static final Map<List<String>, String> KNOWN = new ConcurrentHashMap<>();

  private DriverObject() {}

  /**
   * Writes the driver's object file in the build's folder. Returns a list of that file's name, or
   * an empty list if the problem has no driver.
   */
  static List<String> of(Build build, ObjectFile solution)
      throws InterruptedException, CompileException {
    Optional<Path> source = build.driver();
    if (source.isEmpty()) {
      return List.of();
    }
    NativeBuilder builder = solution.builder();
    List<String> command = builder.compiler().command(builder.options(build, solution.standard()));
    command.addAll(
        List.of("-x", builder.dialect(), "-c", "driver/" + source.get().getFileName(), "-o", FILE));
    String known = KNOWN.get(command);
    if (known != null) {
      build.scratch.write(FILE, () -> new ByteArrayInputStream(known.getBytes(ISO_8859_1)));
      return List.of(FILE);
    }
    if (build.tryTool(command).filter(Run::succeeded).isEmpty()) {
      Turns.alone(() -> compileOrBlameTool(build, builder, command));
    }
    KNOWN.put(command, build.scratch.head(FILE));
    return List.of(FILE);
  }

  /** Compiles the driver. A failure is a usage error, as the student did not write the driver. */
  private static String compileOrBlameTool(Build build, NativeBuilder builder, List<String> command)
      throws InterruptedException {
    Turns.requireRoom();
    try {
      return build.compile(command);
    } catch (CompileException e) {
      throw new UsageException(
          String.join(" ", builder.tool())
              + " cannot compile solve's own driver, so this is not the source's fault: "
              + e.headline());
    }
  }
}
