package solve.judge.cases;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import solve.input.FileException;
import solve.input.Text;

/**
 * Reads a problem's built-in cases from the jar. The file is text, compressed with gzip. Each case
 * is a line with "== " and its name, and then lines of text that its problem turns into an input.
 */
public final class StoredSuite {
  private static final String FILE = "suite.txt.gz";
  private static final String HEAD = "== ";

  private StoredSuite() {}

  /** Returns the cases by name, in order, from the suite file in the package of {@code owner}. */
  public static <I> Map<String, Supplier<I>> read(Class<?> owner, Function<String, I> parser) {
    try (InputStream in =
        new GZIPInputStream(Objects.requireNonNull(owner.getResourceAsStream(FILE)))) {
      Map<String, Supplier<I>> cases = new LinkedHashMap<>();
      Stream.of(("\n" + Text.decode(in.readAllBytes())).split("(?<=\n)" + HEAD))
          .skip(1)
          .map(next -> next.split("\n", 2))
          .forEach(parts -> cases.put(parts[0], () -> parser.apply(parts[1])));
      return cases;
    } catch (IOException e) {
      throw new FileException("read the built-in cases", e);
    }
  }
}
