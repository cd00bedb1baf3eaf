package solve;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs real processes. */
public final class Shell {
  public static final Path PROJECT = Path.of("").toAbsolutePath();

  private Shell() {}

  /** Runs a script in a folder, with $PROJECT set and with the JDK that runs the tests. */
  public static Command sh(Path folder, String script) throws IOException, InterruptedException {
    Path out = Files.createTempFile("solve", ".stdout");
    Path err = Files.createTempFile("solve", ".stderr");
    ProcessBuilder builder = new ProcessBuilder("/bin/sh").directory(folder.toFile());
    builder.environment().put("PROJECT", PROJECT.toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      try (var in = process.getOutputStream()) {
        in.write(("{\n" + script + "\n} </dev/null\n").getBytes("UTF-8"));
      }
      assertTrue(process.waitFor(5, TimeUnit.MINUTES), script);
      return new Command(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }
}
