package solve.input;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static solve.Command.pipe;
import static solve.Command.refused;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Command;

class RefusalsTest {
  private static String unescape(String input) {
    return input.replace("/", "\n").translateEscapes();
  }

  @ParameterizedTest
  @CsvFileSource(
      resources = "/refusals.txt",
      delimiter = '|',
      quoteCharacter = '`',
      encoding = "UTF-8")
  void namesTheLineAndTheCause(String command, String input, String message) {
    String[] args = command.split(" ");
    Command run = pipe(unescape(input), args);
    // A move that the table lacks is found in the chase, after the file was read.
    boolean isHinted = args[0].equals("cops") && !message.startsWith("line 7: the table moves");
    assertEquals(refused(args[0] + ": " + message + (isHinted ? Command.FORMATS : "")), run);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''       | y/     | titles or blank space
          ''       | y      | titles or blank space
          ''       | /      | titles or blank space
          '2/0'    | ' '    | titles or blank space
          ''       | \\0    | NUL
          ''       | 7      | the size is 777777777777777777..., expected
          2/       | '0 '   | row has at least 10003 cells
          ''       | '2 '   | unknown cell
          1/0/1/   | '0 '   | has at least 10003 numbers
          1/0/0/   | 0/     | data after the end
          """)
  void endlessInputIsRefused(String head, String tail, String cause) {
    byte[] first = unescape(head).getBytes(UTF_8);
    byte[] again = unescape(tail).getBytes(UTF_8);
    InputStream endless =
        new InputStream() {
          private int at;

          @Override
          public int read() {
            at++;
            return at <= first.length
                ? first[at - 1]
                : again[(at - 1 - first.length) % again.length];
          }
        };
    Command run = Command.run(Command.NOBODY, endless, "cops");
    assertEquals(2, run.status());
    assertTrue(run.err().contains(cause), run.err());
  }

  @Test
  void otherEncodings() {
    assertEquals(
        refused(
            "cops: line 1: found a NUL byte (binary data, or UTF-16 with no byte-order mark)"
                + Command.FORMATS),
        pipe("1\n0\n".getBytes(UTF_16LE), "cops"));
    assertEquals(
        refused(
            "cops: line 1: --strict: no line is blank or indented, but found a byte-order mark"
                + Command.FORMATS),
        pipe("\ufeff2\n0 1\n1 0\n".getBytes(UTF_16LE), "cops", "--strict"));
    assertEquals(
        refused("cops: line 2: missing row: found 0, expected 1" + Command.FORMATS),
        pipe(new byte[] {'1', '\n', (byte) 0xE3, (byte) 0x80}, "cops"));
  }

  @Test
  void aFailingStream() {
    InputStream broken =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw new IOException("disk on fire");
          }
        };
    assertEquals(
        refused("cops: cannot read the input: disk on fire"),
        Command.run(Command.NOBODY, broken, "cops"));
  }

  @ParameterizedTest
  @CsvSource({
    "surveil --strict, 3/T T T/T T S/X X X/",
    "surveil --strict, 6/T X X X X X/S S S S S S/S S S S S S/S S S S S S/S S S S S S/S S S S S S/",
    "juggernaut --strict, 4/2 1 1 1/1 1 1 1/1 1 1 0/0 0 0 0/",
    "juggernaut --brute-force --time-limit 1e-9, 5/20101/01010/10101/01010/10101/"
  })
  void theLimitItselfIsTaken(String command, String input) {
    Command run = pipe(unescape(input), command.split(" "));
    assertTrue(run.status() == 0 || run.err().contains("no proof"), run.err());
  }

  @Test
  void aCompressedFileIsNamedAsSuch() throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var gzip = new java.util.zip.GZIPOutputStream(packed)) {
      gzip.write("1 0".getBytes(UTF_8));
    }
    for (String format : List.of("matrix", "edges", "graph6")) {
      assertEquals(
          refused("cops: line 1: this is a compressed file: unpack it first" + Command.FORMATS),
          pipe(packed.toByteArray(), "cops", "--format", format));
    }
  }
}
