package solve.judge.language;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import solve.judge.Problem;
import solve.judge.Referee;
import solve.judge.process.Limits;

/**
 * The settings under which a solution is built: its problem, its limits and its encoding.
 *
 * @param problem empty if the cases name none
 * @param encoding the user's choice, if any, for sources that do not declare an encoding
 * @param command the solve command that runs the solution again, for use in advice
 * @param headers the precompiled headers that all builds of one run of solve share
 */
public record BuildSettings(
    Optional<? extends Problem<?>> problem,
    Limits limits,
    Optional<Charset> encoding,
    String command,
    PrecompiledHeaders headers) {
  /** Returns a cache key: in one run of solve, settings with equal keys build the same program. */
  public List<Object> key() {
    return List.of(
        referee().isPresent() ? problem : problem.map(any -> any.contest().isOnBaekjoon()), limits);
  }

  Optional<Referee<?>> referee() {
    return problem.flatMap(Problem::referee);
  }
}
