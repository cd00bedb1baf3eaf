package solve.judge.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** Writes what {@link StoredSuite} reads, for the tools that choose the cases. */
public final class SuiteFile {
  private SuiteFile() {}

  /** Each text ends in a line end. The file goes beside the problem's shapes. */
  public static void write(String problem, Map<String, String> cases) throws IOException {
    Path file = Path.of("src/main/resources/solve", problem, "cases/suite.txt.gz");
    Files.createDirectories(file.getParent());
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> next : cases.entrySet()) {
        out.write(("== " + next.getKey() + "\n" + next.getValue()).getBytes(UTF_8));
      }
    }
  }
}
