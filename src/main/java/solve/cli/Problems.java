package solve.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The problems that {@code solve} knows. */
final class Problems {
  static final List<Wiring<?>> ALL =
      List.of(new CopsProblem(), new JuggernautProblem(), new SurveilProblem());

  private Problems() {}

  static @Nullable Wiring<?> named(String name) {
    for (Wiring<?> problem : ALL) {
      if (problem.name().equals(name)) {
        return problem;
      }
    }
    return null;
  }
}
