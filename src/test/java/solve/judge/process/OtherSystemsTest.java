package solve.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** What a program on Windows would send. */
class OtherSystemsTest {
  @Test
  void aDriverMayEndItsLinesInCrlf() {
    InputStream said =
        new ByteArrayInputStream(
            "hello\r\n\1solve-move 7 12\r\n\1solve-move -1 34\r\n".getBytes(UTF_8));
    OutputBuffer printed = OutputBuffer.head(99);
    Dialogue dialogue =
        new Dialogue(OutputStream.nullOutputStream(), said, printed, OutputBuffer.ends(99));
    assertEquals(OptionalInt.of(7), dialogue.ask("1\n"));
    assertEquals(OptionalInt.of(-1), dialogue.ask("2\n"));
    assertEquals(34, dialogue.waitedNanos());
    assertEquals("hello\r\n", printed.text());
  }
}
