package solve.judge.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import solve.TestAccess;
import solve.judge.Problem;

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

  /** The SHA-256 of a suite's names and inputs, as a program gets them. It pins recipes too. */
  public static String hash(String problem) {
    return hash(TestAccess.problem(problem));
  }

  private static <I> String hash(Problem<I> problem) {
    return sha256(
        problem.suite().entrySet().stream()
            .map(next -> next.getKey() + "\n" + problem.write(next.getValue().get())));
  }

  static String sha256(Stream<String> texts) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      texts.forEach(text -> digest.update(text.getBytes(UTF_8)));
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
