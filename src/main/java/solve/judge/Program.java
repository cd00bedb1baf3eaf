package solve.judge;

import java.util.List;
import solve.judge.process.Feed;
import solve.judge.process.Limits;
import solve.judge.process.Run;

/**
 * A user's solution, ready to run. It may be run from several threads at once.
 *
 * @param hasDriver whether the solution is functions that a driver calls, while a {@link Referee}
 *     plays
 * @param remarks the notes for the user from the program's build
 * @param advisor looks further into a run that failed
 * @param command the solve command that runs the program again, for use in advice
 */
public record Program(
    Starter starter,
    Limits limits,
    boolean hasDriver,
    List<String> remarks,
    Advisor advisor,
    String command) {
  /** Makes a program with no driver, remarks, advice or command to repeat it. */
  public Program(Starter starter, Limits limits) {
    this(starter, limits, false, List.of(), (failed, retrial, again) -> List.of(), "");
  }

  /** Runs the program once. Throws {@link solve.input.UsageException} if it cannot be started. */
  public interface Starter {
    Run run(Feed feed, Limits limits) throws InterruptedException;
  }

  /** Returns advice on a failed run. It may run a compiler, or the program again. */
  public interface Advisor {
    List<String> on(Run failed, Retrial retrial, String command) throws InterruptedException;
  }

  /** Judges the case that failed once more, with the program started in another way. */
  public interface Retrial {
    boolean passes(Starter other) throws InterruptedException;
  }

  public Program startedBy(Starter other) {
    return new Program(other, limits, hasDriver, remarks, advisor, command);
  }

  public Program withCommand(String other) {
    return new Program(starter, limits, hasDriver, remarks, advisor, other);
  }

  /** Returns a copy of this program with its time limit multiplied by {@code factor}. */
  public Program withMoreTime(int factor) {
    return new Program(
        starter,
        new Limits(limits.time().multipliedBy(factor), limits.memory()),
        hasDriver,
        remarks,
        advisor,
        command);
  }
}
