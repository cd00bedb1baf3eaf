package solve.judge;

import java.util.List;
import solve.judge.process.Feed;
import solve.judge.process.Limits;
import solve.judge.process.Run;

/**
 * A user's solution, ready to run. It may be run from several threads at once.
 *
 * @param hasDriver whether it is functions that a driver calls, while a {@link Referee} plays
 * @param remarks what its build found worth knowing
 * @param advisor looks further into a run that failed
 * @param command the solve command that runs it again, for use in advice
 */
public record Program(
    Starter starter,
    Limits limits,
    boolean hasDriver,
    List<String> remarks,
    Advisor advisor,
    String command) {
  /** A program of which nothing is known but how to start it. */
  public Program(Starter starter, Limits limits) {
    this(starter, limits, false, List.of(), (failed, retrial, again) -> List.of(), "");
  }

  /** Runs it once. One that cannot be started is a {@link UsageException}. */
  public interface Starter {
    Run run(Feed feed, Limits limits) throws InterruptedException;
  }

  /** Finds what else is worth knowing of a failure. It may run a compiler, or the program again. */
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

  /** The same program, with so many times its time limit. */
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
