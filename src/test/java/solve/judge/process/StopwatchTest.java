package solve.judge.process;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.time.Duration;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limit is 2 s, and the clock is pretended. */
class StopwatchTest {
  private static final long STEP = 20_000_000;

  /** Each phase is its letter and its seconds: Work, work on Two threads, Queue, Sleep, Referee. */
  @ParameterizedTest
  @CsvSource({
    "W1.4 Q60, passes", "W2.6, TIME", "T1.4, TIME", "S4.9, passes",
    "S5.1, IDLE", "W1.9 S3.2, IDLE", "Q60 S4.9, passes", "R60 W1.9 S2.9, passes"
  })
  void countsWhatTheContestCounts(String phases, String outcome) {
    Stopwatch stopwatch = new Stopwatch(new Limits(Duration.ofSeconds(2), 0));
    long wall = 0;
    long cpu = 0;
    long referee = 0;
    for (String phase : phases.split(" ")) {
      char kind = phase.charAt(0);
      for (int step = 0; step < 50 * Double.parseDouble(phase.substring(1)); step++) {
        wall += STEP;
        cpu += kind == 'W' ? STEP : kind == 'T' ? 2 * STEP : 0;
        referee += kind == 'R' ? STEP : 0;
        stopwatch.read(wall, cpu, "WTQ".indexOf(kind) >= 0, referee);
      }
    }
    assertEquals(outcome, Objects.toString(stopwatch.exceeded(), "passes"));
  }

  @Test
  void aPauseOfSolveItselfIsNotTheProgramsSleep() {
    Stopwatch stopwatch = new Stopwatch(new Limits(Duration.ofSeconds(2), 0));
    stopwatch.read(Duration.ofHours(1).toNanos(), 0, false, 0);
    assertNull(stopwatch.exceeded());
  }
}
