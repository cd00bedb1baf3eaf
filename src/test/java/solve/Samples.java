package solve;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds every pair under samples/, so that none has to be listed. */
public final class Samples {
  /** An input file whose folder names its problem. */
  public record Sample(Path path) {
    public String problem() {
      return path.getParent().getFileName().toString();
    }

    public boolean isExtended() {
      return path.startsWith(Path.of("samples", "extended"));
    }

    public String input() {
      return read(path.toString());
    }

    public String expected() {
      return read(path.toString().replaceAll("\\.in$", ".out"));
    }
  }

  private Samples() {}

  public static List<Sample> all() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("samples"))) {
      return files
          .filter(file -> file.toString().endsWith(".in"))
          .sorted()
          .map(Sample::new)
          .toList();
    }
  }

  public static String read(String file) {
    try {
      return Files.readString(Path.of(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
