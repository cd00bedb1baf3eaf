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
 * Compiles the driver for C or C++ once in a run, because that takes longer than a typical
 * solution.
 */
final class DriverObject {
  private static final String FILE = "driver.o";

  /** The object file that each command has made, with a character for each byte. */
  private static final Map<List<String>, String> KNOWN = new ConcurrentHashMap<>();

  private DriverObject() {}

  /**
   * Puts the driver for a solution in the build's folder, and returns its name. A whole program has
   * none.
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

  /** The driver is solve's own, so a refusal of it is never the student's fault. */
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
