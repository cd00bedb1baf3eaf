package solve.cli;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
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
    return oneOf(Problems.ALL, Wiring::name, name);
  }

  private static <T> T oneOf(List<T> choices, Function<T, String> nameOf, String name) {
    List<String> names = choices.stream().map(nameOf).toList();
    if (!names.contains(name)) {
      throw new TypeConversionException("'" + name + "' is not one of " + String.join(", ", names));
    }
    return choices.get(names.indexOf(name));
  }

  static MapFormat mapFormat(String name) {
    return oneOf(List.of(MapFormat.values()), MapFormat::toString, name);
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
