package solve.judge.language;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import solve.judge.Problem;
import solve.judge.Referee;
import solve.judge.process.Limits;

/**
 * What a solution is built for.
 *
 * @param problem empty if the cases name none
 * @param encoding that of the sources that do not name their own, if the user has given one
 * @param command the solve command that runs the solution again, for use in advice
 * @param headers what the builds of one run share
 */
public record BuildSettings(
    Optional<? extends Problem<?>> problem,
    Limits limits,
    Optional<Charset> encoding,
    String command,
    PrecompiledHeaders headers) {
  /** A source gives one program under all settings that have this in common. */
  public List<Object> key() {
    return List.of(
        referee().isPresent() ? problem : problem.map(any -> any.contest().isOnBaekjoon()), limits);
  }

  Optional<Referee<?>> referee() {
    return problem.flatMap(Problem::referee);
  }
}
