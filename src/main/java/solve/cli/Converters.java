package solve.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the kinds of argument that several commands take. */
public final class Converters {
  private Converters() {}

  /** Parses a positive number of seconds. A lambda would cost each command milliseconds. */
  public static final class Seconds implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      double seconds =
          text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?") ? Double.parseDouble(text) : 0;
      if (seconds <= 0) {
        throw new TypeConversionException("'" + text + "' is not a number of seconds above 0");
      }
      // Rounding stops at the largest long, which is 292 years.
      return Duration.ofNanos(Math.round(seconds * 1e9));
    }
  }

  /** Parses a path. A lone dash is refused, since whoever types it means a standard stream. */
  public static Path path(String name) {
    if (name.equals(Source.STANDARD_INPUT)) {
      throw new TypeConversionException("'-' stands for no stream here: name a file or a folder");
    }
    return Path.of(name);
  }

  static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new TypeConversionException(
          "'" + name + "' is no encoding that Java knows, such as MS949, Big5 or Shift_JIS");
    }
  }

  public static <T> T oneOf(List<T> choices, Function<T, String> nameOf, String name) {
    List<String> names = choices.stream().map(nameOf).toList();
    if (!names.contains(name)) {
      throw new TypeConversionException("'" + name + "' is not one of " + String.join(", ", names));
    }
    return choices.get(names.indexOf(name));
  }
}
