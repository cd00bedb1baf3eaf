package solve.juggernaut.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import solve.console.ProgressLine;
import solve.juggernaut.Outcome;

class SearchClockTest {
  @Test
  void showsTheGapAfterASecondOnATerminalOnly() throws InterruptedException {
    var terminal = new ByteArrayOutputStream();
    var file = new ByteArrayOutputStream();
    SearchClock watched =
        new SearchClock(Duration.ofHours(1), new ProgressLine(new PrintStream(terminal), true));
    SearchClock unwatched =
        new SearchClock(Duration.ofHours(1), new ProgressLine(new PrintStream(file), false));
    Thread.sleep(1_001);
    for (SearchClock clock : List.of(watched, unwatched)) {
      assertTrue(clock.keepGoing(90, 85));
      clock.requireProof(new Outcome.Route(0, List.of()), "");
    }
    assertTrue(terminal.toString().matches("(?s).* s: best route 90, lower bound 85\r +\r"));
    assertEquals("", file.toString());
  }
}
