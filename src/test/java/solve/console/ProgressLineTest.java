package solve.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ProgressLineTest {
  @Test
  @Timeout(20)
  void countsTheSecondsOfLongWorkOnATerminalOnly() throws InterruptedException {
    var terminal = new ByteArrayOutputStream();
    var file = new ByteArrayOutputStream();
    ProgressLine line = new ProgressLine(new PrintStream(terminal, true, UTF_8), true);
    new ProgressLine(new PrintStream(file, true, UTF_8), false).count("solving");
    line.count("solving");
    while (terminal.size() == 0) {
      Thread.sleep(20);
    }
    line.clear();
    assertTrue(terminal.toString(UTF_8).matches("(\rsolving: [1-9]\\d* s)+\r {12}\r"));
    assertEquals(0, file.size());
  }
}
