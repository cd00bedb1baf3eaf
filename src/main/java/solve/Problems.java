package solve;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.cli.CliProblem;
import solve.cops.cli.CopsProblem;
import solve.juggernaut.cli.JuggernautProblem;
import solve.surveil.cli.SurveilProblem;

/** The problems that {@code solve} knows. */
final class Problems {
  static final List<CliProblem<?>> ALL =
      List.of(new CopsProblem(), new JuggernautProblem(), new SurveilProblem());

  private Problems() {}

  static @Nullable CliProblem<?> named(String name) {
    for (CliProblem<?> problem : ALL) {
      if (problem.name().equals(name)) {
        return problem;
      }
    }
    return null;
  }
}
