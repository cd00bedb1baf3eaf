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

class RouteClockTest {
  @Test
  void showsTheGapAfterASecondOnATerminalOnly() throws InterruptedException {
    var terminal = new ByteArrayOutputStream();
    var file = new ByteArrayOutputStream();
    RouteClock watched =
        new RouteClock(Duration.ofHours(1), new ProgressLine(new PrintStream(terminal), true));
    RouteClock unwatched =
        new RouteClock(Duration.ofHours(1), new ProgressLine(new PrintStream(file), false));
    List.of(watched, unwatched).forEach(clock -> clock.keepGoing(99, 1));
    Thread.sleep(1_001);
    for (RouteClock clock : List.of(watched, unwatched)) {
      assertTrue(clock.keepGoing(90, 85));
      clock.requireProof(new Outcome.Route(0, List.of()), "");
    }
    assertTrue(terminal.toString().matches("(?s).* s: best route 90, lower bound 85\r +\r"));
    assertEquals("", file.toString());
  }
}
