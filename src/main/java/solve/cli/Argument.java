package solve.cli;

import java.util.Optional;
import picocli.CommandLine.Model.ArgSpec;

/** An option or a parameter of a command, and its value once the arguments are parsed. */
public record Argument<T>(ArgSpec spec) {
  public Optional<T> value() {
    return Optional.ofNullable(spec.<T>getValue());
  }

  public T or(T otherwise) {
    return value().orElse(otherwise);
  }
}
