package solve.cli;

import java.time.Duration;
import java.util.Iterator;
import picocli.CommandLine.TypeConversionException;

/** Reads the kinds of argument that several commands take. */
final class Converters {
  private Converters() {}

  /** The names that {@link #problem} takes, for help and completion. */
  static final class ProblemNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Problems.ALL.stream().map(Wiring::name).iterator();
    }
  }

  static Wiring<?> problem(String name) {
    Wiring<?> problem = Problems.named(name);
    if (problem == null) {
      throw new TypeConversionException(
          "'" + name + "' is not one of " + String.join(", ", new ProblemNames()));
    }
    return problem;
  }

  static Duration seconds(String text) {
    double seconds =
        text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?") ? Double.parseDouble(text) : 0;
    if (seconds <= 0) {
      throw new TypeConversionException("'" + text + "' is not a number of seconds above 0");
    }
    // Rounding stops at the largest long, which is 292 years.
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }
}
