package solve.judge.language;

import java.util.Optional;
import solve.judge.Problem;
import solve.judge.Referee;
import solve.judge.process.Limits;

/**
 * What a solution is built for.
 *
 * @param problem empty if the cases name none
 * @param command the solve command that runs the solution again, for use in advice
 */
public record Terms(Optional<? extends Problem<?>> problem, Limits limits, String command) {
  Optional<Referee<?>> referee() {
    return problem.flatMap(Problem::referee);
  }
}
