package solve.judge;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a\\nb\\n        | a\\r\\nb              | same
          a\\rb           | a \\t\\nb\\s\\n \\n\\n | same
          FAIL\\nwhy\\n   | FAIL\\n               | same
          PARTFAIL\\n     | PARTFAIL\\nbecause    | same
          FAIL\\nwhy\\n   | FAIL\\nwhy\\nmore     | line 3: expected the end of the output, got 'more'
          a\\nFAIL\\nwhy  | a\\nFAIL\\nother      | line 3: expected 'why', got 'other'
          FAIL            | PARTFAIL              | line 1: expected 'FAIL', got 'PARTFAIL'
          YES             | \\nYES                | line 1: expected 'YES', got a blank line
          YES             | \\sYES                | line 1: expected 'YES', got ' YES'
          YES             | yes                   | line 1: expected 'YES', got 'yes'
          Undertaker\\n0  | Undertaker\\n         | line 2: expected '0', got the end of the output
          OK              | \\33[2JOK             | line 1: expected 'OK', got '\\x1b[2JOK'
          """)
  void findsTheFirstDifference(String expected, String actual, String difference) {
    assertEquals(
        difference,
        Comparison.firstDifference(expected.translateEscapes(), actual.translateEscapes())
            .orElse("same"));
  }

  @Test
  void cutsLongLines() {
    String sixty = "x".repeat(60);
    assertEquals(
        "line 1: expected '" + sixty + "', got '" + sixty + "...'",
        Comparison.firstDifference(sixty, sixty + "x").orElseThrow());
  }

  @Test
  void dropsAByteOrderMark() {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      assertEquals("YES\n", Comparison.decode("\ufeffYES\n".getBytes(charset)));
      assertEquals("", Comparison.decode("\ufeff".getBytes(charset)));
    }
    assertEquals("7", Comparison.decode(new byte[] {'7'}));
  }
}
