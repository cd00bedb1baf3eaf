package solve.judge;

import java.time.Duration;
import solve.judge.process.Limits;
import solve.judge.process.Run;
import solve.view.Words;

/** How near a program's runs came to their limits. */
public final class Margin {

  private Duration longest = Duration.ZERO;
  private long peakMebibytes;

  public void add(Run run) {
    longest = run.time().compareTo(longest) > 0 ? run.time() : longest;
    peakMebibytes = Math.max(peakMebibytes, run.peakMebibytes());
  }

  public String line(Limits limits) {
    return "Longest time: "
        + longest.toMillis()
        + " ms of "
        + Words.seconds(limits.time())
        + " s. Highest peak: "
        + peakMebibytes
        + " MiB"
        + (limits.memory() == Limits.NO_MEMORY_LIMIT
            ? ", with no limit"
            : " of " + (limits.memory() >> 20) + " MiB")
        + ".\n";
  }
}
